//! How each deed reads, moves and sounds.

use cards::{CardGame, Flight, Spot, Traveller};
use judge::kariba::{Deed, HERD, MATCH_GAMES, Position};
use judge::turns::{Place, View};
use kit::device::audio::{Sound, Voice};
use kit::i18n::texts;
use play::Names;
use play::sounds::{FANFARE, RIFFLE, SWISH};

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

/// The card arrives, and a drop falls into the water.
static SPLASH: Sound = Sound(&[
    Voice::noise(1_500.0)
        .gliding_to(4_500.0)
        .swelling(0.07)
        .fading(0.2)
        .gain(0.2),
    Voice::tone(420.0)
        .gliding_to(1_100.0)
        .at(0.42)
        .fading(0.16)
        .gain(0.2),
    Voice::tone(700.0)
        .gliding_to(1_500.0)
        .at(0.52)
        .fading(0.12)
        .gain(0.1),
]);

const fn hoof(at: f32, pitch: f32) -> Voice {
    Voice::tone(pitch)
        .gliding_to(pitch / 2.0)
        .at(at)
        .fading(0.12)
        .gain(0.3)
}

static STAMPEDE: Sound = Sound(&[
    hoof(0.0, 300.0),
    hoof(0.08, 360.0),
    hoof(0.16, 270.0),
    hoof(0.30, 320.0),
    hoof(0.38, 390.0),
    hoof(0.46, 290.0),
    hoof(0.58, 350.0),
    hoof(0.65, 430.0),
    Voice::noise(700.0).swelling(0.3).fading(0.6).gain(0.15),
]);

pub const SOUNDS: &[&Sound] = &[&SPLASH, &SWISH, &STAMPEDE, &FANFARE];

pub fn sound(deed: Deed) -> &'static Sound {
    match deed {
        Deed::Played { .. } => &SPLASH,
        Deed::Chased { .. } => &STAMPEDE,
        Deed::Took { .. } | Deed::Ended(_) => &FANFARE,
        Deed::Dealt(_) => &RIFFLE,
        Deed::Drew { .. } | Deed::Picked { .. } | Deed::TurnedUp { .. } => &SWISH,
    }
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
    match deed {
        Deed::Played {
            seat,
            animal,
            count,
        } => card(animal).fly(count, Spot::Hand(seat), pile_of(animal)),
        Deed::Chased { hunter, prey } => {
            let runner = Traveller::Runner(KaribaScreens::face(hunter).id);
            runner.fly(HERD, pile_of(hunter), pile_of(prey))
        }
        Deed::Took {
            seat,
            animal,
            count,
        } => card(animal).fly(count, pile_of(animal), Spot::Holdings(seat)),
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
        Deed::Ended(_) => Vec::new(),
    }
}
