use serde::{Deserialize, Serialize};

use super::Animal;
use crate::{Seat, Steps};

/// How many games a match has.
pub const MATCH_GAMES: u8 = 3;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Config {
    /// Three games, with the totals added.
    #[serde(rename = "match")]
    pub is_match: bool,
    /// Three cards lie face up, to refill from.
    #[serde(rename = "expert")]
    pub is_expert: bool,
    /// Seconds for a turn.
    pub time_limit: Option<u16>,
    /// Each step is some cards that count as taken already.
    #[serde(skip_serializing_if = "Steps::are_none")]
    pub head_starts: Steps,
}

impl Config {
    pub(super) fn games(self) -> u8 {
        if self.is_match { MATCH_GAMES } else { 1 }
    }

    /// How many cards one step of head start is worth. With more players, each takes fewer.
    pub fn cards_in_a_step(self, players: usize) -> u32 {
        let in_a_game = match players {
            ..=2 => 8,
            3 => 5,
            _ => 4,
        };
        in_a_game * u32::from(self.games())
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Move {
    Play(Vec<Animal>),
    /// One card of a refill, under the expert rules.
    Draw(Source),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Source {
    Deck,
    /// One of the face-up cards, counted from 0.
    Open(u8),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Deed {
    Played {
        seat: Seat,
        animal: Animal,
        count: u8,
    },
    Chased {
        hunter: Animal,
        prey: Animal,
    },
    Took {
        seat: Seat,
        animal: Animal,
        count: u8,
    },
    Drew {
        seat: Seat,
        count: u8,
    },
    /// A seat took one of the face-up cards.
    Picked {
        seat: Seat,
        place: u8,
        animal: Animal,
    },
    /// A face-up card was replaced.
    TurnedUp {
        place: u8,
    },
    /// This game of a match, counted from 1, has ended, and another follows.
    Ended(u8),
    Dealt(u8),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Foul {
    #[error("a play needs at least one card")]
    NoCards,
    #[error("a play is of one kind of animal")]
    TwoKinds,
    #[error("the hand does not hold those cards")]
    NotInHand,
    #[error("the hand must be refilled first")]
    MustDraw,
    #[error("cards must be played first")]
    MustPlay,
    #[error("there is no card to draw there")]
    NothingThere,
}
