//! More stones for the weaker player.

use super::numbers::{APART, BOARD};
use super::{Alkkagi, Config, Point, SEATS, other};
use crate::{Seat, StepRange};

pub(super) const STEPS: StepRange = StepRange {
    most: 5,
    suggested: 4,
};
/// How many more stones each step gives.
const EXTRA_STONES: [usize; 6] = [0, 4, 8, 14, 19, 22];
/// The places that they may take, in order: from the middle line, and to either side. A formation
/// can block at most 14 of the 40.
const DEPTHS: [f64; 5] = [93.0, 217.0, 31.0, 155.0, 279.0];
const ASIDES: [f64; 8] = [-31.0, 31.0, -93.0, 93.0, -155.0, 155.0, -217.0, 217.0];

impl Config {
    /// Only the difference between the two steps counts, or the board would be full.
    pub fn extra_stones(self, seat: Seat) -> usize {
        let [own, theirs] = [seat, other(seat)].map(|seat| self.head_starts.of(seat));
        EXTRA_STONES[own.saturating_sub(theirs).min(STEPS.most) as usize]
    }
}

impl Alkkagi {
    /// Puts both formations on the board, and any extra stones round them.
    pub(super) fn set_board(&mut self) {
        self.board = self.laid_out(SEATS);
        let middle = Point::new(BOARD, BOARD) * 0.5;
        for (seat, way) in SEATS.into_iter().zip([1.0, -1.0]) {
            let row = |depth| ASIDES.map(|aside| middle + Point::new(aside, depth) * way);
            let stones = self.board.stones.clone();
            let is_free = |&at: &Point| stones.iter().all(|stone| stone.at.distance(at) >= APART);
            let places = DEPTHS.into_iter().flat_map(row).filter(is_free);
            for at in places.take(self.config.extra_stones(seat)) {
                self.board.add_stone(seat, at, false);
            }
        }
    }
}
