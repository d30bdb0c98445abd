//! Sleeping Queens under the generic suites.

use crate::Seat;
use crate::queens::{Card, Config, Move, Phase, Position, Queen};
use crate::random::Random;
use crate::suite::any_steps;
use crate::turns::testing::{Testable, redeal, test_turns};
use crate::turns::{Rules, Stock};

test_turns!(Position);

impl Testable for Position {
    type Piece = Result<Card, Queen>;

    fn any_config(time_limit: Option<u16>, random: &mut Random) -> Config {
        Config {
            has_sixteen_queens: random.below(2) == 0,
            time_limit,
            head_starts: any_steps(Self::STEPS, random),
        }
    }

    fn any_move(&self, seat: Seat, random: &mut Random) -> Move {
        let slot = random.pick((0..17).chain([u8::MAX])).unwrap();
        let queen = random.pick_from(&Queen::ALL).unwrap();
        let hand = self.hands.get(seat.index()).copied().unwrap_or_default();
        match random.below(16) {
            0..3 => Move::King(slot),
            3..5 => Move::Knight(queen),
            5..7 => Move::Potion(queen),
            7 => Move::Jester,
            8..10 => Move::Wake(slot),
            10 => Move::Defend,
            11 => Move::Allow,
            12..14 => Move::Bed(slot),
            _ => Move::Discard(hand.cards().filter(|_| random.below(3) == 0).collect()),
        }
    }

    fn pieces(&self) -> Vec<Self::Piece> {
        let stocks = self.hands.into_iter().chain([self.board.discards]);
        let cards = stocks
            .flat_map(Stock::cards)
            .chain(self.deck.iter().copied());
        let asleep = self
            .board
            .sleepers()
            .map(|slot| self.beds[usize::from(slot)]);
        let queens = asleep.chain(self.board.courts.iter().flat_map(|court| court.queens()));
        let pieces: Vec<_> = cards.map(Ok).chain(queens.map(Err)).collect();
        assert!([67 + 12, 69 + 16].contains(&pieces.len()));
        pieces
    }

    fn redeal(&mut self, viewer: Option<Seat>, random: &mut Random) {
        let hands = (1..).map(Seat).zip(&mut self.hands);
        let hidden = hands
            .filter(|(seat, _)| Some(*seat) != viewer)
            .map(|(_, hand)| hand);
        redeal(hidden, &mut self.deck, random);

        let is_shown =
            |slot| matches!(self.board.phase, Phase::Settle(_, shown, _) if shown == slot);
        let slots = self.board.sleepers().filter(|&slot| !is_shown(slot));
        let slots: Vec<usize> = slots.map(usize::from).collect();
        let mut queens: Vec<Queen> = slots.iter().map(|&slot| self.beds[slot]).collect();
        random.shuffle(&mut queens);
        for (slot, queen) in slots.into_iter().zip(queens) {
            self.beds[slot] = queen;
        }
    }

    fn is_about_to_reveal(&self) -> bool {
        matches!(
            self.board.phase,
            Phase::Act | Phase::Wake(_) | Phase::Show(_) | Phase::TurnUp
        )
    }
}
