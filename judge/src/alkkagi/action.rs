//! What goes into a match, and what it says back.

use serde::{Deserialize, Serialize};

use super::numbers::{FASTEST, SLOWEST};
use super::{Layout, Point, Spot};
use crate::Seat;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Action {
    Place(Layout),
    Keep(Vec<Card>),
    Play(Play),
    Shoot { stone: u8, velocity: Velocity },
    FinishNow,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Card {
    Reinforcement,
    Rockfall,
    Invincible,
    Shockwave,
    Agile,
}

impl Card {
    pub const ALL: [Self; 5] = [
        Self::Reinforcement,
        Self::Rockfall,
        Self::Invincible,
        Self::Shockwave,
        Self::Agile,
    ];

    /// The spot counts only for a card that needs one.
    pub fn played_at(self, spot: Spot) -> Play {
        match self {
            Self::Reinforcement => Play::Reinforcement(spot),
            Self::Rockfall => Play::Rockfall(spot),
            Self::Invincible => Play::Invincible,
            Self::Shockwave => Play::Shockwave,
            Self::Agile => Play::Agile,
        }
    }
}

/// A card, with the centre of whatever it adds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Play {
    Reinforcement(Spot),
    Rockfall(Spot),
    Invincible,
    Shockwave,
    Agile,
}

impl Play {
    pub fn spot(self) -> Option<Spot> {
        match self {
            Self::Reinforcement(spot) | Self::Rockfall(spot) => Some(spot),
            _ => None,
        }
    }

    pub fn card(self) -> Card {
        match self {
            Self::Reinforcement(_) => Card::Reinforcement,
            Self::Rockfall(_) => Card::Rockfall,
            Self::Invincible => Card::Invincible,
            Self::Shockwave => Card::Shockwave,
            Self::Agile => Card::Agile,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Velocity(pub i32, pub i32);

impl Velocity {
    /// A legal one for any direction but none. `power` runs from 0 to 1.
    #[expect(
        clippy::cast_possible_truncation,
        reason = "toward zero, to stay legal"
    )]
    pub fn toward(direction: Point, power: f64) -> Self {
        // Each part may lose nearly 1.
        let exact = direction.with_length((power * FASTEST).clamp(SLOWEST + 2.0, FASTEST));
        Self(exact.x as i32, exact.y as i32)
    }

    pub fn is_legal(self) -> bool {
        (SLOWEST..=FASTEST).contains(&Point::from(self).length())
    }
}

impl From<Velocity> for Point {
    fn from(Velocity(x, y): Velocity) -> Self {
        Self::new(x.into(), y.into())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Event {
    /// The toss is over, and placing begins.
    Tossed,
    Placed(Seat),
    Revealed,
    Dealt,
    Kept(Seat),
    /// This seat may shoot.
    Asked(Seat),
    Played(Seat, Card),
    Shot(Seat),
    /// The stones have stopped, and this many of each side fell.
    Rested {
        shooter: Seat,
        theirs: u8,
        own: u8,
    },
    TimedOut(Seat),
    Over,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Refusal {
    #[error("the game is for seats 1 and 3")]
    Seating,
    #[error("a head start is larger than this game allows")]
    HeadStart,
    #[error("the game is over")]
    GameOver,
    #[error("nobody is playing in that seat")]
    NotPlaying,
    #[error("that cannot be done at this stage")]
    NotNow,
    #[error("it is not this seat's turn")]
    NotYourTurn,
    #[error("that is too near the edge")]
    OffTheBoard,
    #[error("a formation stays on its own half")]
    NotYourHalf,
    #[error("that is too near a stone or a rock")]
    InTheWay,
    #[error("the board has no room for more")]
    BoardFull,
    #[error("those are not the cards that this seat may keep")]
    WrongCards,
    #[error("this seat does not hold that card")]
    NotInHand,
    #[error("only one card is played in a turn, before shooting")]
    OneCard,
    #[error("this seat has no such stone")]
    NotYourStone,
    #[error("a reinforcement cannot be shot in the turn that it came")]
    JustArrived,
    #[error("a shot's speed is {SLOWEST} to {FASTEST}")]
    Speed,
}
