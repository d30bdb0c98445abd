use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::{Deck, Refusal, timing};
use crate::{Millis, Seat};

/// Bottom, left, top, right.
pub const SEATS: [Seat; 4] = [Seat(1), Seat(2), Seat(3), Seat(4)];
pub(super) const MINUTES: RangeInclusive<u8> = 1..=60;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Config {
    pub deck: Deck,
    /// The total that the bell is for.
    pub target: u8,
    /// How long a card shows before the next may be flipped.
    pub pace: Millis,
    pub ending: Ending,
    /// Added to each seat's touches when they are ranked, for seats 1 to 4.
    pub delays: [Millis; 4],
    /// Nobody goes out, and mistakes cost little.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub gentle: bool,
    /// A wrong touch that only follows a slowed seat's costs nothing: that seat's is judged instead.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub spares_followers: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
pub enum Ending {
    /// Play until one player is left.
    Last,
    /// Play until the first ring with two players left, in a game that began with more.
    FinalBell,
    Timed {
        minutes: u8,
    },
}

impl Default for Config {
    fn default() -> Self {
        Self {
            deck: Deck::STANDARD,
            target: 5,
            pace: 2_000,
            ending: Ending::Last,
            delays: [0; 4],
            gentle: false,
            spares_followers: false,
        }
    }
}

impl Config {
    /// Settings for small children: gentle rules, five minutes, and three seconds for each card.
    #[must_use]
    pub fn for_family(self) -> Self {
        Self {
            gentle: true,
            ending: Ending::Timed { minutes: 5 },
            pace: 3_000,
            ..self
        }
    }

    /// Slows the seats by these delays. A slowed seat then answers for those who follow it.
    pub fn slow_by(&mut self, delays: [Millis; 4]) {
        self.delays = delays;
        self.spares_followers |= delays != [0; 4];
    }

    /// Whether `seats` can play with these settings.
    pub fn check(&self, seats: &[Seat]) -> Result<(), Refusal> {
        let clockwise = seats.is_sorted_by(|a, b| a < b);
        if seats.len() < 2 || !clockwise || !seats.iter().all(|seat| SEATS.contains(seat)) {
            return Err(Refusal::Seating);
        }
        if self.pace > timing::MAX_PACE {
            return Err(Refusal::Pace);
        }
        if self.delays.iter().any(|&delay| delay > timing::MAX_DELAY) {
            return Err(Refusal::Delay);
        }
        if matches!(self.ending, Ending::Timed { minutes } if !MINUTES.contains(&minutes)) {
            return Err(Refusal::Minutes);
        }
        if self.gentle && self.ends_at().is_none() {
            return Err(Refusal::GentleNeedsTime);
        }
        self.deck.check(seats.len(), self.target)
    }

    /// When time is up, in a timed game.
    pub(super) fn ends_at(&self) -> Option<Millis> {
        match self.ending {
            Ending::Timed { minutes } => Some(timing::DEAL + Millis::from(minutes) * 60_000),
            Ending::Last | Ending::FinalBell => None,
        }
    }
}
