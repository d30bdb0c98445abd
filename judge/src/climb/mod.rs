//! A game for tests, unlike the released ones: one seat or a party wins or loses as a whole, it
//! has no pieces, its config is not `Copy`, and its rules have two versions.
//!
//! Anyone may roll the die. A roll that reaches the next ledge's height climbs it, and the party
//! has two rolls for each ledge.

mod tests;

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::random::Random;
use crate::{
    Bot, Game, Input, Level, Millis, Online, PartyResult, Plan, Seat, SeatSummary, Seed, Simulated,
    Summary,
};

/// How many sides the die has, in each version of the rules.
const SIDES: [usize; 2] = [4, 6];

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Config {
    /// The height of each ledge, from the bottom.
    ledges: Vec<usize>,
}

impl Default for Config {
    fn default() -> Self {
        let ledges = vec![3, 4, 5];
        Self { ledges }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Roll;

#[derive(Debug, PartialEq, Serialize, thiserror::Error)]
#[error("that is against the rules")]
pub struct Refusal;

#[derive(Clone, Debug, PartialEq)]
pub struct Climb {
    sides: usize,
    die: Random,
    /// How many ledges each seat's rolls have climbed.
    scores: BTreeMap<Seat, u32>,
    ledges_left: Vec<usize>,
    rolls_left: usize,
}

impl Game for Climb {
    const ID: &'static str = "climb";
    const RULES: u32 = 2;

    type Config = Config;
    type Action = Roll;
    /// The ledges left, and the rolls left.
    type View = (Vec<usize>, usize);
    /// The number rolled.
    type Event = usize;
    type Refusal = Refusal;

    fn with_rules(
        rules: u32,
        seats: &[Seat],
        config: &Config,
        seed: Seed,
    ) -> Result<Self, Refusal> {
        if seats.is_empty() || !seats.iter().all(|seat| Self::SEATING.contains(seat)) {
            return Err(Refusal);
        }
        Ok(Self {
            sides: SIDES[rules as usize - 1],
            die: Random::new(seed),
            scores: seats.iter().map(|&seat| (seat, 0)).collect(),
            ledges_left: config.ledges.clone(),
            rolls_left: 2 * config.ledges.len(),
        })
    }

    fn apply(
        &mut self,
        _now: Millis,
        input: &Input<Roll>,
        out: &mut Vec<usize>,
    ) -> Result<(), Refusal> {
        if self.is_over() {
            return Err(Refusal);
        }
        match input {
            Input::Act { seat, .. } => {
                let score = self.scores.get_mut(seat).ok_or(Refusal)?;
                let rolled = 1 + self.die.below(self.sides);
                if rolled >= self.ledges_left[0] {
                    self.ledges_left.remove(0);
                    *score += 1;
                }
                self.rolls_left -= 1;
                out.push(rolled);
            }
            Input::Left(_) => self.rolls_left = 0,
            Input::Latency { .. } | Input::Resumed => {}
        }
        Ok(())
    }

    fn deadline(&self) -> Option<Millis> {
        None
    }

    fn expire(&mut self, _out: &mut Vec<usize>) {}

    fn view(&self, _seat: Option<Seat>) -> Self::View {
        (self.ledges_left.clone(), self.rolls_left)
    }

    fn is_over(&self) -> bool {
        self.ledges_left.is_empty() || self.rolls_left == 0
    }

    fn summary(&self) -> Option<Summary> {
        let result = if self.ledges_left.is_empty() {
            PartyResult::Won
        } else {
            PartyResult::Lost
        };
        let summarise = |(&seat, &score)| SeatSummary {
            seat,
            rank: 1,
            score,
            counters: BTreeMap::new(),
            histograms: BTreeMap::new(),
        };
        let seats = self.scores.iter().map(summarise).collect();
        self.is_over().then(|| Summary::of_party(result, seats))
    }

    fn bot(_: Level, _: Seat, _: &Config, _: Seed) -> Option<Box<dyn Bot<Self> + Send>> {
        Some(Box::new(ClimbBot { at: 0 }))
    }
}

impl Online for Climb {
    const SEATING: &[Seat] = &[Seat(1), Seat(2), Seat(3)];
    const FEWEST_PLAYERS: u8 = 1;

    fn awaits(&self, seat: Seat) -> bool {
        self.is_playing(seat) && !self.is_over()
    }

    fn is_playing(&self, seat: Seat) -> bool {
        self.scores.contains_key(&seat)
    }
}

impl Simulated for Climb {}

/// Rolls a second after whatever it last saw.
struct ClimbBot {
    at: Millis,
}

impl Bot<Climb> for ClimbBot {
    fn observe(&mut self, now: Millis, _events: &[usize], _view: &(Vec<usize>, usize)) {
        self.at = now + 1_000;
    }

    fn think(&mut self, _steps: u32) -> Plan<Roll> {
        let (at, action) = (self.at, Roll);
        Plan::Act { at, action }
    }

    fn acted(&mut self) {}
}
