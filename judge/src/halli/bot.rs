//! A computer player with a person's failings.

use super::{Action, Card, Config, Event, Halli, Phase, Sum, View, sums};
use crate::random::Random;
use crate::{Bot, Level, Millis, Plan, Seat, Seed};

/// Reaction times at each tenth of their range, in thousandths of the median: a log-normal shape,
/// with a long slow side.
const SPREAD: [u32; 11] = [
    600, 700, 790, 860, 930, 1_000, 1_080, 1_170, 1_290, 1_480, 2_200,
];
/// Scales a reaction by how many cards make up the sum, in thousandths. A game averages about
/// 1,000.
const COUNTING: [u32; 4] = [920, 1_060, 1_250, 1_450];
/// A hand this close to the bell lands, even if the cards change.
const COMMITTED: Millis = 80;
/// The wait from being allowed to flip to doing it: the least, and how much more it may be.
const FLIP_WAIT: (Millis, Millis) = (300, 500);

#[derive(Clone, Copy)]
struct Skill {
    median: Millis,
    /// Fives overlooked, and near misses rung for, in thousandths.
    misses: u32,
    fooled: u32,
}

impl Skill {
    fn of(level: Level) -> Self {
        let (median, misses, fooled) = match level {
            Level::Easy => (2_200, 350, 60),
            Level::Normal => (1_500, 180, 40),
            Level::Hard => (900, 80, 20),
            Level::Expert => (550, 30, 8),
        };
        Self {
            median,
            misses,
            fooled,
        }
    }

    /// The time that `share` thousandths of its reactions are quicker than.
    fn quantile(self, share: u32) -> Millis {
        let (tenth, rest) = ((share.min(999) / 100) as usize, share.min(999) % 100);
        let spread = (SPREAD[tenth] * (100 - rest) + SPREAD[tenth + 1] * rest) / 100;
        self.median * spread / 1_000
    }
}

/// The time within which a bot rings for half of all fives, which is what the drill measures.
pub fn typical_time(level: Level) -> Millis {
    let skill = Skill::of(level);
    skill.quantile(500 * 1_000 / (1_000 - skill.misses))
}

pub(super) struct HalliBot {
    seat: Seat,
    skill: Skill,
    config: Config,
    random: Random,
    /// The cards that it last looked at.
    seen: Vec<(Seat, Card)>,
    /// The characters that made five there, which it has noticed or overlooked once and for all.
    fives: Vec<u8>,
    ring_at: Option<Millis>,
    flip_at: Option<Millis>,
}

impl HalliBot {
    pub fn new(level: Level, seat: Seat, config: &Config, seed: Seed) -> Self {
        Self {
            seat,
            skill: Skill::of(level),
            config: *config,
            random: Random::new(seed),
            seen: Vec::new(),
            fives: Vec::new(),
            ring_at: None,
            flip_at: None,
        }
    }

    fn draw(&mut self, bound: u32) -> u32 {
        u32::try_from(self.random.below(bound as usize)).unwrap_or(0)
    }

    fn reaction(&mut self, sum: &Sum) -> Millis {
        let counting = COUNTING[sum.parts.len().clamp(1, COUNTING.len()) - 1];
        let share = self.draw(1_000);
        self.skill.quantile(share) * counting / 1_000
    }

    fn look(&mut self, now: Millis, cards: Vec<(Seat, Card)>) {
        let sums = sums(cards.iter().map(|&(_, card)| card), self.config.target);
        let five = sums.iter().find(|sum| sum.on_target);
        // A five that goes on lying there is not a new one, whatever else is turned up.
        let fives = sums.iter().filter(|sum| sum.on_target);
        let fives: Vec<u8> = fives.map(|sum| sum.character).collect();
        if !fives.iter().any(|five| self.fives.contains(five)) {
            let is_new = |sum: &&Sum| {
                let mut fresh = cards.iter().filter(|card| !self.seen.contains(card));
                fresh.any(|(_, card)| card.character == sum.character)
            };
            let is_near = |sum: &&Sum| sum.total.abs_diff(self.config.target) == 1;
            let (lure, chance) = match five {
                Some(_) => (five, 1_000 - self.skill.misses),
                None => (sums.iter().filter(is_new).find(is_near), self.skill.fooled),
            };
            self.ring_at = self.ring_at.filter(|&at| at <= now + COMMITTED);
            if let Some(sum) = lure.filter(|_| self.ring_at.is_none())
                && self.draw(1_000) < chance
            {
                self.ring_at = Some(now + self.reaction(sum));
            }
        }
        (self.seen, self.fives) = (cards, fives);
    }

    /// The wait before a flip. With little or no pace, the bot still looks at the last card first.
    fn hesitation(&mut self) -> Millis {
        let look = self
            .skill
            .median
            .min(1_200)
            .saturating_sub(self.config.pace);
        look + FLIP_WAIT.0 + self.draw(FLIP_WAIT.1)
    }
}

impl Bot<Halli> for HalliBot {
    fn observe(&mut self, now: Millis, _events: &[Event], view: &View) {
        let is_live = matches!(view.phase, Phase::Play | Phase::Bell { .. });
        let Some(own) = view.seat(self.seat).filter(|own| is_live && !own.is_out) else {
            // After a verdict it counts what is left afresh, but is not fooled by it again.
            (self.fives, self.ring_at, self.flip_at) = (Vec::new(), None, None);
            return;
        };
        let tops = view
            .seats
            .iter()
            .filter_map(|seat| Some((seat.seat, seat.top?)));
        let cards: Vec<_> = tops.collect();
        if cards != self.seen || (self.fives.is_empty() && view.shows_target()) {
            self.look(now, cards);
        }
        // Nobody covers a five that they are reaching for.
        let will_flip = own.may_flip && self.ring_at.is_none();
        self.flip_at = match self.flip_at {
            _ if !will_flip => None,
            None => Some(now + self.hesitation()),
            planned => planned,
        };
    }

    fn think(&mut self, _steps: u32) -> Plan<Action> {
        match (self.ring_at, self.flip_at) {
            (Some(at), _) => Plan::Act {
                at,
                action: Action::Ring { at },
            },
            (None, Some(at)) => Plan::Act {
                at,
                action: Action::Flip { at },
            },
            (None, None) => Plan::Idle,
        }
    }

    fn acted(&mut self) {
        (self.ring_at, self.flip_at) = (None, None);
    }
}
