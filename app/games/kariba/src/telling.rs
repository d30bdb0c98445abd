//! How each deed reads and moves.

use cards::{CardGame, Flight, Spot, Traveller, actor, scene};
use judge::kariba::{Animal, Deed, HERD, MATCH_GAMES, Position};
use judge::turns::{Place, View};
use kit::i18n::texts;
use leptos::prelude::AnyView;
use play::Names;

use super::board::pile_of;
use super::text::{GAME_OF, counted, herd};
use crate::KaribaScreens;

texts! {
    PLAYED: "{0} played {1}.", "{0:이/가} {1:을/를} 냈어요.";
    CHASED: "The {0} chase the {1} away!", "{0} 떼가 왔어요. {1}, 도망쳐!";
    TOOK: "{0} took {1}!", "{0:이/가} {1:을/를} 가져갔어요!";
    PICKED: "{0} picked up {1}.", "{0:이/가} {1:을/를} 골랐어요.";
    ENDED: "Game {0} is over.", "{0}번째 판이 끝났어요.";
}

pub fn tell(deed: Deed, names: Names) -> Option<String> {
    Some(match deed {
        Deed::Played {
            seat,
            animal,
            count,
        } => PLAYED.with(&[&names.in_sentence(seat), &counted(animal, count)]),
        Deed::Chased { hunter, prey } => CHASED.with(&[&herd(hunter), &herd(prey)]),
        Deed::Took {
            seat,
            animal,
            count,
        } => TOOK.with(&[&names.in_sentence(seat), &counted(animal, count)]),
        Deed::Picked { seat, animal, .. } => {
            PICKED.with(&[&names.in_sentence(seat), &counted(animal, 1)])
        }
        Deed::Ended(game) => ENDED.with(&[&game]),
        Deed::Dealt(game) => GAME_OF.with(&[&game, &MATCH_GAMES]),
        Deed::Drew { .. } | Deed::TurnedUp { .. } => return None,
    })
}

pub fn flights(deed: Deed, view: &View<Position>) -> Vec<Flight> {
    let card = |animal| Traveller::Card(KaribaScreens::face(animal));
    let on_foot = |animal, gait| Traveller::Actor(KaribaScreens::face(animal).id, gait);
    match deed {
        Deed::Played {
            seat,
            animal,
            count,
        } => on_foot(animal, "trot").fly(count, Spot::Hand(seat), pile_of(animal)),
        Deed::Chased {
            prey: Animal::Elephant,
            ..
        }
        | Deed::Ended(_) => Vec::new(),
        Deed::Chased { hunter, prey } => {
            on_foot(hunter, "charge").fly(HERD, pile_of(hunter), pile_of(prey))
        }
        Deed::Took {
            seat,
            animal,
            count,
        } => on_foot(animal, "flee").fly(count, pile_of(animal), Spot::Holdings(seat)),
        Deed::Drew { seat, count } => Traveller::Back.fly(count, Spot::Deck, Spot::Hand(seat)),
        Deed::Picked {
            seat,
            place,
            animal,
        } => card(animal).fly(1, Spot::Piece(place), Spot::Hand(seat)),
        Deed::TurnedUp { place } => Traveller::Back.fly(1, Spot::Deck, Spot::Piece(place)),
        Deed::Dealt(_) => {
            let deal = |place: &Place| Traveller::Back.fly(2, Spot::Deck, Spot::Hand(place.seat));
            view.places.iter().flat_map(deal).collect()
        }
    }
}

/// Only mice chase elephants. The joke runs over two deeds: the scare, and the flight.
pub fn joke(deed: Deed) -> Option<AnyView> {
    let act = match deed {
        Deed::Chased {
            prey: Animal::Elephant,
            ..
        } => "scare",
        Deed::Took {
            animal: Animal::Elephant,
            ..
        } => "flight",
        _ => return None,
    };
    Some(scene(act, vec![actor("big-elephant"), actor("big-mouse")]))
}
