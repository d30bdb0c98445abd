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
    /// How often the language model has been switched on or off. Of two copies, the one with more
    /// is the later.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) model_switches: u32,
}

/// So many of the largest villagers fit in one request.
const VILLAGERS_A_PIECE: usize = 4;

pub(super) fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

impl Village {
    pub fn new(key: u32) -> Self {
        Self {
            clock: Clock::new(key),
            roster: Roster::default(),
            is_hill_open: false,
            model_switches: 0,
        }
    }

    pub fn is_model_on(&self) -> bool {
        !self.model_switches.is_multiple_of(2)
    }

    pub fn set_model(&mut self, is_on: bool) {
        let is_change = is_on != self.is_model_on();
        self.model_switches = self.model_switches.wrapping_add(is_change.into());
    }

    /// Without the family's own words about its villagers.
    #[must_use]
    pub fn for_visitors(&self) -> Self {
        Self {
            roster: self.roster.without_personalities(),
            ..*self
        }
    }

    /// What another copy lacks, in pieces that it can [take in](Self::take_in) one at a time.
    pub fn news_for(&self, other: &Self) -> Vec<Self> {
        let mut rosters = self.roster.news_for(&other.roster, VILLAGERS_A_PIECE);
        let has_other_news =
            self.is_hill_open && !other.is_hill_open || self.model_switches > other.model_switches;
        if rosters.is_empty() && has_other_news {
            rosters.push(Roster::nobody());
        }
        let piece = |roster| Self { roster, ..*self };
        rosters.into_iter().map(piece).collect()
    }

    /// Merges all but the clock of a copy from a stranger's device, unless no device would make it.
    pub fn take_in(&mut self, piece: &Self) -> bool {
        let is_taken = piece.is_sound() && self.roster.may_take_in(&piece.roster);
        if is_taken {
            self.merge_all_but_clock(piece);
        }
        is_taken
    }

    /// Whether one that was read from storage can be played.
    pub fn is_sound(&self) -> bool {
        self.roster.is_valid() && self.clock.steps <= MOST_STEPS
    }

    /// Takes in another copy's changes. The clock with more play wins.
    pub fn merge(&mut self, other: &Self) {
        if other.clock.has_more_play_than(self.clock) {
            self.clock = other.clock;
        }
        self.merge_all_but_clock(other);
    }

    pub(super) fn merge_all_but_clock(&mut self, other: &Self) {
        self.roster.merge(&other.roster, self.clock.steps);
        self.is_hill_open |= other.is_hill_open;
        self.model_switches = self.model_switches.max(other.model_switches);
    }

    pub(super) fn terrain(&self) -> Terrain<'static> {
        Terrain {
            is_hill_open: self.is_hill_open,
            home: None,
        }
    }
}
