//! What anyone at the table may know.

use serde::{Deserialize, Serialize};

use super::game::Stage;
use super::{Card, Halli, Outcome, Verdict};
use crate::{Millis, Seat};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct View {
    pub phase: Phase,
    /// The seats that began the game, clockwise.
    pub seats: Vec<SeatView>,
    /// When time is up, in a timed game.
    pub ends_at: Option<Millis>,
    /// While the window is open, whose bell is lit. A slowed seat's waits for its rank.
    pub lit: Option<Seat>,
    /// When the newest of the face-up cards showed or, in mid-flip, will show.
    pub reveal: Option<Millis>,
    /// The total that the bell is for.
    pub target: u8,
    pub is_gentle: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Phase {
    Deal,
    Play,
    /// The window is open, and `leader` has the best touch so far.
    Bell {
        leader: Seat,
    },
    Verdict(Verdict),
    Over(Outcome),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[expect(clippy::struct_excessive_bools, reason = "they are independent")]
pub struct SeatView {
    pub seat: Seat,
    pub down: usize,
    /// A card in mid-flip counts as face up.
    pub up: usize,
    /// The card that counts for the bell.
    pub top: Option<Card>,
    pub turning: Option<Turning>,
    pub may_flip: bool,
    /// The wait of a seat that is next but may not flip yet.
    pub wait: Option<Wait>,
    /// Has touched the bell, in the open window or in the ring whose verdict shows.
    pub has_touched: bool,
    pub is_out: bool,
    /// Asked to leave, and is waiting for the bell to be settled.
    pub is_leaving: bool,
    /// How much its touches are slowed.
    #[serde(default)]
    pub delay: Millis,
}

/// A card between the start of its flip and its landing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Turning {
    pub card: Card,
    pub beneath: Option<Card>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Wait {
    pub since: Millis,
    pub until: Millis,
}

impl View {
    pub fn seat(&self, seat: Seat) -> Option<&SeatView> {
        self.seats.iter().find(|view| view.seat == seat)
    }

    pub fn shows_target(&self) -> bool {
        let sums = super::sums(self.seats.iter().filter_map(|seat| seat.top), self.target);
        sums.iter().any(|sum| sum.on_target)
    }

    pub fn verdict(&self) -> Option<&Verdict> {
        match &self.phase {
            Phase::Verdict(verdict) => Some(verdict),
            _ => None,
        }
    }

    pub fn outcome(&self) -> Option<&Outcome> {
        match &self.phase {
            Phase::Over(outcome) => Some(outcome),
            _ => None,
        }
    }
}

impl Halli {
    pub(super) fn table_view(&self) -> View {
        let phase = match &self.stage {
            Stage::Deal => Phase::Deal,
            Stage::Play => Phase::Play,
            Stage::Bell(window) => Phase::Bell {
                leader: self.players[window.leader().player].seat,
            },
            Stage::Verdict { verdict, .. } => Phase::Verdict(verdict.clone()),
            Stage::Over(finish) => Phase::Over(self.outcome(*finish)),
        };
        let seats = (0..self.players.len()).map(|player| self.seat_view(player));
        View {
            phase,
            seats: seats.collect(),
            ends_at: self.config.ends_at(),
            lit: match &self.stage {
                Stage::Bell(window) if window.leader().rank <= self.now => {
                    Some(self.players[window.leader().player].seat)
                }
                _ => None,
            },
            reveal: self.last_reveal_before(Millis::MAX),
            target: self.config.target,
            is_gentle: self.config.gentle,
        }
    }

    fn seat_view(&self, index: usize) -> SeatView {
        let player = &self.players[index];
        let is_next = self.stage == Stage::Play && self.next_flipper() == Some(index);
        let own_flip = self.flip.filter(|flip| flip.player == index);
        let turning = own_flip.zip(player.up.last()).map(|(flip, up)| Turning {
            card: up.card,
            beneath: player.showing_at(flip.began),
        });
        SeatView {
            seat: player.seat,
            down: player.down.len(),
            up: player.up.len(),
            top: player.showing_at(self.now),
            turning,
            may_flip: is_next && self.turn.is_open,
            wait: (is_next && !self.turn.is_open).then_some(Wait {
                since: self.turn.since,
                until: self.turn.opens_at,
            }),
            has_touched: match &self.stage {
                Stage::Bell(window) => window.touches().iter().any(|touch| touch.player == index),
                Stage::Verdict { verdict, .. } => {
                    verdict.race.iter().any(|entry| entry.seat == player.seat)
                }
                _ => false,
            },
            is_out: !player.is_in(),
            is_leaving: player.leaving && player.is_in(),
            delay: self.config.delays[player.seat.index()],
        }
    }
}
