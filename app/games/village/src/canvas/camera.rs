//! How the world lies on the screen.
//!
//! The *plan* is the flat isometric picture of the whole map, in the units of the drawings. The
//! screen shows part of it, up to a horizon. Whatever is beyond that stands on it, and shrinks.

use judge::village::{Point, TILE, WallSpot};

use super::pen::{Xy, between, limited, whole};

/// Half of a tile's width on the plan. Its height is half of its width.
const HALF_TILE: f64 = 64.0;
/// How far beyond the horizon something has shrunk to half its size, and how far it is last seen.
const HALF_SIZE_AT: f64 = 520.0;
const FARTHEST: f64 = 640.0;
const ROOM_SIZE: Xy = (1_100.0, 860.0);
const ROOM_MIDDLE: Xy = (0.0, 130.0);

pub fn on_plan(Point(x, y): Point) -> Xy {
    tiles_on_plan((
        f64::from(x) / f64::from(TILE),
        f64::from(y) / f64::from(TILE),
    ))
}

pub fn tiles_on_plan((x, y): Xy) -> Xy {
    ((x - y) * HALF_TILE, (x + y) * HALF_TILE / 2.0)
}

pub fn off_plan((x, y): Xy) -> Point {
    let length = |units: f64| whole(units / HALF_TILE * f64::from(TILE));
    Point(length(y + x / 2.0), length(y - x / 2.0))
}

pub fn wall_on_plan(WallSpot(along, height): WallSpot) -> Xy {
    let [along, height] =
        [along, height].map(|length| f64::from(length) / f64::from(TILE) * HALF_TILE);
    (along, along.abs() / 2.0 - height)
}

pub fn wall_off_plan((x, y): Xy) -> WallSpot {
    let length = |units: f64| whole(units / HALF_TILE * f64::from(TILE));
    WallSpot(length(x), length(x.abs() / 2.0 - y))
}

/// What covers the right of a wide screen, or the bottom of a tall one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Sheet {
    #[default]
    None,
    Panel,
    /// The camera closes in.
    Dialogue,
    /// The whole room must show.
    Decorating,
}

/// What the camera should be showing.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Subject {
    pub at: Xy,
    pub is_indoors: bool,
    pub sheet: Sheet,
}

/// Where something that stands on the ground is drawn.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Standing {
    pub foot: Xy,
    /// 1 on this side of the horizon.
    pub size: f64,
    pub alpha: f64,
}

/// Its lengths are in the canvas's own pixels.
#[derive(Clone, Debug, PartialEq)]
pub struct Camera {
    pub size: Xy,
    /// Canvas pixels to a CSS pixel.
    pub density: f64,
    /// Pixels to a unit of the plan.
    pub scale: f64,
    /// The scale that it is heading for.
    pub wanted_scale: f64,
    /// What the player has done to the view.
    pub zoom: f64,
    pub pan: Xy,
    /// This point of the plan is at the anchor on the screen.
    centre: Xy,
    anchor: Xy,
    is_indoors: bool,
}

impl Default for Camera {
    fn default() -> Self {
        Self {
            size: (1.0, 1.0),
            density: 1.0,
            scale: 1.0,
            wanted_scale: 1.0,
            zoom: 1.0,
            pan: (0.0, 0.0),
            centre: (0.0, 0.0),
            anchor: (0.0, 0.0),
            is_indoors: false,
        }
    }
}

