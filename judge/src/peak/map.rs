//! An act's rooms, and the paths between them.

use serde::{Deserialize, Serialize};

use super::MonsterId;
use crate::listed::listed;
use crate::random::Random;

pub const LANES: u8 = 3;
/// Below the boss, who is in the middle lane of the floor above.
pub const FLOORS: usize = 8;

listed! {
    Room {
        Fight = "fight",
        Elite = "elite",
        Boss = "boss",
        Chest = "chest",
        Rest = "rest",
        Shop = "shop",
        Event = "event",
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Map {
    /// By floor from the bottom, and lane from the left.
    pub rooms: [[Room; LANES as usize]; FLOORS],
    /// Whether the diagonal above each floor rises to the right, for each pair of lanes.
    pub rises_right: [[bool; LANES as usize - 1]; FLOORS - 1],
    pub boss: MonsterId,
}

impl Map {
    pub(super) fn new(boss: MonsterId, random: &mut Random) -> Self {
        use Room::{Chest, Elite, Event, Fight, Rest, Shop};
        let mut rooms = [
            [Fight, Fight, Fight],
            [Fight, Fight, Event],
            [Fight, Fight, Shop],
            [Elite, Fight, Event],
            [Chest, Chest, Chest],
            [Fight, Rest, Elite],
            [Fight, Event, Shop],
            [Rest, Rest, Rest],
        ];
        for floor in &mut rooms {
            random.shuffle(floor);
        }
        let rises_right = std::array::from_fn(|_| std::array::from_fn(|_| random.below(2) == 0));
        Self {
            rooms,
            rises_right,
            boss,
        }
    }

    pub fn room(&self, floor: usize, lane: u8) -> Option<Room> {
        match self.rooms.get(floor) {
            Some(rooms) => rooms.get(usize::from(lane)).copied(),
            None => (floor == FLOORS && lane == LANES / 2).then_some(Room::Boss),
        }
    }

    /// Whether a path leads to `lane` of `floor`, from lane `from` of the floor below.
    pub fn leads(&self, from: u8, floor: usize, lane: u8) -> bool {
        let diagonals = floor
            .checked_sub(1)
            .and_then(|below| self.rises_right.get(below));
        let is_linked = diagonals.is_none_or(|diagonals| {
            let rises_right = diagonals.get(usize::from(from.min(lane)));
            from == lane || from.abs_diff(lane) == 1 && rises_right == Some(&(lane > from))
        });
        is_linked && self.room(floor, lane).is_some()
    }
}
