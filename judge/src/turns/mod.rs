//! Card games with hidden hands, played in turns.
//!
//! Such a game states its [`Rules`], which know nothing of time. [`Turns`] makes a [`Game`] of
//! them: it shows one deed at a time, asks one seat at a time, and sees to time limits, leaving
//! and the result.
//!
//! [`Game`]: crate::Game

mod bot;
mod circle;
mod game;
mod result;
mod stock;
#[cfg(test)]
pub(crate) mod testing;
mod view;

use std::error::Error;
use std::fmt::Debug;

use serde::Serialize;
use serde::de::DeserializeOwned;

pub(crate) use bot::{Decision, Mind};
pub use circle::Circle;
pub use game::{TIME_LIMITS, Turns};
pub use stock::{Kind, Stock};
pub use view::{Action, Event, Finish, Place, Refusal, View};

use crate::random::Random;
use crate::{Measure, Millis, Seat, StepRange, Steps};

/// How many cards a hand is filled to.
pub const HAND: u8 = 5;
/// No game here seats more.
pub const MOST_SEATS: usize = 5;

/// A plain value that can be stored and sent.
pub trait Data: Clone + Debug + PartialEq + Serialize + DeserializeOwned + Send + Sync {}

impl<T: Clone + Debug + PartialEq + Serialize + DeserializeOwned + Send + Sync> Data for T {}

/// A position, and how it changes. Only this crate can implement it.
pub trait Rules: Clone + Debug + PartialEq + Send + Sync + 'static {
    /// The game's name in records and routes.
    const ID: &'static str;
    /// The latest version of the rules: see [`Game::RULES`](crate::Game::RULES).
    const RULES: u32;
    /// Counters only, which [`count`](Self::count) adds to.
    const MEASURES: &[Measure];
    /// Every seat, in the order in which a room fills them.
    const SEATING: &[Seat];
    const STEPS: StepRange;

    type Config: Data + Copy + Default;
    type Card: Kind + Data + Copy;
    /// What lies open for everyone to see.
    type Board: Data;
    type Move: Data;
    /// One thing that happened, which everyone may know.
    type Deed: Data;
    /// Why a move is against the rules.
    type Foul: Data + Copy + Error;
    #[doc(hidden)]
    type Mind: Mind<Self>;

    /// Deals a game that is to be played under version `rules`.
    fn deal(rules: u32, circle: Circle, config: &Self::Config, random: &mut Random) -> Self;
    fn next(&self) -> Next;
    /// Whether the next step shows or deals cards on which the next choice hangs.
    fn is_in_suspense(&self) -> bool {
        false
    }
    /// Makes the move that [`Next::Choice`] waits for. A foul changes nothing.
    fn play(&mut self, chosen: &Self::Move) -> Result<Self::Deed, Self::Foul>;
    /// Takes the step that [`Next::Step`] announces.
    fn step(&mut self, random: &mut Random) -> Self::Deed;
    /// The seat has left, and at least two others play on.
    fn remove(&mut self, seat: Seat);

    fn head_starts(config: &mut Self::Config) -> &mut Steps;
    /// Seconds for a turn, if there is a limit.
    fn time_limit(config: &Self::Config) -> Option<u16>;
    /// How long the present choice may take, given the limit for a turn.
    fn choice_limit(&self, limit: Millis) -> Millis {
        limit
    }
    /// What is played for a seat whose time has run out.
    fn forced(&self) -> Self::Move;
    /// How long a deed is shown before the game goes on. It is part of every record's timing.
    fn showing_time(deed: &Self::Deed) -> Millis;

    fn board(&self) -> Self::Board;
    fn hand(&self, seat: Seat) -> Vec<Self::Card>;
    fn deck_size(&self) -> usize;
    fn score(&self, seat: Seat) -> u32;
    /// Whether the seat has won by something else than the highest score.
    fn has_reached_goal(&self, _seat: Seat) -> bool {
        false
    }
    /// What a deed adds to whose counters.
    fn count(deed: &Self::Deed) -> Vec<(Seat, &'static str, u32)>;
}

/// What a position is waiting for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Next {
    Choice(Seat),
    /// Something that happens by itself.
    Step,
    Over,
}

/// Takes every step up to the next choice, and says whose that is.
pub(crate) fn run_on<R: Rules>(
    position: &mut R,
    random: &mut Random,
    mut hear: impl FnMut(&R::Deed),
) -> Option<Seat> {
    loop {
        match position.next() {
            Next::Choice(seat) => return Some(seat),
            Next::Step => hear(&position.step(random)),
            Next::Over => return None,
        }
    }
}
