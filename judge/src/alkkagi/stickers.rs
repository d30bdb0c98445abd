//! What Alkkagi gives stickers for.

use super::{Alkkagi, Ending, Event, Reason, Stage, Stone};
use crate::stickers::Rarity::{Common, Rare, Special};
use crate::stickers::{Awards, PLAYED, Sticker, Stickers, WON};
use crate::{Millis, Seat};

const KNOCK: Sticker = Sticker::new("knock", Common);
const CARD: Sticker = Sticker::new("card", Common);
const TOGETHER: Sticker = Sticker::new("together", Special);
const LONG_SHOT: Sticker = Sticker::new("long-shot", Special);
const DOUBLE: Sticker = Sticker::new("double", Special);
const LAST_STONE: Sticker = Sticker::new("last-stone", Special);
const FORTRESS: Sticker = Sticker::new("fortress", Rare);
const TRIPLE: Sticker = Sticker::new("triple", Rare);

/// Half of the board's side.
const LONG_SHOT_DISTANCE: f64 = 300.0;
const FORTRESS_STONES: usize = 5;
const CARD_SHOWN_MS: Millis = 1_500;

/// The shot that is under way.
#[derive(Default)]
pub struct Notes {
    stones_before: Vec<Stone>,
    shot: Option<Stone>,
}

impl Stickers for Alkkagi {
    const STICKERS: &[Sticker] = &[
        PLAYED, KNOCK, CARD, TOGETHER, LONG_SHOT, WON, DOUBLE, LAST_STONE, FORTRESS, TRIPLE,
    ];

    type Notes = Notes;

    fn notice(&self, event: &Event, notes: &mut Notes, awards: &mut Awards) {
        match (*event, self.stage) {
            (Event::Played(seat, _), _) => awards.give(seat, CARD),
            (Event::Shot(_), Stage::Sliding(shot)) => {
                notes.stones_before.clone_from(&self.board.stones);
                notes.shot = self.board.stone(shot.stone).copied();
            }
            (
                Event::Rested {
                    shooter,
                    theirs: theirs @ 1..,
                    own,
                },
                _,
            ) => {
                awards.give(shooter, KNOCK);
                awards.give_if(own > 0, shooter, TOGETHER);
                awards.give_if(self.felled_a_far_stone(notes), shooter, LONG_SHOT);
                awards.give_if(theirs >= 2, shooter, DOUBLE);
                awards.give_if(theirs >= 3, shooter, TRIPLE);
            }
            (Event::Over, Stage::Over(ending)) => {
                if let Some(winner) = knock_out_winner(ending) {
                    let left = self.board.stones_of(winner).count();
                    awards.give_if(left == 1, winner, LAST_STONE);
                    let needed = FORTRESS_STONES + self.config.extra_stones(winner);
                    awards.give_if(left >= needed, winner, FORTRESS);
                }
            }
            _ => {}
        }
    }

    fn showing_time(event: &Event) -> Millis {
        match event {
            Event::Played(..) => CARD_SHOWN_MS,
            _ => 0,
        }
    }
}

/// The winner, unless the other player still had stones, as after giving up.
fn knock_out_winner(ending: Ending) -> Option<Seat> {
    ending.winner.filter(|_| ending.reason == Reason::NoStones)
}

impl Alkkagi {
    fn felled_a_far_stone(&self, notes: &Notes) -> bool {
        let Some(shot) = notes.shot else {
            return false;
        };
        notes.stones_before.iter().any(|stone| {
            stone.owner != shot.owner
                && self.board.stone(stone.id).is_none()
                && stone.at.distance(shot.at) >= LONG_SHOT_DISTANCE
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::alkkagi::{Card, Point};
    use crate::stickers::testing::{earned, fresh};

    fn stone(id: u8, owner: u8, y: f64) -> Stone {
        Stone {
            id,
            owner: Seat(owner),
            at: Point::new(300.0, y),
            is_reinforcement: false,
        }
    }

    #[test]
    fn a_shot_earns_by_how_many_stones_fell() {
        let rested = |theirs, own| Event::Rested {
            shooter: Seat(3),
            theirs,
            own,
        };
        for (event, expected) in [
            (Event::Played(Seat(1), Card::Agile), "1 card"),
            (rested(0, 3), ""),
            (rested(1, 0), "3 knock"),
            (rested(1, 1), "3 knock, 3 together"),
            (rested(2, 0), "3 knock, 3 double"),
            (rested(3, 0), "3 knock, 3 double, 3 triple"),
        ] {
            assert_eq!(earned(&fresh::<Alkkagi>(), [event]), expected);
        }
    }

    #[test]
    fn a_long_shot_fells_an_opponents_stone_from_half_a_board_away() {
        let shot = stone(0, 1, 500.0);
        for (other, has_fallen, is_long) in [
            (stone(1, 3, 200.0), true, true),
            (stone(1, 3, 201.0), true, false),
            (stone(1, 3, 100.0), false, false),
            (stone(1, 1, 100.0), true, false),
        ] {
            let mut game = fresh::<Alkkagi>();
            game.board.stones = Vec::from_iter((!has_fallen).then_some(other));
            let notes = Notes {
                stones_before: vec![shot, other],
                shot: Some(shot),
            };
            assert_eq!(game.felled_a_far_stone(&notes), is_long);
        }
    }

    #[test]
    fn only_a_knock_out_earns_by_the_stones_that_are_left() {
        for (left, reason, expected) in [
            (1, Reason::NoStones, "1 last-stone"),
            (2, Reason::NoStones, ""),
            (4, Reason::NoStones, ""),
            (5, Reason::NoStones, "1 fortress"),
            (7, Reason::GaveUp, ""),
        ] {
            let (mut game, winner) = (fresh::<Alkkagi>(), Some(Seat(1)));
            game.board.stones = (0..left).map(|id| stone(id, 1, 500.0)).collect();
            game.stage = Stage::Over(Ending { winner, reason });
            assert_eq!(earned(&game, [Event::Over]), expected);
        }
    }
}