impl Camera {
    /// Moves this share of the way to where it should be.
    pub fn follow(&mut self, subject: Subject, share: f64) {
        let (width, height) = self.size;
        let sheet_width = (width / 2.0).min(440.0 * self.density);
        let clear = match subject.sheet != Sheet::None {
            true if width > height => (width - sheet_width, height),
            true => (width, height * 0.56),
            false => self.size,
        };
        let usual = limited(width.min(height) / self.density / 1_050.0, 0.5, 0.9) * self.density;
        let closeness = if subject.sheet == Sheet::Dialogue {
            1.25
        } else {
            1.0
        };
        let mut centre = (subject.at.0 + self.pan.0, subject.at.1 + self.pan.1);
        let mut anchor = (
            clear.0 / 2.0,
            clear.1 * if clear.1 < height { 0.8 } else { 0.62 },
        );
        self.wanted_scale = usual * closeness * self.zoom;
        if subject.is_indoors {
            let whole_room = (clear.0 / ROOM_SIZE.0).min(clear.1 / ROOM_SIZE.1);
            let least = if subject.sheet == Sheet::Decorating {
                0.0
            } else {
                usual * closeness
            };
            self.wanted_scale = whole_room.max(least) * self.zoom;
            let hold = |at: f64, middle: f64, room: f64, screen: f64| {
                let slack = (room - screen / self.wanted_scale).max(0.0) / 2.0;
                limited(at, middle - slack, middle + slack)
            };
            centre = (
                hold(centre.0, ROOM_MIDDLE.0, ROOM_SIZE.0, clear.0),
                hold(centre.1 - 60.0, ROOM_MIDDLE.1, ROOM_SIZE.1, clear.1),
            );
            anchor.1 = clear.1 * 0.53;
        }
        let ease = |from: Xy, to: Xy| (between(from.0, to.0, share), between(from.1, to.1, share));
        (self.centre, self.anchor) = (ease(self.centre, centre), ease(self.anchor, anchor));
        self.scale = between(self.scale, self.wanted_scale, share);
        if (self.scale / self.wanted_scale - 1.0).abs() < 0.002 {
            self.scale = self.wanted_scale;
        }
        self.is_indoors = subject.is_indoors;
    }

    /// Drags the picture by so many pixels.
    pub fn drag(&mut self, (x, y): Xy) {
        const REACH: Xy = (2_200.0, 1_200.0);
        let pan = (
            limited(self.pan.0 - x / self.scale, -REACH.0, REACH.0),
            limited(self.pan.1 - y / self.scale, -REACH.1, REACH.1),
        );
        if !self.is_indoors {
            self.centre.0 += pan.0 - self.pan.0;
            self.centre.1 += pan.1 - self.pan.1;
        }
        self.pan = pan;
    }

    pub fn pinch(&mut self, factor: f64) {
        self.zoom = limited(self.zoom * factor, 0.6, 1.7);
    }

    pub fn reset(&mut self) {
        (self.zoom, self.pan) = (1.0, (0.0, 0.0));
    }

    pub fn is_adjusted(&self) -> bool {
        (self.zoom - 1.0).abs() > 0.01 || self.pan != (0.0, 0.0)
    }

    /// Where the plan's own origin is. A whole number, so that pictures are copied pixel for pixel.
    pub fn origin(&self) -> Xy {
        let along = |anchor: f64, centre: f64| (anchor - centre * self.scale).round();
        (
            along(self.anchor.0, self.centre.0),
            along(self.anchor.1, self.centre.1),
        )
    }

    pub fn to_screen(&self, (x, y): Xy) -> Xy {
        let origin = self.origin();
        (origin.0 + x * self.scale, origin.1 + y * self.scale)
    }

    /// A touch on the sky counts as one on the horizon.
    pub fn to_plan(&self, (x, y): Xy) -> Xy {
        let origin = self.origin();
        (
            (x - origin.0) / self.scale,
            (y.max(self.horizon(x)) - origin.1) / self.scale,
        )
    }

    /// It curves down to either side, like the top of a small world.
    pub fn horizon(&self, x: f64) -> f64 {
        let aside = limited(x / self.size.0 - 0.5, -0.7, 0.7);
        if self.is_indoors {
            f64::MIN
        } else {
            self.anchor.1 * 0.4 + aside * aside * self.size.0 * 0.12
        }
    }

    /// `None` if it is too far away to be seen. It may be up to `reach` units wide or high.
    pub fn stand(&self, at: Xy, reach: f64) -> Option<Standing> {
        let (x, y) = self.to_screen(at);
        let beyond = ((self.horizon(x) - y) / self.scale).max(0.0);
        let size = HALF_SIZE_AT / (HALF_SIZE_AT + beyond);
        let x = between(self.size.0 / 2.0, x, size.midpoint(1.0));
        let y = if beyond > 0.0 {
            self.horizon(x) - (1.0 - size) * 30.0 * self.scale
        } else {
            y
        };
        let margin = reach * self.scale * size;
        let is_seen = beyond < FARTHEST
            && (-margin / 2.0..self.size.0 + margin / 2.0).contains(&x)
            && y < self.size.1 + margin;
        is_seen.then_some(Standing {
            foot: (x, y),
            size,
            alpha: limited((FARTHEST - beyond) / 90.0, 0.0, 1.0),
        })
    }
}
