use serde::{Deserialize, Serialize};

use super::{CardId, Effect, Verb};
use crate::listed::listed;

listed! {
    Hero {
        Kitty = "kitty",
        Pudding = "pudding",
        Melody = "melody",
        Cinna = "cinna",
    }
}

listed! {
    /// The shape that a card lights for Melody Bun.
    Note {
        Round = "round",
        Square = "square",
        Triangle = "triangle",
    }
}

listed! {
    Rarity {
        Basic = "basic",
        Starter = "starter",
        Common = "common",
        Rare = "rare",
        Junk = "junk",
    }
}

/// A row of the table of cards.
#[derive(Clone, Copy, Debug)]
pub struct CardKind {
    pub id: &'static str,
    /// `None` if any hero can have it.
    pub owner: Option<Hero>,
    pub rarity: Rarity,
    /// `None` if it cannot be played.
    pub cost: Option<u16>,
    pub note: Option<Note>,
    pub is_once: bool,
    pub(super) effects: &'static [Effect],
}

/// A card in a deck.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Card {
    pub id: CardId,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_upgraded: bool,
}

/// A card in a fight.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct HeldCard {
    pub card: Card,
    /// Tells it from its hero's other cards, for as long as the fight lasts.
    pub number: u16,
    /// How often it has been baked since it was drawn, up to twice.
    pub bakes: u16,
}

impl From<CardId> for Card {
    fn from(id: CardId) -> Self {
        let is_upgraded = false;
        Self { id, is_upgraded }
    }
}

impl CardKind {
    pub fn effects(&self, is_upgraded: bool) -> impl Iterator<Item = Effect> + Clone + use<> {
        self.effects
            .iter()
            .map(move |effect| effect.printed(is_upgraded))
    }

    pub fn is_attack(&self) -> bool {
        self.effects.iter().any(|effect| effect.verb == Verb::Hit)
    }

    pub fn is_junk(&self) -> bool {
        self.rarity == Rarity::Junk
    }

    pub(super) const fn once(self) -> Self {
        let is_once = true;
        Self { is_once, ..self }
    }

    pub(super) const fn note(self, note: Note) -> Self {
        let note = Some(note);
        Self { note, ..self }
    }
}
