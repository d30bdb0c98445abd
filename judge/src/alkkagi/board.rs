//! Stones and rocks at rest, and where another may go.

use serde::{Deserialize, Serialize};

use super::numbers::{
    BOARD, MOST_ROCKS, MOST_STONES, RADIUS, ROCK_FROM_EDGE, ROCK_HEIGHT, ROCK_WIDTH,
};
use super::{Layout, Play, Point, Refusal};
use crate::Seat;

/// The offset from a rock's centre to a corner.
pub(super) const HALF_ROCK: Point = Point::new(ROCK_WIDTH / 2.0, ROCK_HEIGHT / 2.0);

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Stone {
    pub id: u8,
    pub owner: Seat,
    pub at: Point,
    pub is_reinforcement: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Board {
    pub stones: Vec<Stone>,
    /// The centre of each rock.
    pub rocks: Vec<Point>,
}

impl Stone {
    /// A formation that is not on a board yet, numbered from 0.
    pub fn of_layout(owner: Seat, layout: &Layout) -> impl Iterator<Item = Self> {
        (0..).zip(layout).map(move |(id, &spot)| Self {
            id,
            owner,
            at: spot.into(),
            is_reinforcement: false,
        })
    }
}

impl Board {
    pub fn stone(&self, id: u8) -> Option<&Stone> {
        self.stones.iter().find(|stone| stone.id == id)
    }

    pub fn stones_of(&self, owner: Seat) -> impl Iterator<Item = &Stone> + Clone {
        self.stones.iter().filter(move |stone| stone.owner == owner)
    }

    /// Whether there is room for what the card adds, if it adds anything.
    pub fn check(&self, play: Play) -> Result<(), Refusal> {
        match play {
            Play::Reinforcement(spot) => self.check_stone(spot.into()),
            Play::Rockfall(spot) => self.check_rock(spot.into()),
            _ => Ok(()),
        }
    }

    fn check_stone(&self, at: Point) -> Result<(), Refusal> {
        let mut stones = self.stones.iter();
        let is_blocked = stones.any(|stone| stone.at.distance(at) < 2.0 * RADIUS)
            || self.rocks.iter().any(|&rock| from_rock(rock, at) < RADIUS);
        judge(self.stones.len() >= MOST_STONES, holds(at), is_blocked)
    }

    fn check_rock(&self, at: Point) -> Result<(), Refusal> {
        let fits = |centre: f64, half: f64| {
            (ROCK_FROM_EDGE + half..=BOARD - ROCK_FROM_EDGE - half).contains(&centre)
        };
        let overlaps = |rock: &Point| {
            (rock.x - at.x).abs() < ROCK_WIDTH && (rock.y - at.y).abs() < ROCK_HEIGHT
        };
        let mut stones = self.stones.iter();
        let is_blocked =
            stones.any(|stone| from_rock(at, stone.at) < RADIUS) || self.rocks.iter().any(overlaps);
        let is_inside = fits(at.x, HALF_ROCK.x) && fits(at.y, HALF_ROCK.y);
        judge(self.rocks.len() >= MOST_ROCKS, is_inside, is_blocked)
    }

    /// Gives its id, the lowest that is free.
    pub(super) fn add_stone(&mut self, owner: Seat, at: Point, is_reinforcement: bool) -> u8 {
        let id = (0..u8::MAX).find(|&id| self.stone(id).is_none());
        let id = id.unwrap_or(u8::MAX);
        self.stones.push(Stone {
            id,
            owner,
            at,
            is_reinforcement,
        });
        id
    }
}

fn judge(is_full: bool, is_inside: bool, is_blocked: bool) -> Result<(), Refusal> {
    match (is_full, is_inside, is_blocked) {
        (true, ..) => Err(Refusal::BoardFull),
        (_, false, _) => Err(Refusal::OffTheBoard),
        (.., true) => Err(Refusal::InTheWay),
        _ => Ok(()),
    }
}

/// Whether a stone with this centre stays on the board.
pub(super) fn holds(at: Point) -> bool {
    let bounds = RADIUS..=BOARD - RADIUS;
    bounds.contains(&at.x) && bounds.contains(&at.y)
}

pub(super) fn nearest_on_rock(rock: Point, to: Point) -> Point {
    let (least, most) = (rock - HALF_ROCK, rock + HALF_ROCK);
    Point::new(to.x.max(least.x).min(most.x), to.y.max(least.y).min(most.y))
}

pub(super) fn from_rock(rock: Point, at: Point) -> f64 {
    nearest_on_rock(rock, at).distance(at)
}
