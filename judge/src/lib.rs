//! The rules of every game, and the replay of a record.
//!
//! ```
//! use judge::kariba::{Config, Kariba};
//! use judge::record::{Occupant, RecordId};
//! use judge::{Bots, LATEST, Level, Match, Record, Seat, Seed};
//!
//! // Two bots play a game of Kariba to its end.
//! let seats = [Seat(1), Seat(2)].map(|seat| Occupant::bot(seat, Level::Easy));
//! let record = Record::new(RecordId([0; 16]), 0, seats.into(), Config::default(), Seed::from(7));
//! let mut playing = Match::<Kariba>::replay(record)?;
//! Bots::of(&playing).advance(&mut playing, LATEST, &mut Vec::new());
//!
//! // The record alone is enough to work out who won.
//! let verified = judge::verify(&playing.record().to_json()?)?;
//! assert_eq!(verified.game, "kariba");
//! assert!(!verified.summary.winners().is_empty());
//! # Ok::<(), judge::RecordError>(())
//! ```
//!
//! A [`Game`] is a deterministic state machine over timed inputs, a [`Match`] drives one and keeps
//! its [`Record`], and [`verify`] replays a record of any game. Nothing here reads a clock or does
//! I/O, so the browser and the server reach the same result from the same record.

pub mod alkkagi;
pub mod bureau;
pub mod halli;
pub mod kariba;
pub mod latency;
pub mod peak;
pub mod people;
pub mod queens;
pub mod record;
pub mod stickers;
pub mod turns;
pub mod village;

mod bot;
mod catalogue;
#[cfg(test)]
mod climb;
mod driver;
mod game;
mod head_start;
mod hosted;
mod listed;
mod online;
mod playback;
mod random;
mod seat;
mod simulation;
#[cfg(test)]
mod suite;
mod summary;
mod verify;

pub use bot::{Bot, Bots, Level, Plan, UnknownLevel};
pub use catalogue::{GameVisitor, Listing, games, measures, rulebook, rulebooks, visit_games};
pub use driver::Match;
pub use game::{Game, Input, LATEST, Millis};
pub use head_start::{Difficulty, Step, StepRange, Steps};
pub use hosted::{Hosted, HostedError, Json, Rulebook};
pub use online::Online;
pub use playback::Playback;
pub use random::Seed;
pub use record::{Record, RecordError};
pub use seat::Seat;
pub use simulation::{Played, Simulated, Simulation, SimulationError};
pub use summary::{Contest, Histogram, Measure, PartyResult, SeatSummary, Summary};
pub use verify::{Verified, verify};
