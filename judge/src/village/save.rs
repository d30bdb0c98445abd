//! A save: one player, and the village as they last saw it. `docs/records.md` has the format.

use serde::{Deserialize, Serialize};

use super::{Player, Position, Village, World};

pub const FORMAT: u32 = 1;
/// The most that a record book keeps for one player.
pub const MOST_BYTES: usize = 64_000;

/// Every save has a copy of the village, and a device merges all the copies that it has.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Save {
    format: u32,
    pub village: Village,
    pub player: Player,
}

impl Save {
    /// `None` if it is broken, or of a later format.
    pub fn read(json: &str) -> Option<Self> {
        let save: Self = serde_json::from_str(json).ok()?;
        (save.format == FORMAT && save.village.is_sound()).then_some(save)
    }

    pub fn open(self) -> World {
        World::new(self.village, self.player)
    }

    /// Counts it as having more play than `other`, so that it wins from now on.
    pub fn put_ahead_of(&mut self, other: &Self) {
        self.player.steps = (self.player.steps).max(other.player.steps.saturating_add(1));
    }
}

impl World {
    pub fn save(&self) -> Save {
        let mut player = match &self.left_at_home {
            Some(home) => home.bring_back(&self.player),
            None => self.player.clone(),
        };
        // In the player's own room, that spot may be under their furniture.
        if self.host().is_some() && !self.is_visitor() {
            player.body.pass_door(Position::default());
        }
        Save {
            format: FORMAT,
            village: self.own_village().clone(),
            player,
        }
    }
}
