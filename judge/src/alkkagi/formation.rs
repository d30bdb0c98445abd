//! Where a side's stones may begin, and the ready-made ways to lay them out.

use super::board::holds;
use super::numbers::{APART, BOARD, FROM_MIDDLE, STONES};
use super::{Point, Refusal, SEATS, Spot};
use crate::Seat;

pub type Layout = [Spot; STONES];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Formation {
    Line,
    Wedge,
    Zigzag,
    Ring,
    Wings,
}

impl Formation {
    pub const ALL: [Self; 5] = [
        Self::Line,
        Self::Wedge,
        Self::Zigzag,
        Self::Ring,
        Self::Wings,
    ];

    pub fn layout(self, seat: Seat) -> Layout {
        // From the middle line: the centre stone's depth, then three pairs as (aside, depth).
        let (centre, pairs) = match self {
            Self::Line => (155, [(62, 155), (124, 155), (186, 155)]),
            Self::Wedge => (93, [(62, 124), (124, 155), (186, 186)]),
            Self::Zigzag => (124, [(62, 186), (124, 124), (186, 186)]),
            Self::Ring => (155, [(31, 101), (62, 155), (31, 209)]),
            Self::Wings => (186, [(124, 124), (155, 186), (186, 124)]),
        };
        let middle = Spot::nearest(Point::new(BOARD, BOARD) * 0.5);
        let way = if seat == SEATS[0] { 1 } else { -1 };
        let spot =
            |(aside, depth): (i32, i32)| Spot(middle.0 + way * aside, middle.1 + way * depth);
        let left = |(aside, depth): (i32, i32)| spot((-aside, depth));
        let [inner, between, outer] = pairs;
        [
            left(outer),
            left(between),
            left(inner),
            spot((0, centre)),
            spot(inner),
            spot(between),
            spot(outer),
        ]
    }
}

/// Whether one stone of a layout may stand where it does, given the others.
pub fn check_place(seat: Seat, layout: &Layout, index: usize) -> Result<(), Refusal> {
    let at = Point::from(*layout.get(index).ok_or(Refusal::NotYourStone)?);
    let depth = if seat == SEATS[0] {
        at.y - BOARD / 2.0
    } else {
        BOARD / 2.0 - at.y
    };
    let mut others = layout
        .iter()
        .enumerate()
        .filter(|&(other, _)| other != index);
    if !holds(at) {
        Err(Refusal::OffTheBoard)
    } else if depth < FROM_MIDDLE {
        Err(Refusal::NotYourHalf)
    } else if others.any(|(_, &other)| at.distance(other.into()) < APART) {
        Err(Refusal::InTheWay)
    } else {
        Ok(())
    }
}
