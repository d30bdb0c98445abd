//! The village's time, which passes only while someone plays.

use serde::{Deserialize, Serialize};

use crate::listed::listed;

/// A count of 50 ms steps.
pub type Steps = u32;
pub const STEP_MS: u32 = 50;
pub const SECOND: Steps = 1_000 / STEP_MS;
pub const MINUTE: Steps = 60 * SECOND;
/// Over three years of play. Working out the weather takes time in proportion.
pub const MOST_STEPS: Steps = Steps::MAX / 2;

/// The clock counts tenths of a game minute.
const HOUR: u32 = 600;
const DAY: u32 = 24 * HOUR;

listed! {
    /// A part of the day. Some overlap.
    Hours {
        Dawn = "dawn",
        Evening = "evening",
        Night = "night",
        Midnight = "midnight",
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Clock {
    /// The weather, the events and the villagers' walks all follow from this and the time.
    pub key: u32,
    pub steps: Steps,
    /// Since the first midnight.
    tenths: u32,
    /// Whether the days are long.
    pub is_calm: bool,
}

impl Clock {
    pub fn new(key: u32) -> Self {
        Self {
            key,
            steps: 0,
            tenths: 8 * HOUR,
            is_calm: false,
        }
    }

    fn tenths_a_step(self) -> u32 {
        if self.is_calm { 2 } else { 7 }
    }

    pub(super) fn tick(&mut self) {
        self.steps = self.steps.saturating_add(1).min(MOST_STEPS);
        self.tenths = self.tenths.wrapping_add(self.tenths_a_step());
    }

    /// As it stands at another step, earlier or later, if it keeps its pace in between.
    #[must_use]
    pub fn at(self, steps: Steps) -> Self {
        let steps = steps.min(MOST_STEPS);
        let between = steps.abs_diff(self.steps);
        let tenths = if steps < self.steps {
            (self.tenths).saturating_sub(between.saturating_mul(self.tenths_a_step()))
        } else {
            (self.tenths).wrapping_add(between.wrapping_mul(self.tenths_a_step()))
        };
        Self {
            steps,
            tenths,
            ..self
        }
    }

    pub fn has_more_play_than(self, other: Self) -> bool {
        (self.steps, self.key) > (other.steps, other.key)
    }

    pub fn set_time(&mut self, hour: u32, minute: u32) {
        self.tenths = hour % 24 * HOUR + minute % 60 * 10;
    }

    /// The first is 0.
    pub fn day(self) -> u32 {
        self.tenths / DAY
    }

    /// Since midnight.
    pub fn minute(self) -> u32 {
        self.tenths % DAY / 10
    }

    /// The end is not included, and may be past midnight.
    pub fn is_between(self, from: u32, until: u32) -> bool {
        (self.minute() / 60 + 24 - from) % 24 < (until + 24 - from) % 24
    }

    /// In hundredths. It rises from 20:00 to 23:00, and fades from 03:00 to 05:00.
    pub(super) fn darkness(self) -> u32 {
        const DEEPEST: u32 = 35;
        let since_dusk = (self.minute() + 4 * 60) % (24 * 60);
        let until_dawn = (9 * 60_u32).saturating_sub(since_dusk);
        (DEEPEST * since_dusk / 180)
            .min(DEEPEST * until_dawn / 120)
            .min(DEEPEST)
    }

    pub fn is(self, hours: Hours) -> bool {
        match hours {
            Hours::Dawn => self.is_between(4, 7),
            Hours::Evening => self.is_between(17, 20),
            Hours::Night => self.is_between(20, 5),
            Hours::Midnight => self.is_between(22, 4),
        }
    }
}
