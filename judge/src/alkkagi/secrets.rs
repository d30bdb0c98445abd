//! The two steps that each player takes unseen: placing stones, and keeping cards.

use super::numbers::{CHOOSING_TIME, KEPT, REVEAL_TIME};
use super::{Alkkagi, Board, Card, Event, Layout, Refusal, SEATS, Stage, check_place};
use crate::{Millis, Online, Seat};

impl Alkkagi {
    pub(super) fn place(
        &mut self,
        now: Millis,
        seat: Seat,
        layout: &Layout,
        out: &mut Vec<Event>,
    ) -> Result<(), Refusal> {
        if self.stage != Stage::Placing || !self.awaits(seat) {
            return Err(Refusal::NotNow);
        }
        (0..layout.len()).try_for_each(|index| check_place(seat, layout, index))?;
        self.player_mut(seat).layout = Some(*layout);
        self.tell(Event::Placed(seat), out);
        if self.players.iter().all(|player| player.layout.is_some()) {
            self.set_board();
            self.enter(now, Stage::Reveal, Some(REVEAL_TIME), Event::Revealed, out);
        }
        Ok(())
    }

    /// A board with these seats' formations alone.
    pub(super) fn laid_out(&self, seats: impl IntoIterator<Item = Seat>) -> Board {
        let mut board = Board::default();
        for seat in seats {
            for &spot in self.player(seat).layout.iter().flatten() {
                board.add_stone(seat, spot.into(), false);
            }
        }
        board
    }

    pub(super) fn deal(&mut self, now: Millis, out: &mut Vec<Event>) {
        let limit = self.limit(CHOOSING_TIME);
        self.enter(now, Stage::Choosing, limit, Event::Dealt, out);
    }

    pub(super) fn keep(
        &mut self,
        now: Millis,
        seat: Seat,
        cards: &[Card],
        out: &mut Vec<Event>,
    ) -> Result<(), Refusal> {
        if self.stage != Stage::Choosing || !self.awaits(seat) {
            return Err(Refusal::NotNow);
        }
        let mut kept = self.player(seat).dealt.clone();
        kept.retain(|card| cards.contains(card));
        if kept.len() != cards.len() || kept.len() != self.cards_to_keep(seat) {
            return Err(Refusal::WrongCards);
        }
        self.take(now, seat, kept, out);
        Ok(())
    }

    pub(super) fn keep_for_the_slow(&mut self, now: Millis, out: &mut Vec<Event>) {
        for seat in SEATS {
            if self.player(seat).hand.is_none() {
                let mut kept = self.player(seat).dealt.clone();
                kept.truncate(self.cards_to_keep(seat));
                self.take(now, seat, kept, out);
            }
        }
    }

    fn cards_to_keep(&self, seat: Seat) -> usize {
        KEPT[usize::from(seat != self.first)]
    }

    fn take(&mut self, now: Millis, seat: Seat, kept: Vec<Card>, out: &mut Vec<Event>) {
        self.player_mut(seat).hand = Some(kept);
        self.tell(Event::Kept(seat), out);
        if self.players.iter().all(|player| player.hand.is_some()) {
            self.ask(now, out);
        }
    }
}
