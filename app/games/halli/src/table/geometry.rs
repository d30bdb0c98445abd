//! Points and boxes in CSS pixels, measured from the middle of the table.
//!
//! In a *seat's frame* the player sits at the bottom: x runs to their right, and y toward them.

use judge::Seat;

/// The least that a finger can be expected to hit.
pub const TARGET: f64 = 44.0;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Point {
    pub x: f64,
    pub y: f64,
}

impl Point {
    pub fn minus(self, other: Self) -> Self {
        Self {
            x: self.x - other.x,
            y: self.y - other.y,
        }
    }

    pub fn dot(self, other: Self) -> f64 {
        self.x * other.x + self.y * other.y
    }

    pub fn length(self) -> f64 {
        self.dot(self).sqrt()
    }
}

/// A side of the screen, as the number of quarter turns clockwise from the bottom.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Side(u8);

impl Side {
    /// Where `seat` is when the table is turned so that `bottom` is at the bottom.
    pub fn of(seat: Seat, bottom: Seat) -> Self {
        Self(seat.0.wrapping_sub(bottom.0) % 4)
    }

    /// The side that is so many quarter turns further clockwise.
    pub fn turned(self, turns: u8) -> Self {
        Self((self.0 + turns) % 4)
    }

    pub fn is_left_or_right(self) -> bool {
        self.0 % 2 == 1
    }

    pub fn degrees(self) -> f64 {
        [0.0, 90.0, 180.0, -90.0][usize::from(self.0)]
    }

    /// From this seat's frame to the screen's.
    pub fn to_screen(self, point: Point) -> Point {
        (0..self.0).fold(point, |Point { x, y }, _| Point { x: -y, y: x })
    }

    pub fn to_seat(self, point: Point) -> Point {
        self.undone().to_screen(point)
    }

    /// The turn that undoes this one.
    pub fn undone(self) -> Self {
        Self((4 - self.0) % 4)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Rect {
    pub left: f64,
    pub top: f64,
    pub width: f64,
    pub height: f64,
}

impl Rect {
    pub fn new(left: f64, top: f64, width: f64, height: f64) -> Self {
        Self {
            left,
            top,
            width,
            height,
        }
    }

    pub fn around(centre: Point, width: f64, height: f64) -> Self {
        Self::new(
            centre.x - width / 2.0,
            centre.y - height / 2.0,
            width,
            height,
        )
    }

    pub fn moved(self, by: Point) -> Self {
        Self::new(self.left + by.x, self.top + by.y, self.width, self.height)
    }

    /// The smallest box round both.
    pub fn with(self, other: Self) -> Self {
        let (left, top) = (self.left.min(other.left), self.top.min(other.top));
        let (right, bottom) = (
            self.right().max(other.right()),
            self.bottom().max(other.bottom()),
        );
        Self::new(left, top, right - left, bottom - top)
    }

    pub fn right(self) -> f64 {
        self.left + self.width
    }

    pub fn bottom(self) -> f64 {
        self.top + self.height
    }

    pub fn centre(self) -> Point {
        Point {
            x: self.left + self.width / 2.0,
            y: self.top + self.height / 2.0,
        }
    }

    /// From a seat's frame to the screen's.
    pub fn on_screen(self, side: Side) -> Self {
        let centre = side.to_screen(self.centre());
        if side.is_left_or_right() {
            Self::around(centre, self.height, self.width)
        } else {
            Self::around(centre, self.width, self.height)
        }
    }

    /// Whether there is less than `gap` between the two.
    pub fn crowds(self, other: Self, gap: f64) -> bool {
        self.left < other.right() + gap
            && other.left < self.right() + gap
            && self.top < other.bottom() + gap
            && other.top < self.bottom() + gap
    }

    pub fn contains(self, other: Self) -> bool {
        self.left <= other.left
            && self.top <= other.top
            && other.right() <= self.right()
            && other.bottom() <= self.bottom()
    }

    /// CSS that places this inside an element that covers `parent`.
    pub fn css_within(self, parent: Self) -> String {
        css(&[
            ("left", self.left - parent.left, "px"),
            ("top", self.top - parent.top, "px"),
            ("width", self.width, "px"),
            ("height", self.height, "px"),
        ])
    }

    /// CSS that places this on the table, turned to face `side`.
    pub fn css_facing(self, side: Side) -> String {
        let unturned = Self::around(side.to_screen(self.centre()), self.width, self.height);
        unturned.css_within(Self::default()) + &css(&[("--turn", side.degrees(), "deg")])
    }
}

/// Whole numbers keep edges crisp.
#[expect(clippy::cast_possible_truncation, reason = "screens are small")]
pub fn whole(value: f64) -> i32 {
    value.round() as i32
}

/// Declarations from names, values and units.
pub fn css(declarations: &[(&str, f64, &str)]) -> String {
    let write =
        |&(name, value, unit): &(&str, f64, &str)| format!("{name}:{}{unit};", whole(value));
    declarations.iter().map(write).collect()
}
