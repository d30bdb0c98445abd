//! Walking: by steering, or along a path that leads through doors.

use pathfinding::directed::astar::astar;
use serde::{Deserialize, Serialize};

use super::map::{self, Ground, Terrain};
use super::places::DOOR_MAT;
use super::space::{Point, Position, TILE, Tile};

/// A path is kept while whatever it leads to stays this close to its end.
const STRAYING: i32 = 3 * TILE;

/// Someone who walks.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Body {
    pub position: Position,
    pub facing: Point,
    /// The corners still to turn, last one first.
    path: Vec<Tile>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Progress {
    Walking,
    Arrived,
    NoWay,
}

impl Body {
    pub fn at(position: Position) -> Self {
        Self {
            position,
            facing: Point(1, 0),
            path: Vec::new(),
        }
    }

    pub fn forget_path(&mut self) {
        self.path.clear();
    }

    pub fn face(&mut self, point: Point) {
        self.facing = self.position.point.to(point);
    }

    /// Takes one step in a direction, sliding along whatever is in the way.
    pub fn steer(&mut self, direction: Point, speed: i32, terrain: Terrain) {
        let (Position { room, point }, way) = (self.position, direction.with_length(speed));
        let is_free = |way| terrain.is_free(room, point.plus(way).tile());
        let (along_x, along_y) = (Point(way.0, 0), Point(0, way.1));
        let is_open = is_free(way) && (is_free(along_x) || is_free(along_y));
        let slides = [along_x, along_y].into_iter().filter(|&way| is_free(way));
        let slide = || slides.max_by_key(|way| way.squared());
        let way = is_open.then_some(way).or_else(slide);
        self.position.point = point.plus(way.unwrap_or_default());
        self.facing = direction;
        self.forget_path();
    }

    /// Takes one step towards the middle of the goal's tile, or the nearest that is free.
    pub fn head_for(&mut self, goal: Position, speed: i32, terrain: Terrain) -> Progress {
        let Position { room, point } = self.position;
        let end = match (room, goal.room) {
            _ if room == goal.room => goal.point.tile(),
            (None, Some(building)) => building.doorstep(),
            _ => DOOR_MAT,
        };
        if point == end.centre() {
            self.forget_path();
            if room == goal.room {
                return Progress::Arrived;
            }
            self.pass_door(goal);
            return Progress::Walking;
        }
        let is_near = |last: &Tile| last.centre().to(end.centre()).is_within(STRAYING);
        if !self.path.first().is_some_and(is_near) {
            let Some(path) = find_path(self.position, end, terrain) else {
                return Progress::NoWay;
            };
            self.path = path;
        }
        self.follow_path(speed);
        Progress::Walking
    }

    /// Leaves the room, or else enters the goal's.
    pub fn pass_door(&mut self, goal: Position) {
        (self.position, self.facing) = match self.position.room {
            Some(room) => (room.doorstep().outdoors(), Point(0, 1)),
            None => (DOOR_MAT.within(goal.room), Point(0, -1)),
        };
        self.forget_path();
    }

    /// If that gets them there, it gives how much of the distance is left.
    pub(super) fn walk_towards(&mut self, point: Point, distance: i32) -> Option<i32> {
        let way = self.position.point.to(point);
        if way != Point::default() {
            self.facing = way;
        }
        if !way.is_within(distance) {
            self.position.point = self.position.point.plus(way.with_length(distance));
            return None;
        }
        self.position.point = point;
        Some(distance - i32::try_from(way.squared().isqrt()).unwrap_or(distance))
    }

    fn follow_path(&mut self, mut distance: i32) -> Option<()> {
        loop {
            distance = self.walk_towards(self.path.last()?.centre(), distance)?;
            self.path.pop();
        }
    }
}

/// The corners of the best path, last one first. It prefers roads, and cuts no corner.
fn find_path(from: Position, to: Tile, terrain: Terrain) -> Option<Vec<Tile>> {
    const WAYS: [(i16, i16); 8] = [
        (1, 0),
        (0, 1),
        (-1, 0),
        (0, -1),
        (1, 1),
        (-1, 1),
        (-1, -1),
        (1, -1),
    ];
    const STRAIGHT: u32 = 10;
    const SLANTED: u32 = 15;
    const OFF_ROAD: u32 = 5;

    let is_free = move |tile| terrain.is_free(from.room, tile);
    let to = if is_free(to) {
        to
    } else {
        terrain.nearest_free(from.room, to.centre())?
    };
    let neighbours = |&tile: &Tile| {
        WAYS.into_iter().filter_map(move |(x, y)| {
            let (next, is_straight) = (tile.moved(x, y), x == 0 || y == 0);
            let is_open = is_straight || is_free(tile.moved(x, 0)) && is_free(tile.moved(0, y));
            let is_grass = from.room.is_none() && map::ground(next) == Some(Ground::Grass);
            let length = if is_straight { STRAIGHT } else { SLANTED };
            (is_open && is_free(next)).then_some((next, length + OFF_ROAD * u32::from(is_grass)))
        })
    };
    let estimate = |tile: &Tile| {
        let [x, y] = [tile.0.abs_diff(to.0), tile.1.abs_diff(to.1)].map(u32::from);
        STRAIGHT * x.max(y) + (SLANTED - STRAIGHT) * x.min(y)
    };
    let (tiles, _) = astar(&from.point.tile(), neighbours, estimate, |&tile| tile == to)?;
    let way = |from: Tile, to: Tile| from.centre().to(to.centre());
    let bends = tiles.windows(3).rev();
    let bends = bends.filter(|three| way(three[0], three[1]) != way(three[1], three[2]));
    Some(
        [to].into_iter()
            .chain(bends.map(|three| three[1]))
            .collect(),
    )
}
