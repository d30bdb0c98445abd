//! What Kariba gives stickers for.

use std::collections::{BTreeMap, BTreeSet};

use super::{Animal, Deed, Kariba, Position};
use crate::stickers::Rarity::{Common, Rare, Special};
use crate::stickers::{Awards, PLAYED, Sticker, Stickers, WON, deed_showing_time};
use crate::turns::Event;
use crate::{Millis, Seat};

const CHASE: Sticker = Sticker::new("chase", Common);
const ELEPHANT: Sticker = Sticker::new("elephant", Common);
const HERD: Sticker = Sticker::new("herd", Common);
const MOUSE: Sticker = Sticker::new("mouse", Special);
const BIG_CATCH: Sticker = Sticker::new("big-catch", Common);
const BASKET: Sticker = Sticker::new("basket", Special);
const PARADE: Sticker = Sticker::new("parade", Rare);
const SAFARI: Sticker = Sticker::new("safari", Rare);

const HERD_CARDS: u8 = 3;
const PARADE_CARDS: u8 = 4;
const BIG_CATCH_CARDS: u8 = 5;
const BASKET_CARDS: u8 = 25;
const KINDS: usize = 8;

#[derive(Default)]
pub struct Notes {
    hunter: Option<Animal>,
    /// What each seat has taken in this game of a match.
    catches: BTreeMap<Seat, Catches>,
}

#[derive(Default)]
struct Catches {
    cards: u8,
    kinds: BTreeSet<Animal>,
}

impl Stickers for Kariba {
    const STICKERS: &[Sticker] = &[
        PLAYED, CHASE, ELEPHANT, HERD, BIG_CATCH, BASKET, WON, MOUSE, PARADE, SAFARI,
    ];

    type Notes = Notes;

    fn notice(&self, event: &Event<Deed>, notes: &mut Notes, awards: &mut Awards) {
        match *event {
            Event::Did(Deed::Played { seat, count, .. }) => {
                awards.give_if(count >= HERD_CARDS, seat, HERD);
                awards.give_if(count >= PARADE_CARDS, seat, PARADE);
            }
            Event::Did(Deed::Chased { hunter, .. }) => notes.hunter = Some(hunter),
            Event::Did(Deed::Took {
                seat,
                animal,
                count,
            }) => {
                let catches = notes.catches.entry(seat).or_default();
                catches.cards = catches.cards.saturating_add(count);
                catches.kinds.insert(animal);
                awards.give(seat, CHASE);
                awards.give_if(notes.hunter == Some(Animal::Elephant), seat, ELEPHANT);
                awards.give_if(notes.hunter == Some(Animal::Mouse), seat, MOUSE);
                awards.give_if(count >= BIG_CATCH_CARDS, seat, BIG_CATCH);
                awards.give_if(catches.cards >= BASKET_CARDS, seat, BASKET);
                awards.give_if(catches.kinds.len() == KINDS, seat, SAFARI);
            }
            Event::Did(Deed::Ended(_)) => notes.catches.clear(),
            _ => {}
        }
    }

    fn showing_time(event: &Event<Deed>) -> Millis {
        deed_showing_time::<Position>(event)
    }
}

#[cfg(test)]
mod tests {
    use super::Animal::{Elephant, Mouse, Rhino, Zebra};
    use super::*;
    use crate::stickers::testing::{earned, fresh};
    use crate::turns::Kind;

    fn earned_by(deeds: &[Deed]) -> String {
        earned(&fresh::<Kariba>(), deeds.iter().copied().map(Event::Did))
    }

    fn took(seat: u8, animal: Animal, count: u8) -> Deed {
        Deed::Took {
            seat: Seat(seat),
            animal,
            count,
        }
    }

    #[test]
    fn one_move_earns_what_it_reaches_and_no_more() {
        let played = |count| Deed::Played {
            seat: Seat(1),
            animal: Zebra,
            count,
        };
        assert_eq!(earned_by(&[played(2)]), "");
        assert_eq!(earned_by(&[played(3)]), "1 herd");
        assert_eq!(earned_by(&[played(4)]), "1 herd, 1 parade");
        for (hunter, prey, count, expected) in [
            (Rhino, Mouse, 4, "3 chase"),
            (Rhino, Mouse, 5, "3 chase, 3 big-catch"),
            (Elephant, Rhino, 1, "3 chase, 3 elephant"),
            (Mouse, Elephant, 1, "3 chase, 3 mouse"),
        ] {
            let chase = [Deed::Chased { hunter, prey }, took(3, prey, count)];
            assert_eq!(earned_by(&chase), expected);
        }
    }

    #[test]
    fn catches_add_up_for_one_seat_in_one_game_of_a_match() {
        let every_kind = |count| Animal::ALL.iter().map(move |&kind| took(1, kind, count));
        let mut deeds: Vec<Deed> = every_kind(3).collect();
        assert_eq!(earned_by(&deeds[1..]), "1 chase");
        assert_eq!(earned_by(&deeds), "1 chase, 1 safari");
        deeds.extend([took(3, Mouse, 1), took(1, Mouse, 1)]);
        assert_eq!(earned_by(&deeds), "1 chase, 1 safari, 3 chase, 1 basket");
        deeds.insert(4, Deed::Ended(1));
        assert_eq!(earned_by(&deeds), "1 chase, 3 chase");
    }
}
