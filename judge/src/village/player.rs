//! All that belongs to one player.

use serde::{Deserialize, Serialize};

use super::body::Body;
use super::chance::{Dice, Purpose};
use super::clock::Steps;
use super::shared::is_default;
use super::things::ITEM_SPOTS;
use super::{
    Account, Card, Discovery, Errand, Favour, Gift, Home, Item, Neighbour, Note, Quest, QuestKind,
    Sticker, VillagerId, map,
};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Player {
    pub mascot: u8,
    pub scarf: u8,
    /// All their play. Of two saves that have diverged, the one with more wins.
    pub steps: Steps,
    /// Their play outside dialogue, panels and strolls, by which favours and items are timed.
    pub timer: Steps,
    pub body: Body,
    pub errand: Option<Errand>,
    pub talking_to: Option<VillagerId>,

    pub bag: [u16; Item::ALL.len()],
    /// On the timer: when each spot has its item again.
    pub(super) refills: [Steps; ITEM_SPOTS.len()],
    /// How many copies of each.
    pub cards: [u16; Card::ALL.len()],
    /// How many cards in a row were repeats.
    pub(super) repeats: u8,
    pub discoveries: Vec<Discovery>,
    pub stickers: Vec<Sticker>,
    /// What the record book last said they had earned in other games, as `GAME-ID`, oldest first.
    pub table_stickers: Vec<String>,
    pub home: Home,

    /// In the roster's order.
    pub neighbours: Vec<Neighbour>,
    /// `None` only while nobody can give one.
    pub quest: Option<Quest>,
    pub has_ended_story: bool,
    pub quests_done: u32,
    /// The kinds and the givers of the last three quests, oldest first.
    pub(super) past_quests: Vec<(QuestKind, VillagerId)>,
    pub favours: Vec<Favour>,
    pub favours_done: u32,
    /// When the last event that they completed began.
    pub(super) event_done: Option<Steps>,
    /// Likewise, in a village that they were visiting.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) event_done_away: Option<Steps>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub accounts: Vec<Account>,
    /// Out of the bag, and not yet known to be in the ledger.
    #[serde(default, skip_serializing_if = "is_default")]
    pub gift_on_its_way: Option<Gift>,
    /// Each with its minute of the day, oldest first.
    pub log: Vec<(u32, Note)>,

    pub(super) next_mutter: Steps,
    key: u32,
    rolls: u32,
}

impl Player {
    pub fn new(key: u32, mascot: u8, scarf: u8) -> Self {
        Self {
            mascot,
            scarf,
            body: Body::at(map::START.outdoors()),
            home: Home::furnished(),
            quest: Some(Quest::story()),
            key,
            ..Self::default()
        }
    }

    pub fn count(&self, item: Item) -> u16 {
        self.bag[item as usize]
    }

    pub fn has_card(&self, card: Card) -> bool {
        self.cards[card as usize] > 0
    }

    /// Dice that no earlier call has given.
    pub(super) fn dice(&mut self) -> Dice {
        self.rolls = self.rolls.wrapping_add(1);
        Dice::new(self.key, Purpose::Player, [self.rolls, 0])
    }

    /// A card's effect in hundredths, or 100 without the card.
    pub(super) fn boost(&self, card: Card, percent: u32) -> u32 {
        if self.has_card(card) { percent } else { 100 }
    }
}

/// Multiplies by each percentage, and then rounds once, half up.
pub(super) fn scaled(amount: u32, percents: &[u32]) -> u32 {
    let (product, whole) = percents
        .iter()
        .fold((u64::from(amount), 1), |(product, whole), &percent| {
            (product * u64::from(percent), whole * 100)
        });
    u32::try_from((product + whole / 2) / whole).unwrap_or(u32::MAX)
}
