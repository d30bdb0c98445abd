//! How cards and queens move, once a move has been found legal.

use super::{Attack, Card, Deed, Foul, Phase, Position, Queen, Slot};
use crate::Seat;
use crate::random::Random;
use crate::turns::{HAND, Rules};

impl Position {
    pub(super) fn spend(&mut self, seat: Seat, card: Card, then: Phase) {
        self.hands[seat.index()][card] -= 1;
        self.discard(card);
        self.board.phase = then;
    }

    fn discard(&mut self, card: Card) {
        self.board.discards[card] += 1;
        self.board.last_discard = Some(card);
    }

    /// The target is asked whatever it holds, so that the question gives nothing away.
    pub(super) fn attack(&mut self, seat: Seat, weapon: Card, queen: Queen) -> Result<Deed, Foul> {
        let attack = self.board.aim(seat, weapon, queen)?;
        self.spend(seat, weapon, Phase::Answer(attack));
        Ok(Deed::Attacked(attack))
    }

    pub(super) fn show(&mut self, seat: Seat, slot: Slot) -> Deed {
        let queen = self.beds[usize::from(slot)];
        self.board.phase = Phase::Settle(seat, slot, queen);
        Deed::Shown { seat, slot, queen }
    }

    pub(super) fn settle(&mut self, seat: Seat, slot: Slot, queen: Queen) -> Deed {
        if self.board.court(seat).would_quarrel_with(queen) {
            self.end_turn();
            return Deed::Quarrelled { seat, slot, queen };
        }
        self.board.asleep &= !(1 << slot);
        self.crown(seat, queen, queen == Queen::Rose);
        Deed::Woke { seat, slot, queen }
    }

    pub(super) fn steal(&mut self, attack: Attack) -> Deed {
        self.dismiss(attack.target, attack.queen);
        self.crown(attack.attacker, attack.queen, false);
        Deed::Stole(attack)
    }

    fn crown(&mut self, seat: Seat, queen: Queen, has_bonus: bool) {
        self.board.courts[seat.index()] = self.board.court(seat).with(queen);
        let is_over = self.has_reached_goal(seat) || self.board.asleep == 0;
        if is_over {
            self.board.phase = Phase::Over;
        } else if has_bonus {
            self.board.phase = Phase::Wake(seat);
        } else {
            self.end_turn();
        }
    }

    fn dismiss(&mut self, seat: Seat, queen: Queen) {
        self.board.courts[seat.index()] = self.board.court(seat).without(queen);
    }

    pub(super) fn put_to_sleep(&mut self, holder: Seat, queen: Queen, slot: Slot) {
        self.dismiss(holder, queen);
        self.beds[usize::from(slot)] = queen;
        self.board.asleep |= 1 << slot;
    }

    pub(super) fn turn_up(&mut self) -> Deed {
        let seat = self.board.turn;
        // An empty deck has been remade by now.
        let card = self.deck.pop().unwrap_or(Card::Jester);
        let mut count = self.board.circle.from(seat).cycle();
        let waker = card
            .number()
            .and_then(|number| count.nth(usize::from(number) - 1));
        match waker {
            Some(_) => self.discard(card),
            None => self.hands[seat.index()][card] += 1,
        }
        self.board.phase = waker.map_or(Phase::Act, Phase::Wake);
        Deed::TurnedUp { seat, card, waker }
    }

    pub(super) fn reshuffle(&mut self, random: &mut Random) -> Deed {
        self.deck = std::mem::take(&mut self.board.discards).cards().collect();
        self.board.last_discard = None;
        random.shuffle(&mut self.deck);
        Deed::Reshuffled
    }

    pub(super) fn refill(&mut self) -> Deed {
        let seat = self.next_to_draw().unwrap_or(self.board.turn);
        let hand = &mut self.hands[seat.index()];
        let count = hand.draw(&mut self.deck, HAND - hand.total());
        self.end_turn();
        Deed::Drew { seat, count }
    }

    /// An attacker draws before a defender.
    fn next_to_draw(&self) -> Option<Seat> {
        let mut seats = self.board.circle.from(self.board.turn);
        seats.find(|seat| self.hands[seat.index()].total() < HAND)
    }

    pub(super) fn end_turn(&mut self) {
        if self.next_to_draw().is_some() {
            self.board.phase = Phase::Refill;
        } else {
            self.board.turn = self.board.circle.after(self.board.turn);
            self.board.phase = Phase::Act;
        }
    }
}
