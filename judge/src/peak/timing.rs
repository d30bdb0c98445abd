//! How long screens take to show things. Bots wait as long, but no rule depends on it.

use super::Event;
use crate::Millis;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pace {
    /// A card's picture covers its target for so long before the damage lands.
    pub attack: Millis,
    pub number: Millis,
    /// A monster is framed for so long before it acts.
    pub frame: Millis,
    /// After each monster.
    pub gap: Millis,
    /// From the last gap to the heroes' turn.
    pub before_turn: Millis,
    /// How long a beaten monster's body stays.
    pub body: Millis,
    /// From the last body's going to the reward.
    pub cheer: Millis,
    /// Between a bot's moves.
    pub bot: Millis,
}

impl Pace {
    pub const fn new(is_fast: bool) -> Self {
        let divisor = if is_fast { 2 } else { 1 };
        Self {
            attack: 350 / divisor,
            number: 600 / divisor,
            frame: 450 / divisor,
            gap: 150 / divisor,
            before_turn: 450 / divisor,
            body: 400 / divisor,
            cheer: 700 / divisor,
            bot: 1_400 / divisor,
        }
    }

    /// How long an event holds up those that follow it.
    pub fn showing_time(self, event: &Event) -> Millis {
        match event {
            Event::Played(play) if play.is_attack => self.attack,
            Event::MonsterActed { .. } => self.frame + self.gap,
            Event::RoundBegan { .. } => self.before_turn,
            Event::FightWon(_) | Event::FightLost => self.body + self.cheer,
            _ => 0,
        }
    }
}
