//! The seasons, each of which is three spells of weather.

use super::chance::{Dice, Purpose};
use super::clock::{SECOND, Steps};
use crate::listed::listed;

/// The greatest strength.
pub const FULL: u32 = 100;
const FADE: Steps = 8 * SECOND;

listed! {
    Weather {
        Clear = "clear",
        Cloud = "cloud",
        Rain = "rain",
        Storm = "storm",
        Fog = "fog",
        Snow = "snow",
    }
}

listed! {
    Season {
        Spring = "spring",
        Summer = "summer",
        Autumn = "autumn",
        Winter = "winter",
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Spell {
    key: u32,
    number: u32,
    pub season: Season,
    pub weather: Weather,
    /// From 30 to 100.
    pub strength: u32,
    pub start: Steps,
    pub end: Steps,
}

impl Season {
    /// What follows its clear spell, in either order.
    fn weathers(self) -> [Weather; 2] {
        match self {
            Self::Spring => [Weather::Rain, Weather::Fog],
            Self::Summer => [Weather::Rain, Weather::Storm],
            Self::Autumn => [Weather::Cloud, Weather::Fog],
            Self::Winter => [Weather::Cloud, Weather::Snow],
        }
    }
}

impl Spell {
    pub fn first(key: u32) -> Self {
        Self::numbered(key, 0, 0)
    }

    fn numbered(key: u32, number: u32, start: Steps) -> Self {
        let season = Season::ALL[(number / 3 % 4) as usize];
        let order = Dice::new(key, Purpose::Weather, [0, number / 3]).below(2);
        let weather = match number % 3 {
            0 => Weather::Clear,
            place => season.weathers()[((place + order) % 2) as usize],
        };
        let mut dice = Dice::new(key, Purpose::Weather, [1, number]);
        Self {
            key,
            number,
            season,
            weather,
            strength: dice.between(30, FULL),
            start,
            end: start.saturating_add(dice.between(180 * SECOND, 480 * SECOND)),
        }
    }

    #[must_use]
    pub fn next(self) -> Self {
        Self::numbered(self.key, self.number + 1, self.end)
    }

    /// This spell or a later one: whichever has this step.
    #[must_use]
    pub fn at(mut self, now: Steps) -> Self {
        while self.end <= now && self.end < Steps::MAX {
            self = self.next();
        }
        self
    }

    /// It fades in.
    pub fn strength_at(self, now: Steps) -> u32 {
        self.strength * now.saturating_sub(self.start).min(FADE) / FADE
    }

    pub fn at_full_strength(self) -> Steps {
        self.start.saturating_add(FADE)
    }

    pub fn needs_shelter(self, now: Steps) -> bool {
        self.weather == Weather::Storm
            || self.weather == Weather::Rain && self.strength_at(now) > 60
    }

    pub fn has_lying_snow(self, now: Steps) -> bool {
        self.weather == Weather::Snow && self.strength_at(now) > 30
    }
}
