//! What a screen or a bot may know.

use serde::{Deserialize, Serialize};

use super::numbers::KEPT;
use super::{Board, Card, Refusal, Shot, Velocity};
use crate::{Millis, Seat, Step};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Stage {
    Toss,
    Placing,
    Reveal,
    Choosing,
    Aiming,
    Sliding(Shot),
    Over(Ending),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ending {
    /// Who won, or `None` for a draw.
    pub winner: Option<Seat>,
    pub reason: Reason,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Reason {
    NoStones,
    TimeOuts,
    GaveUp,
    /// No stone had fallen for too long, so they were counted.
    Quiet,
    /// Someone asked to finish now, so they were counted.
    Called,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Turn {
    pub seat: Seat,
    pub card: Option<Card>,
    pub shots_taken: u8,
    /// The stone that its reinforcement added.
    pub newcomer: Option<u8>,
    /// The other seat, if its stones do not move in this turn.
    pub invincible: Option<Seat>,
    /// How many turns in a row before this one passed with no stone lost.
    pub quiet_before: u8,
    pub has_lost_a_stone: bool,
}

/// What everyone knows of one player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Side {
    pub seat: Seat,
    /// Whether the game is waiting for it.
    pub is_awaited: bool,
    /// How many it holds.
    pub cards: usize,
    /// How many turns in a row this player has run out of time.
    pub time_outs: u8,
    #[serde(default)]
    pub head_start: Step,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct View {
    /// Whose view it is. `None` is the table's or a spectator's.
    pub seat: Option<Seat>,
    pub stage: Stage,
    /// When the stage began, and when it ends, if it does by itself.
    pub since: Millis,
    pub until: Option<Millis>,
    pub first: Seat,
    /// The board at rest: during a slide, as before the shot; until the reveal, only one's own
    /// stones.
    pub board: Board,
    pub sides: [Side; 2],
    /// The turn under way or, before the first, that turn as it will begin.
    pub turn: Turn,
    /// The cards to choose from, until one has chosen.
    pub dealt: Vec<Card>,
    pub hand: Vec<Card>,
    /// How many events there have been.
    pub step: u32,
}

impl Turn {
    pub fn may_play_a_card(&self) -> bool {
        self.card.is_none() && self.shots_taken == 0
    }

    pub fn check_stone(&self, board: &Board, stone: u8) -> Result<(), Refusal> {
        if board
            .stone(stone)
            .is_none_or(|stone| stone.owner != self.seat)
        {
            Err(Refusal::NotYourStone)
        } else if self.newcomer == Some(stone) {
            Err(Refusal::JustArrived)
        } else {
            Ok(())
        }
    }

    /// What shooting this stone now would set going.
    pub fn shot(&self, stone: u8, velocity: Velocity) -> Shot {
        Shot {
            stone,
            velocity,
            has_shockwave: self.card == Some(Card::Shockwave),
            invincible: self.invincible,
        }
    }
}

impl View {
    pub fn side(&self, seat: Seat) -> Side {
        self.sides[usize::from(self.sides[0].seat != seat)]
    }

    pub fn cards_to_keep(&self, seat: Seat) -> usize {
        KEPT[usize::from(seat != self.first)]
    }

    pub fn ending(&self) -> Option<Ending> {
        match self.stage {
            Stage::Over(ending) => Some(ending),
            _ => None,
        }
    }

    /// The winner, or both seats after a draw.
    pub fn winners(&self) -> impl Iterator<Item = Seat> + use<> {
        let (ending, seats) = (self.ending(), self.sides.map(|side| side.seat));
        let has_won =
            move |&seat: &Seat| ending.is_some_and(|ending| ending.winner.unwrap_or(seat) == seat);
        seats.into_iter().filter(has_won)
    }
}
