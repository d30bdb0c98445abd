//! The bell's size, and how it is cut: an equal slice for each seat, as near to its side as can be.

use super::geometry::{Point, Rect, Side, TARGET};

/// Half of a 52 mm palm, at an iPad's 132 CSS pixels to the inch.
const PALM: f64 = 135.0;
/// The short side of the smallest iPad.
const TABLET: f64 = 744.0;
/// These are shares of the bell's radius: how far out the spot to hit is, and the gutters' width.
/// `_zone.scss` cuts the same gutters.
const SPOT: f64 = 0.74;
const GUTTER: f64 = 0.06;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Bell {
    pub radius: f64,
    pub slices: usize,
}

impl Bell {
    pub fn new(slices: usize, short_side: f64, long_side: f64) -> Self {
        // The sine of half a slice's angle says how far its edge is from the spot.
        let (share, sine) = match slices {
            ..=2 => (0.26, 1.0),
            3 => (0.28, 0.866),
            _ => (0.3, 0.707),
        };
        let for_palms = PALM / (SPOT * sine + GUTTER / 2.0);
        let least = if short_side < TABLET { 0.0 } else { for_palms };
        // A square screen has no spare length for the cards.
        let wanted = (short_side * share).min(long_side * 0.23);
        let radius = wanted.max(least).ceil();
        Self { radius, slices }
    }

    /// How far the middle of a seat's slice is turned from straight at its player, clockwise.
    pub fn lean(side: Side, sides: &[Side]) -> f64 {
        let is_taken = |turns| sides.contains(&side.turned(turns));
        let away = f64::from(i8::from(is_taken(3)) - i8::from(is_taken(1)));
        away * if sides.len() == 2 { 45.0 } else { 30.0 }
    }

    /// The box round the spot to hit, in the seat's frame.
    pub fn spot(self, lean: f64) -> Rect {
        // There are only these three angles, and `sin` would add its tables to the wasm.
        let sine = match lean.abs() {
            ..15.0 => 0.0,
            ..40.0 => 0.5,
            _ => 0.707,
        };
        let centre = Point {
            x: -lean.signum() * sine * SPOT * self.radius,
            y: (1.0 - sine * sine).sqrt() * SPOT * self.radius,
        };
        let width = (self.radius * 0.42).max(TARGET + 1.0);
        Rect::around(centre, width, width)
    }

    /// How far to one side something must begin, to keep `gap` clear if its top is at `top`.
    pub fn clearance(self, top: f64, gap: f64) -> f64 {
        let (reach, top) = (self.radius + gap, top.max(0.0));
        (reach * reach - top * top).max(0.0).sqrt()
    }

    /// `rect` is measured from the bell's middle.
    pub fn crowds(self, rect: Rect, gap: f64) -> bool {
        let nearest = Point {
            x: rect.left.max(0.0).max(-rect.right()),
            y: rect.top.max(0.0).max(-rect.bottom()),
        };
        nearest.length() < self.radius + gap
    }
}
