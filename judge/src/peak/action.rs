use serde::{Deserialize, Serialize};

use super::Hero;
use crate::Seat;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Action {
    /// Chooses a hero, before the first room.
    Become {
        hero: Hero,
        is_cosy: bool,
    },
    /// Says, before the first room, that this player has tried this daily run already.
    MarkRepeat,
    /// For the lane of the next room.
    Vote(u8),
    /// A bot's vote, which counts only if no person has one.
    Suggest(u8),
    Play(Item, Aim),
    /// Makes the monster at this place the hero's target.
    Target(u8),
    /// Puts the card with this number on the oven.
    Bake(u16),
    /// It names the round, so that one that arrives late cannot end the next.
    EndTurn(u16),
    /// Takes back End turn.
    PlayOn,
    /// Takes an offer. `pick` is the place of a card in the deck, or of the potion to give up.
    Take {
        offer: u8,
        pick: Option<u16>,
    },
    /// Leaves a room, or gives up a fight that could be tried again.
    Leave,
    Retry,
    FinishNow,
}

/// Something to play in a fight.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Item {
    /// By its number.
    Card(u16),
    /// By its slot.
    Potion(u8),
}

/// Where it is played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Aim {
    /// On the hero, and their present target.
    Own,
    /// At the monster in this place, which becomes the target.
    Monster(u8),
    /// A Skill or potion whose Shield and Heal go to this friend.
    Friend(Seat),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[serde(rename_all = "snake_case")]
pub enum Refusal {
    #[error("that seat is not in the run")]
    NoSuchSeat,
    #[error("there is no such step, or the daily run has none")]
    NoSuchStep,
    #[error("that cannot be done now")]
    NotNow,
    #[error("no path leads there")]
    NoPath,
    #[error("the hero has no such card or potion")]
    NoSuchItem,
    #[error("the card costs more energy than the hero has")]
    NoEnergy,
    #[error("junk cannot be used like that")]
    Junk,
    #[error("a hero plays at most 20 cards a turn")]
    TooManyCards,
    #[error("that monster is not there")]
    NoSuchMonster,
    #[error("that cannot be given to that hero")]
    NoGift,
    #[error("the hero has too few coins")]
    NoCoins,
    #[error("the hero has too few hearts")]
    NoHearts,
    #[error("that card or potion cannot be picked")]
    WrongPick,
}
