//! What everyone in one village has in common. All else belongs to a player.

use serde::{Deserialize, Serialize};

use super::clock::MOST_STEPS;
use super::map::Terrain;
use super::{Clock, Roster};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Village {
    pub clock: Clock,
    pub roster: Roster,
    /// It opens for everyone when anyone ends the story, since the villagers then go there.
    pub is_hill_open: bool,
}

impl Village {
    pub fn new(key: u32) -> Self {
        Self {
            clock: Clock::new(key),
            roster: Roster::default(),
            is_hill_open: false,
        }
    }

    /// Whether one that was read from storage can be played.
    pub fn is_sound(&self) -> bool {
        self.roster.is_valid() && self.clock.steps <= MOST_STEPS
    }

    /// Takes in another copy's changes. The clock with more play wins.
    pub fn merge(&mut self, other: &Self) {
        let rank = |clock: Clock| (clock.steps, clock.key);
        if rank(self.clock) < rank(other.clock) {
            self.clock = other.clock;
        }
        self.merge_all_but_clock(other);
    }

    pub(super) fn merge_all_but_clock(&mut self, other: &Self) {
        self.roster.merge(&other.roster, self.clock.steps);
        self.is_hill_open |= other.is_hill_open;
    }

    pub(super) fn terrain(&self) -> Terrain<'static> {
        Terrain {
            is_hill_open: self.is_hill_open,
            home: None,
        }
    }
}
