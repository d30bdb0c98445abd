//! Halli Galli under the generic suite.

use crate::halli::{Action, Card, Config, Deck, Ending, Halli, SEATS};
use crate::random::Random;
use crate::suite::{Subject, assert_same_pieces, test_game};
use crate::{Input, Millis, Seat};

test_game!(Halli);

fn pick<T: Copy>(random: &mut Random, options: &[T]) -> T {
    options[random.below(options.len())]
}

fn cards(game: &Halli) -> Vec<Card> {
    let mut cards = Vec::new();
    for player in &game.players {
        assert!(player.is_in() || player.cards() == 0);
        cards.extend(&player.down);
        cards.extend(player.up.iter().map(|up| up.card));
    }
    assert_eq!(cards.len(), 56);
    cards
}

impl Subject for Halli {
    fn any_set_up(random: &mut Random) -> (Vec<Seat>, Config) {
        let mut seats = SEATS.to_vec();
        random.shuffle(&mut seats);
        seats.truncate(2 + random.below(3));
        seats.sort();
        let endings = [
            Ending::Last,
            Ending::FinalBell,
            Ending::Timed { minutes: 5 },
        ];
        let ending = pick(random, &endings);
        let config = Config {
            gentle: matches!(ending, Ending::Timed { .. }) && random.below(2) == 0,
            deck: pick(random, &[Deck::STANDARD, Deck::CLASSIC]),
            spares_followers: random.below(2) == 0,
            target: 5,
            pace: pick(random, &[0, 1_000, 2_000, 3_000, 4_500]),
            ending,
            delays: SEATS.map(|_| pick(random, &[0, 0, 0, 0, 150, 3_000])),
        };
        (seats, config)
    }

    fn any_input(&self, now: Millis, random: &mut Random) -> Input<Action> {
        let seat = pick(random, &SEATS);
        let at = (now + 1).saturating_sub(pick(random, &[0, 1, 1, 1, 5, 20, 450]));
        let is_five = self.is_five_at(now);
        let action = match random.below(2_000) {
            0 => return Input::Left(seat),
            1 if random.below(4) == 0 => Action::FinishNow,
            1..10 => return Input::Resumed,
            10..60 => Action::Ring { at },
            60..70 => Action::RingSeen {
                reveal: self.table_view().reveal.unwrap_or(0),
                after: pick(random, &[0, 150, 900, Millis::MAX]),
            },
            700..705 => {
                let allowance = pick(random, &[0, 120, 500, 501]);
                return Input::Latency { seat, allowance };
            }
            705..900 => Action::FlipNow,
            70..700 if is_five => Action::Ring { at },
            _ => Action::Flip { at },
        };
        Input::Act { seat, action }
    }

    fn awaited_input(&self, now: Millis) -> Option<Input<Action>> {
        let seats = self.table_view().seats;
        Some(Input::Act {
            seat: seats.iter().find(|seat| seat.may_flip)?.seat,
            action: Action::Flip { at: now },
        })
    }

    fn assert_pieces_conserved(&self, start: &Self) {
        assert_same_pieces(cards(self), cards(start));
    }

    fn redeal(&mut self, _seat: Option<Seat>, random: &mut Random) {
        let piles = self.players.iter().map(|player| &player.down);
        let mut hidden: Vec<Card> = piles.flatten().copied().collect();
        random.shuffle(&mut hidden);
        let places = self.players.iter_mut().flat_map(|player| &mut player.down);
        for (place, card) in places.zip(hidden) {
            *place = card;
        }
    }
}
