//! What the rules tell the screen.

use serde::{Deserialize, Serialize};

use super::{
    Card, Discovery, EventKind, Furniture, Item, PlayerId, QuestKind, Speech, Sticker, VillagerId,
};

/// What the player's log keeps.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Note {
    Got(Item, u16),
    Gave(Item, VillagerId),
    Card(Card),
    Found(Discovery),
    QuestDone(QuestKind),
    /// An urgent quest was done in time.
    Bonus,
    FavourAsked(VillagerId),
    FavourDone(VillagerId),
    EventDone(EventKind),
    Level(VillagerId, u8),
    Furniture(Furniture),
    Sticker(Sticker),
    HillOpened,
    Sent(Item, PlayerId),
    Received(Item, PlayerId),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Notice {
    Noted(Note),
    /// To the player, in a dialogue.
    Said(VillagerId, Speech),
    /// Overhead, to nobody or to someone who is strolling.
    Muttered(VillagerId, Speech),
    Met(VillagerId, VillagerId),
    /// The friendship points that the player has gained with someone.
    Pleased(VillagerId, u32),
    /// A step of the quest was done at a place. In the story, that has its own words.
    Reached(Option<Speech>),
    LookedAtBoard,
    ReachedGate,
    ReachedFriend(PlayerId),
}
