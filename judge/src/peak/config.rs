use serde::{Deserialize, Serialize};

use super::{Hero, MOST_HEROES};

pub const HARDEST_STEP: u8 = 6;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Config {
    pub length: Length,
    /// 0 is Normal. Each step adds a hardship to those before it.
    pub step: u8,
    /// Who each seat is until its player chooses, by the seat's index.
    pub heroes: [Hero; MOST_HEROES],
    /// Whether each seat is Cosy until its player chooses.
    pub cosy: [bool; MOST_HEROES],
    /// Screens and bots take half as long. It changes no result.
    pub is_fast: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Length {
    /// Full for one hero, and short for a party.
    Usual,
    Short,
    Full,
    /// A full run on Normal, whose chance all comes from the day.
    Daily(Day),
}

/// Days since 1970 began, in UTC+9.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Day(pub u32);

impl Default for Config {
    fn default() -> Self {
        Self {
            length: Length::Usual,
            step: 0,
            heroes: Hero::ALL,
            cosy: [false; MOST_HEROES],
            is_fast: false,
        }
    }
}

impl Length {
    pub fn acts(self, heroes: usize) -> u8 {
        match self {
            Self::Short => 1,
            Self::Usual if heroes > 1 => 1,
            _ => 3,
        }
    }

    pub fn day(self) -> Option<Day> {
        match self {
            Self::Daily(day) => Some(day),
            _ => None,
        }
    }
}

impl Day {
    /// The day of a moment, given in milliseconds since 1970 in UTC.
    pub fn at(wall_time: i64) -> Self {
        const HOUR: i64 = 60 * 60 * 1_000;
        let day = wall_time.saturating_add(9 * HOUR) / (24 * HOUR);
        Self(day.try_into().unwrap_or(0))
    }
}
