use std::ops::{Add, Mul, Sub};

use serde::{Deserialize, Serialize};

/// A place or a velocity.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Point {
    pub x: f64,
    pub y: f64,
}

/// A place that a player has chosen, as `x` and `y`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Spot(pub i32, pub i32);

impl Point {
    pub const ZERO: Self = Self::new(0.0, 0.0);

    pub const fn new(x: f64, y: f64) -> Self {
        Self { x, y }
    }

    pub fn dot(self, other: Self) -> f64 {
        self.x * other.x + self.y * other.y
    }

    pub fn length(self) -> f64 {
        self.dot(self).sqrt()
    }

    pub fn distance(self, other: Self) -> f64 {
        (self - other).length()
    }

    /// The vector of this length in the same direction. Zero stays zero.
    #[must_use]
    pub fn with_length(self, length: f64) -> Self {
        match self.length() {
            0.0 => self,
            own => self * (length / own),
        }
    }

    /// The vector turned clockwise. For aiming only: sines may differ in the last bit between
    /// platforms.
    #[must_use]
    pub fn turned(self, degrees: f64) -> Self {
        let (sin, cos) = degrees.to_radians().sin_cos();
        Self::new(self.x * cos - self.y * sin, self.x * sin + self.y * cos)
    }

    /// The point rounded to a millionth, which JSON carries without losing a bit.
    pub(super) fn rounded(self) -> Self {
        let round = |value: f64| (value * 1e6).round() / 1e6;
        Self::new(round(self.x), round(self.y))
    }
}

impl Spot {
    #[expect(clippy::cast_possible_truncation, reason = "it saturates")]
    pub fn nearest(point: Point) -> Self {
        Self(point.x.round() as i32, point.y.round() as i32)
    }
}

impl From<Spot> for Point {
    fn from(Spot(x, y): Spot) -> Self {
        Self::new(x.into(), y.into())
    }
}

impl Add for Point {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Point {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self::new(self.x - other.x, self.y - other.y)
    }
}

impl Mul<f64> for Point {
    type Output = Self;

    fn mul(self, factor: f64) -> Self {
        Self::new(self.x * factor, self.y * factor)
    }
}
