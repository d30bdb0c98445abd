use serde::{Deserialize, Serialize};

use super::config::MINUTES;
use super::deck::{CHARACTERS, MAX_COPIES};
use super::timing::{MAX_DELAY, MAX_PACE};
use super::{Card, Verdict};
use crate::latency::MAX_ALLOWANCE;
use crate::{Millis, Seat};

/// `at` is when the finger acted, which may be before the input reached the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Action {
    Flip {
        at: Millis,
    },
    Ring {
        at: Millis,
    },
    FinishNow,
    /// A flip from another device, which counts from its arrival.
    FlipNow,
    /// A touch on another device, this long `after` it painted the card that showed at `reveal`.
    RingSeen {
        reveal: Millis,
        after: Millis,
    },
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Event {
    TurnOpened(Seat),
    Flipped(Seat),
    /// A touch stamped before this seat's flip was delivered after it.
    FlipTakenBack(Seat),
    Shown(Seat, Card),
    Landed(Seat),
    /// The first touch, which opens the bell window.
    Rang(Seat),
    /// A touch long enough after the first to be heard apart, as happens with head starts.
    RangToo(Seat),
    Judged(Verdict),
    /// Under gentle rules, this seat had no cards and was given some.
    Helped(Seat),
    WentOut(Seat),
    /// Nobody could flip, so the face-up piles became face-down piles.
    TurnedOver,
    Over,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Refusal {
    #[error("the game needs two to four of the seats 1 to 4, each once and in order")]
    Seating,
    #[error("the pace must be at most {MAX_PACE} ms")]
    Pace,
    #[error("a seat's delay must be at most {MAX_DELAY} ms")]
    Delay,
    #[error("a timed game lasts {} to {} minutes", MINUTES.start(), MINUTES.end())]
    Minutes,
    #[error(
        "a deck has {} to {} characters and at most {MAX_COPIES} copies of a card",
        CHARACTERS.start(),
        CHARACTERS.end()
    )]
    DeckNumbers,
    #[error("the deck has fewer cards than there are players")]
    DeckTooSmall,
    #[error("the cards that can show never add up to the target")]
    TargetOutOfReach,
    #[error("gentle rules need a timed ending, since nobody goes out")]
    GentleNeedsTime,

    #[error("the game is over")]
    GameOver,
    #[error("nobody is playing in that seat")]
    NotPlaying,
    #[error("the action is stamped later than it arrived")]
    StampedAhead,
    #[error("a seat's allowance must be at most {MAX_ALLOWANCE} ms")]
    Allowance,
    #[error("it is another seat's turn to flip")]
    NotYourTurn,
    #[error("it is too soon to flip")]
    TooSoon,
    #[error("the bell rang before this flip")]
    BellRang,
    #[error("the bell is not live")]
    BellNotLive,
    #[error("the cards had changed by the time of this touch")]
    CardsChanged,
    #[error("this seat has already touched the bell")]
    AlreadyRang,
    #[error("under gentle rules, a ring that is only late does not count")]
    Forgiven,
}
