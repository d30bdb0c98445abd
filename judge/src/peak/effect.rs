//! The small vocabulary that cards, relics, potions and monsters are made from.

use serde::{Deserialize, Serialize};

use crate::listed::listed;

listed! {
    /// What an effect does.
    Verb {
        Hit = "hit",
        Lunge = "lunge",
        Zap = "zap",
        Shield = "shield",
        Draw = "draw",
        Energy = "energy",
        Heal = "heal",
        Might = "might",
        Sticker = "sticker",
        Tickle = "tickle",
        Soggy = "soggy",
        Fluff = "fluff",
        Coins = "coin",
    }
}

listed! {
    /// What an effect can grow with.
    Per {
        Paw = "paw",
        Shield = "shield",
        Note = "note",
        Bake = "bake",
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Effect {
    pub verb: Verb,
    pub amount: u16,
    /// So much more for each of something.
    pub per: Option<(Per, u16)>,
    /// How many separate hits.
    pub times: u16,
    pub is_for_all: bool,
    pub is_every_turn: bool,
    /// What an upgrade adds to the amount.
    #[serde(skip)]
    upgrade: u16,
}

impl Verb {
    /// Whether a hero does this to a monster. [`Verb::Zap`] is damage that is no hit.
    pub fn reaches_monsters(self) -> bool {
        matches!(
            self,
            Self::Hit | Self::Zap | Self::Sticker | Self::Tickle | Self::Soggy
        )
    }

    pub const fn of(self, amount: u16) -> Effect {
        Effect {
            verb: self,
            amount,
            per: None,
            times: 1,
            is_for_all: false,
            is_every_turn: false,
            upgrade: 0,
        }
    }
}

impl Effect {
    /// Whether a friend can be given it.
    pub fn is_gift(self) -> bool {
        matches!(self.verb, Verb::Shield | Verb::Heal) && !self.is_every_turn
    }

    pub(super) const fn per(self, per: Per, more: u16) -> Self {
        let per = Some((per, more));
        Self { per, ..self }
    }

    pub(super) const fn times(self, times: u16) -> Self {
        Self { times, ..self }
    }

    pub(super) const fn all(self) -> Self {
        let is_for_all = true;
        Self { is_for_all, ..self }
    }

    pub(super) const fn every_turn(self) -> Self {
        Self {
            is_every_turn: true,
            ..self
        }
    }

    pub(super) const fn up(self, upgrade: u16) -> Self {
        Self { upgrade, ..self }
    }

    /// The effect as a card has it, upgraded or not.
    pub(super) fn printed(self, is_upgraded: bool) -> Self {
        Self {
            amount: self.amount + self.upgrade * u16::from(is_upgraded),
            upgrade: 0,
            ..self
        }
    }
}
