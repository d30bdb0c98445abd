//! Where things are. On the screen, x runs to the lower right and y to the lower left.

use serde::{Deserialize, Serialize};

use super::Building;

/// The length of a tile. Every distance is in thousandths of one.
pub const TILE: i32 = 1_000;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Tile(pub i16, pub i16);

/// A point, or the way from one point to another.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Point(pub i32, pub i32);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Position {
    /// `None` outdoors.
    pub room: Option<Building>,
    pub point: Point,
}

impl Tile {
    pub const fn centre(self) -> Point {
        Point(
            self.0 as i32 * TILE + TILE / 2,
            self.1 as i32 * TILE + TILE / 2,
        )
    }

    pub const fn outdoors(self) -> Position {
        self.within(None)
    }

    pub const fn within(self, room: Option<Building>) -> Position {
        let point = self.centre();
        Position { room, point }
    }

    #[must_use]
    pub const fn moved(self, x: i16, y: i16) -> Self {
        Self(self.0.saturating_add(x), self.1.saturating_add(y))
    }
}

impl Point {
    pub fn tile(self) -> Tile {
        let whole = |length: i32| i16::try_from(length.div_euclid(TILE)).unwrap_or(i16::MIN);
        Tile(whole(self.0), whole(self.1))
    }

    /// The way that looks like this on the screen, where y runs down.
    pub fn from_screen(x: i16, y: i16) -> Self {
        let (x, y) = (i32::from(x), i32::from(y));
        Self(2 * y + x, 2 * y - x)
    }

    #[must_use]
    pub fn to(self, other: Self) -> Self {
        Self(
            other.0.saturating_sub(self.0),
            other.1.saturating_sub(self.1),
        )
    }

    #[must_use]
    pub fn plus(self, way: Self) -> Self {
        Self(self.0.saturating_add(way.0), self.1.saturating_add(way.1))
    }

    pub fn squared(self) -> i64 {
        i64::from(self.0)
            .pow(2)
            .saturating_add(i64::from(self.1).pow(2))
    }

    pub fn is_within(self, distance: i32) -> bool {
        self.squared() <= i64::from(distance).pow(2)
    }

    /// The same direction with another length, to the nearest whole numbers.
    #[must_use]
    pub fn with_length(self, length: i32) -> Self {
        // A short way would lose its direction to rounding.
        const FINE: i64 = 1 << 10;
        let own = self.squared().saturating_mul(FINE * FINE).isqrt().max(1);
        let scale = |part: i32| {
            let twice = 2 * FINE * i64::from(part) * i64::from(length) / own;
            i32::try_from(twice.midpoint(twice.signum())).unwrap_or(0)
        };
        Self(scale(self.0), scale(self.1))
    }
}

impl Position {
    /// The square of the distance, if both are outdoors or in one room.
    pub fn squared_distance(self, other: Self) -> Option<i64> {
        (self.room == other.room).then(|| self.point.to(other.point).squared())
    }

    pub fn is_within(self, distance: i32, other: Self) -> bool {
        self.room == other.room && self.point.to(other.point).is_within(distance)
    }

    /// The point itself outdoors, and otherwise the building's doorstep.
    pub fn on_the_map(self) -> Point {
        self.room
            .map_or(self.point, |room| room.doorstep().centre())
    }
}
