//! Every number of the rules. Lengths are in the board's units, and speeds in units a second.

use crate::Millis;

/// The side of the board. `x` runs to seat 1's right, and `y` toward seat 1.
pub const BOARD: f64 = 600.0;
pub const RADIUS: f64 = 14.0;
pub const STONES: usize = 7;
/// In a formation: how near a centre may be to the middle line, and to another.
pub const FROM_MIDDLE: f64 = 19.0;
pub const APART: f64 = 33.0;

/// A finger this near a stone has hold of it.
pub const GRAB_RADIUS: f64 = 20.0;
/// A slower stone stops.
pub const SLOWEST: f64 = 12.0;
pub const FASTEST: f64 = 900.0;
pub const STEP: Millis = 16;
/// The share of its speed that a stone loses, each second.
pub const FRICTION: f64 = 1.8;
pub const RESTITUTION: f64 = 0.86;
pub const LONGEST_SLIDE: Millis = 6_000;

pub const ROCK_WIDTH: f64 = 100.0;
pub const ROCK_HEIGHT: f64 = 50.0;
pub const ROCK_FROM_EDGE: f64 = 5.0;
pub const SHOCK_REACH: f64 = 4.0 * RADIUS;
pub const SHOCK_SPEED: f64 = 200.0;
pub const AGILE_SHOTS: u8 = 2;
/// How many cards the first player and the second are dealt, and keep.
pub const DEALT: [usize; 2] = [2, 3];
pub const KEPT: [usize; 2] = [1, 2];

pub const TOSS_TIME: Millis = 2_800;
pub const REVEAL_TIME: Millis = 5_000;
pub const CHOOSING_TIME: Millis = 15_000;
pub const TURN_TIME: Millis = 30_000;
/// The wait after the last stone rests, for one that is still falling.
pub const SETTLING_TIME: Millis = 400;
/// A player who runs out of time on this many turns in a row loses.
pub const TIME_OUTS: u8 = 3;
/// After this many turns in a row with no stone lost, the stones are counted.
pub const QUIET_TURNS: u8 = 30;

/// The most stones and rocks on a board. Only practice can reach either.
pub const MOST_STONES: usize = 40;
pub const MOST_ROCKS: usize = 8;
