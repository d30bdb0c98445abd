use serde::{Deserialize, Serialize};

use super::MOST_SEATS;
use crate::Seat;
use crate::random::Random;

/// The seats that are still playing, out of 1 to [`MOST_SEATS`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Circle([bool; MOST_SEATS]);

impl Circle {
    pub(crate) fn of(seats: &[Seat]) -> Self {
        let mut circle = Self::default();
        for seat in seats {
            circle.0[seat.index()] = true;
        }
        circle
    }

    pub fn contains(self, seat: Seat) -> bool {
        seat.0 > 0 && self.0.get(seat.index()) == Some(&true)
    }

    /// Clockwise from seat 1.
    pub fn seats(self) -> impl Iterator<Item = Seat> + Clone {
        self.from(Seat(1))
    }

    /// The seats once round, clockwise, beginning with `first` if it is still playing.
    pub fn from(self, first: Seat) -> impl Iterator<Item = Seat> + Clone {
        const SEATS: [Seat; MOST_SEATS] = [Seat(1), Seat(2), Seat(3), Seat(4), Seat(5)];
        let places = (first.index()..first.index() + MOST_SEATS).map(|place| place % MOST_SEATS);
        places
            .filter(move |&place| self.0[place])
            .map(|place| SEATS[place])
    }

    /// The neighbour on its left.
    pub fn after(self, seat: Seat) -> Seat {
        self.from(seat).find(|&other| other != seat).unwrap_or(seat)
    }

    pub fn size(self) -> usize {
        self.seats().count()
    }

    pub(crate) fn remove(&mut self, seat: Seat) {
        self.0[seat.index()] = false;
    }

    pub(crate) fn draw_one(self, random: &mut Random) -> Seat {
        random.pick(self.seats()).unwrap_or(Seat(1))
    }
}
