//! Turns, flips, and turning the piles over when nobody can flip.

use super::game::Stage;
use super::player::FaceUp;
use super::{Event, Finish, Halli, Refusal, timing};
use crate::Millis;

/// After this many turnovers with no ring between them, nobody is playing any more.
const MAX_IDLE_TURNOVERS: u8 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Turn {
    /// The turn belongs to the first player from here on who has a face-down card.
    pub from: usize,
    /// When the last card showed, or the last verdict or turnover ended.
    pub since: Millis,
    pub opens_at: Millis,
    pub is_open: bool,
}

impl Turn {
    pub fn new(from: usize, since: Millis, wait: Millis) -> Self {
        Self {
            from,
            since,
            opens_at: since + wait,
            is_open: false,
        }
    }
}

/// The card that is in the air.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Flip {
    pub player: usize,
    /// When the finger committed it, which orders it among touches of the bell.
    pub stamp: Millis,
    /// When it arrived. The screen cannot start turning the card any sooner.
    pub began: Millis,
    pub has_shown: bool,
    turn_before: Turn,
}

impl Halli {
    pub(super) fn next_flipper(&self) -> Option<usize> {
        self.clockwise_from(self.turn.from)
            .find(|&player| !self.players[player].down.is_empty())
    }

    pub(super) fn try_flip(
        &mut self,
        now: Millis,
        player: usize,
        stamp: Millis,
        out: &mut Vec<Event>,
    ) -> Result<(), Refusal> {
        if self.next_flipper() != Some(player) {
            return Err(Refusal::NotYourTurn);
        }
        match &self.stage {
            Stage::Bell(window) if stamp > window.opened_at() => return Err(Refusal::BellRang),
            Stage::Play | Stage::Bell(_) if stamp >= self.turn.opens_at => {}
            _ => return Err(Refusal::TooSoon),
        }
        self.begin_flip(now, player, stamp, out);
        Ok(())
    }

    pub(super) fn begin_flip(
        &mut self,
        now: Millis,
        player: usize,
        stamp: Millis,
        out: &mut Vec<Event>,
    ) {
        let flipper = &mut self.players[player];
        let Some(card) = flipper.down.pop_front() else {
            return;
        };
        let shows_at = now + timing::FLIP_SHOWS;
        flipper.up.push(FaceUp { card, shows_at });
        out.push(Event::Flipped(flipper.seat));

        self.flip = Some(Flip {
            player,
            stamp,
            began: now,
            has_shown: false,
            turn_before: self.turn,
        });
        let until_landed = timing::FLIP_LANDS - timing::FLIP_SHOWS;
        self.turn = Turn::new(player + 1, shows_at, self.config.pace.max(until_landed));
    }

    /// Undoes a flip that would have been refused, had the touch at `rung_at` been delivered first.
    pub(super) fn take_back_flip_after(&mut self, rung_at: Millis, out: &mut Vec<Event>) {
        let came_second = |flip: &mut Flip| flip.stamp > rung_at && !flip.has_shown;
        let Some(flip) = self.flip.take_if(came_second) else {
            return;
        };
        let flipper = &mut self.players[flip.player];
        if let Some(FaceUp { card, .. }) = flipper.up.pop() {
            flipper.down.push_front(card);
        }
        self.turn = flip.turn_before;
        out.push(Event::FlipTakenBack(flipper.seat));
    }

    /// Shows the card in the air or, if it has shown, lands it.
    pub(super) fn continue_flip(&mut self, out: &mut Vec<Event>) {
        let Some(flip) = &mut self.flip else { return };
        let flipper = &self.players[flip.player];
        if flip.has_shown {
            self.flip = None;
            out.push(Event::Landed(flipper.seat));
        } else {
            flip.has_shown = true;
            let shown = flipper.showing_at(self.now);
            out.extend(shown.map(|card| Event::Shown(flipper.seat, card)));
        }
    }

    /// Forgets the flip if its card was collected, paid or dealt away in mid-air.
    pub(super) fn forget_moved_flip(&mut self) {
        self.flip
            .take_if(|flip| self.players[flip.player].up.is_empty());
    }

    pub(super) fn turn_piles_over(&mut self, out: &mut Vec<Event>) {
        for player in &mut self.players {
            let mut cards = player.take_face_up();
            self.random.shuffle(&mut cards);
            player.down.extend(cards);
        }
        self.live_from = self.now;
        self.turn = Turn::new(self.turn.from, self.now, 0);
        self.turnovers_since_ring += 1;
        out.push(Event::TurnedOver);
        if self.turnovers_since_ring == MAX_IDLE_TURNOVERS {
            self.finish(Finish::NobodyRang, out);
        }
    }
}
