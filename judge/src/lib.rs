//! The rules of every game, and the replay of a record.
//!
//! A [`Game`] is a deterministic state machine over timed inputs, a [`Match`] drives one and keeps
//! its [`Record`], and [`verify`] replays a record of any game. Nothing here reads a clock or does
//! I/O, so the browser and the server reach the same result from the same record.

pub mod alkkagi;
pub mod halli;
pub mod kariba;
pub mod latency;
pub mod queens;
pub mod record;
pub mod turns;

mod bot;
mod catalogue;
mod driver;
mod game;
mod hosted;
mod online;
mod playback;
mod random;
mod seat;
mod simulation;
#[cfg(test)]
mod suite;
mod summary;

pub use bot::{Bot, Bots, Level, Plan, UnknownLevel};
pub use catalogue::{Verified, measures, rulebook, rulebooks, verify};
pub use driver::Match;
pub use game::{Game, Input, LATEST, Millis};
pub use hosted::{Hosted, HostedError, Json, Rulebook};
pub use online::Online;
pub use playback::Playback;
pub use random::Seed;
pub use record::{Record, RecordError};
pub use seat::Seat;
pub use simulation::{Played, Simulation, SimulationError};
pub use summary::{Contest, Histogram, Measure, SeatSummary, Summary};
