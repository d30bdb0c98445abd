//! Relics and potions.

use super::{Effect, Verb};

/// When a relic fires.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trigger {
    /// After this round's draw.
    Round(u16),
    EveryTurn,
    /// After its owner's nth card of a turn.
    Card(u16),
    /// When its owner's discards are shuffled in.
    Shuffle,
    /// When any monster is beaten.
    Star,
    /// When a fight is won.
    Win,
}

#[derive(Clone, Copy, Debug)]
pub struct Relic {
    pub id: &'static str,
    pub trigger: Trigger,
    pub effects: &'static [Effect],
}

#[derive(Debug)]
pub struct Potion {
    pub id: &'static str,
    pub effects: &'static [Effect],
}

impl Potion {
    /// Whether it is thrown at a monster, as an Attack is.
    pub fn is_attack(&self) -> bool {
        self.effects.iter().any(|effect| effect.verb == Verb::Zap)
    }
}
