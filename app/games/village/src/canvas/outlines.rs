//! The edges of the roads, the water and the paving, traced from the map.

use std::sync::LazyLock;

use judge::village::Tile;
use judge::village::map::{self, Ground, HEIGHT, WIDTH};

use super::camera::tiles_on_plan;
use super::pen::{Pen, Xy, scatter};

/// How many tiles of country are drawn round the map.
pub const MARGIN: i16 = 16;

/// Closed loops on the plan. One that runs the other way round is a hole.
pub struct Outline(Vec<Vec<Xy>>);

pub static ROADS: LazyLock<Outline> =
    LazyLock::new(|| Outline::of(&[Ground::Road, Ground::Paving]));
pub static PAVING: LazyLock<Outline> = LazyLock::new(|| Outline::of(&[Ground::Paving]));
pub static WATER: LazyLock<Outline> =
    LazyLock::new(|| Outline::of(&[Ground::Water, Ground::Bridge]));
pub static SHORE: LazyLock<Outline> =
    LazyLock::new(|| Outline::of(&[Ground::Sand, Ground::Water, Ground::Bridge]));

pub fn all_tiles() -> impl Iterator<Item = Tile> {
    (-MARGIN..HEIGHT + MARGIN).flat_map(|y| (-MARGIN..WIDTH + MARGIN).map(move |x| Tile(x, y)))
}

/// The river and the road through the gate run on beyond the map.
pub fn ground_at(Tile(x, y): Tile) -> Ground {
    let is_drawn = (-MARGIN..HEIGHT + MARGIN).contains(&y);
    let ground = map::ground(Tile(x, y.clamp(0, HEIGHT - 1))).filter(|_| is_drawn);
    ground.unwrap_or(Ground::Grass)
}

impl Outline {
    fn of(kinds: &[Ground]) -> Self {
        let is_inside = |tile| kinds.contains(&ground_at(tile));
        let mut edges = Vec::new();
        for tile in all_tiles().filter(|&tile| is_inside(tile)) {
            let corners = [(0, 0), (1, 0), (1, 1), (0, 1), (0, 0)].map(|(x, y)| tile.moved(x, y));
            for (side, (x, y)) in [(0, -1), (1, 0), (0, 1), (-1, 0)].into_iter().enumerate() {
                if !is_inside(tile.moved(x, y)) {
                    edges.push((corners[side], corners[side + 1]));
                }
            }
        }
        let mut loops = Vec::new();
        while let Some(&(mut corner, _)) = edges.first() {
            let mut points = Vec::new();
            while let Some(next) = edges.iter().position(|&(from, _)| from == corner) {
                let (from, to) = edges.swap_remove(next);
                points.push(wobbly_middle(from, to));
                corner = to;
            }
            loops.push(points);
        }
        Self(loops)
    }

    /// Makes it the pen's path.
    pub fn trace(&self, pen: &Pen) {
        pen.begin();
        for points in &self.0 {
            pen.curve_round(points);
        }
    }
}

/// A little off the true middle, so that no edge looks ruled.
fn wobbly_middle(from: Tile, to: Tile) -> Xy {
    let (x, y) = (i32::from(from.0 + to.0), i32::from(from.1 + to.1));
    let wobble = |salt| (scatter(x + salt, y) - 0.5) * 0.2;
    tiles_on_plan((
        f64::from(x) / 2.0 + wobble(0),
        f64::from(y) / 2.0 + wobble(999),
    ))
}
