//! What goes into a game of turns, and what comes out.

use serde::{Deserialize, Serialize};

use super::{Rules, TIME_LIMITS};
use crate::{Millis, Seat, Step};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Action<Move> {
    Move(Move),
    FinishNow,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Event<Deed> {
    Did(Deed),
    /// The game now waits for this seat.
    Asked(Seat),
    /// A move is about to be made for this seat.
    TimedOut(Seat),
    Left(Seat),
    Over,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Refusal<Foul> {
    #[error("the game needs at least two of its seats, each once and in order")]
    Seating,
    #[error("a time limit is {} to {} seconds", TIME_LIMITS.start(), TIME_LIMITS.end())]
    TimeLimit,
    #[error("a head start is larger than this game allows")]
    HeadStart,
    #[error("the game is over")]
    GameOver,
    #[error("nobody is playing in that seat")]
    NotPlaying,
    #[error("it is not this seat's turn")]
    NotYourTurn,
    #[error("the last move is still being shown")]
    TooSoon,
    #[error("{0}")]
    Foul(Foul),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Finish {
    ByTheRules,
    /// Someone asked to finish now, or nobody has moved for many turns.
    Called,
    /// The others left.
    OneLeft,
}

/// All that a screen needs: it keeps nothing of the game from one view to the next.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(bound = "")]
pub struct View<R: Rules> {
    /// Whose view it is. `None` is the table's or a spectator's, which has no hand.
    pub seat: Option<Seat>,
    pub hand: Vec<R::Card>,
    pub board: R::Board,
    pub deck: usize,
    /// The seats that began the game, clockwise.
    pub places: Vec<Place>,
    /// Who may move now. Nobody may while a deed is being shown.
    pub asked: Option<Seat>,
    /// Who may move now, or else will be the next to.
    pub next: Option<Seat>,
    /// Who was asked last, and so whose move is being shown.
    pub actor: Option<Seat>,
    /// When the asked seat's time began and when it ends, if there is a limit.
    pub limit: Option<(Millis, Millis)>,
    /// How many events there have been.
    pub step: u32,
    /// The latest few, oldest first, but for [`Event::Asked`].
    pub log: Vec<Event<R::Deed>>,
    pub finish: Option<Finish>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Place {
    pub seat: Seat,
    /// How many it holds.
    pub cards: usize,
    pub score: u32,
    pub has_left: bool,
    #[serde(default)]
    pub head_start: Step,
    /// The seat's rank, once the game is over.
    pub rank: Option<u8>,
}

impl<R: Rules> View<R> {
    pub fn place(&self, seat: Seat) -> Option<&Place> {
        self.places.iter().find(|place| place.seat == seat)
    }

    /// The deed that is being shown just now.
    pub fn showing(&self) -> Option<&R::Deed> {
        match self.log.last() {
            Some(Event::Did(deed)) if self.asked.is_none() && self.finish.is_none() => Some(deed),
            _ => None,
        }
    }

    pub fn winners(&self) -> impl Iterator<Item = Seat> {
        let winners = self.places.iter().filter(|place| place.rank == Some(1));
        winners.map(|place| place.seat)
    }
}
