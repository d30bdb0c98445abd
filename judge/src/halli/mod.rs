//! Halli Galli: turn up cards, and ring first when exactly five of one character show.
//!
//! `docs/halli-galli.md` has the rules in words.

pub mod design;
pub mod drill;
pub mod head_start;

mod action;
mod bell;
mod bot;
mod card;
mod config;
mod deck;
mod ending;
mod flip;
mod game;
mod gentle;
mod player;
mod remote;
mod schedule;
mod stickers;
#[cfg(test)]
mod tests;
pub mod timing;
mod verdict;
mod view;

pub use action::{Action, Event, Refusal};
pub use bot::typical_time;
pub use card::{Card, Sum, sums};
pub use config::{Config, Ending, SEATS};
pub use deck::{CHARACTERS, Deck, MAX_COPIES};
pub use ending::{Finish, Outcome, REACTION_MS, RIGHT_RINGS, Standing, WRONG_RINGS};
pub use game::Halli;
pub use verdict::{Pile, RaceEntry, Transfer, Verdict};
pub use view::{Phase, SeatView, Turning, View, Wait};
