//! The rooms that have been put away. They take no open room's place, so they have a limit of
//! their own.

use std::collections::VecDeque;

use room::Code;

use crate::limits::{ClientAddress, Limits};

pub struct Shelf {
    most: usize,
    most_per_address: usize,
    /// Oldest first, each with the address that opened it, if this process knows.
    rooms: VecDeque<(Code, Option<ClientAddress>)>,
}

impl Shelf {
    pub fn new(limits: &Limits) -> Self {
        Self {
            most: limits.max_rooms,
            most_per_address: limits.max_per_address,
            rooms: VecDeque::new(),
        }
    }

    /// Gives the room that must make way, if one must. An address pushes out its own rooms first.
    pub fn add(&mut self, code: Code, address: Option<ClientAddress>) -> Option<Code> {
        self.rooms.push_back((code, address));
        let own = (0..self.rooms.len()).filter(|&place| self.rooms[place].1 == address);
        let oldest = if address.is_some() && own.clone().count() > self.most_per_address {
            own.min()
        } else {
            (self.rooms.len() > self.most).then_some(0)
        };
        self.rooms.remove(oldest?).map(|(code, _)| code)
    }

    pub fn remove(&mut self, code: Code) {
        self.rooms.retain(|&(other, _)| other != code);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_address_over_its_share_loses_its_own_oldest_room_and_a_full_shelf_the_oldest_of_all() {
        let mut shelf = Shelf {
            most: 3,
            most_per_address: 2,
            rooms: VecDeque::new(),
        };
        let mut add = |number, ip: &str| {
            let address = ip.parse::<std::net::IpAddr>().ok().map(Into::into);
            shelf.add(Code::from_random(number), address)
        };
        assert_eq!(
            [add(1, ""), add(2, "192.0.2.1"), add(3, "192.0.2.1")],
            [None; 3]
        );
        assert_eq!(add(4, "192.0.2.1"), Some(Code::from_random(2)));
        assert_eq!(add(5, "192.0.2.2"), Some(Code::from_random(1)));
    }
}
