use serde::{Deserialize, Serialize};

use super::{Edition, Effect, MonsterId, Verb};
use crate::Seat;

/// What a Lunge gains for each other hero in the party.
const LUNGE_BONUS: u16 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Rank {
    Ordinary,
    Elite,
    Boss,
}

/// A row of the table of monsters.
#[derive(Clone, Copy, Debug)]
pub struct MonsterKind {
    pub id: &'static str,
    /// From 1.
    pub act: u8,
    pub rank: Rank,
    /// Against one hero.
    pub hearts: u16,
    /// What it does in each round, over and over.
    pub intents: &'static [&'static [Effect]],
}

/// A monster in a fight.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Monster {
    pub id: MonsterId,
    pub hearts: u16,
    /// How many heroes it began against. It has that many bars of hearts.
    pub bars: u16,
    pub shield: u16,
    pub might: u16,
    pub stickers: u16,
    pub tickle: u16,
    pub is_soggy: bool,
    /// Where it is in its loop of intents.
    pub step: u8,
    /// Whom its intent lunges at.
    pub lunges_at: Option<Seat>,
}

impl Monster {
    pub fn is_alive(&self) -> bool {
        self.hearts > 0
    }

    /// What it is about to do, with the very numbers that it will use.
    pub fn intent(&self, edition: &Edition) -> impl Iterator<Item = Effect> + use<> {
        let intents = edition.monster(self.id).intents;
        let effects = intents.get(usize::from(self.step)).copied();
        let monster = *self;
        effects
            .unwrap_or_default()
            .iter()
            .map(move |&effect| monster.strengthen(effect))
    }

    fn strengthen(&self, mut effect: Effect) -> Effect {
        let hit = |base: u16| (base + self.might).saturating_sub(self.is_soggy.into());
        effect.amount = match effect.verb {
            Verb::Hit => hit(effect.amount),
            Verb::Lunge => hit(effect.amount + LUNGE_BONUS * self.bars.saturating_sub(1)),
            Verb::Shield => effect.amount * self.bars,
            _ => effect.amount,
        };
        effect
    }
}
