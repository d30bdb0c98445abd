//! How long things take. The screen times its animations from these too.

use crate::Millis;

/// The time from the start of the game to the first flip.
pub const DEAL: Millis = 1_200;
/// The time from the start of a flip until its card counts for the bell.
pub const FLIP_SHOWS: Millis = 200;
/// The time from the start of a flip until its card lies flat.
pub const FLIP_LANDS: Millis = 400;
/// How long the bell waits for an earlier touch that has not been delivered yet.
pub const BELL_WINDOW: Millis = 200;
pub const VERDICT: Millis = 1_500;
/// How long the last cards stay up when nobody can flip.
pub const TURNOVER: Millis = 4_000;
/// In a timed game, how long a player may sit on their turn.
pub const STALL: Millis = 10_000;
/// Under gentle rules, how late a ring may be and still cost nothing.
pub const FORGIVEN: Millis = 1_500;
pub const MAX_PACE: Millis = 4_500;
pub const MAX_DELAY: Millis = 3_000;
