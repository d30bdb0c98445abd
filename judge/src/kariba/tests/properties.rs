//! Kariba under the generic suites.

use crate::Seat;
use crate::kariba::{Animal, Config, Move, Phase, Position, Source};
use crate::random::Random;
use crate::suite::any_steps;
use crate::turns::testing::{Testable, redeal, test_turns};
use crate::turns::{Kind, Next, Rules, Stock};

test_turns!(Position);

impl Testable for Position {
    type Piece = Animal;

    fn any_config(time_limit: Option<u16>, random: &mut Random) -> Config {
        Config {
            is_match: random.below(4) == 0,
            is_expert: random.below(2) == 0,
            time_limit,
            head_starts: any_steps(Self::STEPS, random),
        }
    }

    fn any_move(&self, _seat: Seat, random: &mut Random) -> Move {
        let held = random.pick(self.own_hand().kinds());
        let any = random.pick_from(Animal::ALL).unwrap();
        match random.below(10) {
            0 => Move::Draw(Source::Deck),
            1..3 => Move::Draw(Source::Open(random.pick(0..4).unwrap())),
            3 => Move::Play(held.into_iter().chain([any]).collect()),
            4 => Move::Play(vec![any; random.below(300)]),
            _ => Move::Play(vec![held.unwrap_or(any); 1 + random.below(3)]),
        }
    }

    fn pieces(&self) -> Vec<Animal> {
        let board = self.board;
        let stocks = self
            .hands
            .into_iter()
            .chain([board.piles, board.taken, self.aside]);
        let mut cards: Vec<Animal> = stocks.flat_map(Stock::cards).collect();
        cards.extend(self.deck.iter().chain(board.open.iter().flatten()));
        assert_eq!(cards.len(), 64);
        cards
    }

    fn redeal(&mut self, viewer: Option<Seat>, random: &mut Random) {
        let hands = (1..).map(Seat).zip(&mut self.hands);
        let hidden = hands
            .filter(|(seat, _)| Some(*seat) != viewer)
            .map(|(_, hand)| hand);
        redeal(hidden.chain([&mut self.aside]), &mut self.deck, random);
    }

    /// A forced play is the one event that names a card from a hand.
    fn is_about_to_reveal(&self) -> bool {
        self.board.phase == Phase::Play && matches!(self.next(), Next::Choice(_))
    }
}
