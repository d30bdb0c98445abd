//! Halli Galli: turn up cards, and ring first when exactly five of one character show.
//!
//! `docs/halli-galli.md` has the rules in words.

mod action;
mod bell;
mod card;
mod config;
mod deck;
mod ending;
mod flip;
mod game;
mod player;
mod schedule;
#[cfg(test)]
mod tests;
pub mod timing;
mod verdict;
mod view;

pub use action::{Action, Event, Refusal};
pub use card::{Card, Sum, sums};
pub use config::{Config, Ending, SEATS};
pub use deck::Deck;
pub use ending::{Finish, Outcome, REACTION_MS, RIGHT_RINGS, Standing, WRONG_RINGS};
pub use game::Halli;
pub use verdict::{Pile, RaceEntry, Transfer, Verdict};
pub use view::{Phase, SeatView, Turning, View, Wait};
