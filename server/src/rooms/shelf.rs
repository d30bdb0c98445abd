//! The rooms that have been put away. They take no open room's place, so they have a limit of
//! their own.

use std::cmp::Reverse;
use std::collections::{HashMap, VecDeque};

use room::{Code, Room};

use crate::limits::{ClientAddress, Limits};

pub struct Shelf {
    most: usize,
    most_per_address: usize,
    /// Oldest first.
    rooms: VecDeque<ShelvedRoom>,
}

#[derive(Clone, Copy)]
pub struct ShelvedRoom {
    pub code: Code,
    /// Who opened it, if this process knows.
    pub address: Option<ClientAddress>,
    pub has_unfinished_game: bool,
}

impl ShelvedRoom {
    pub fn of(room: &Room, address: Option<ClientAddress>) -> Self {
        Self {
            code: room.code(),
            address,
            has_unfinished_game: room.has_unfinished_game(),
        }
    }
}

impl Shelf {
    pub fn new(limits: &Limits) -> Self {
        Self {
            most: limits.max_rooms,
            most_per_address: limits.max_per_address,
            rooms: VecDeque::new(),
        }
    }

    /// Gives the room that must make way, if one must: the oldest of whichever address has most,
    /// and one with no unfinished game if that address has any.
    pub fn add(&mut self, room: ShelvedRoom) -> Option<Code> {
        self.rooms.push_back(room);
        let mut counts = HashMap::new();
        for address in self.rooms.iter().filter_map(|room| room.address) {
            *counts.entry(address).or_insert(0) += 1;
        }
        let count = |room: &ShelvedRoom| room.address.map_or(1, |address| counts[&address]);
        if self.rooms.len() <= self.most && count(&room) <= self.most_per_address {
            return None;
        }
        let worth =
            |&(_, room): &(usize, &ShelvedRoom)| (Reverse(count(room)), room.has_unfinished_game);
        let (place, _) = self.rooms.iter().enumerate().min_by_key(worth)?;
        self.rooms.remove(place).map(|room| room.code)
    }

    pub fn remove(&mut self, code: Code) {
        self.rooms.retain(|room| room.code != code);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_family_s_unfinished_game_outlasts_a_busy_address_s_rooms_and_an_empty_lobby() {
        let mut shelf = Shelf {
            most: 3,
            most_per_address: 2,
            rooms: VecDeque::new(),
        };
        let mut add = |number, ip: &str, has_unfinished_game| {
            let address = ip.parse::<std::net::IpAddr>().ok().map(Into::into);
            let code = Code::from_random(number);
            shelf.add(ShelvedRoom {
                code,
                address,
                has_unfinished_game,
            })
        };
        let dropped = [
            add(1, "", true),
            add(2, "192.0.2.1", true),
            add(3, "192.0.2.1", true),
            add(4, "192.0.2.1", true),
            add(5, "192.0.2.2", false),
            add(6, "192.0.2.3", true),
            add(7, "192.0.2.4", true),
        ];
        let expected = [None, None, None, Some(2), Some(3), Some(5), Some(1)];
        assert_eq!(
            dropped,
            expected.map(|number| number.map(Code::from_random))
        );
    }
}
