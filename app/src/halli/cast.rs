//! Who is who: the characters on the cards, and the players in the seats.

use judge::Seat;
use judge::halli::{Card, Outcome};
use judge::record::Occupant;
use leptos::prelude::*;

use super::{skin, text};
use crate::bots;
pub use crate::figures::emblem;
use crate::figures::{EMBLEMS, Figure, MASCOTS};
use crate::i18n::Text;

/// Every built-in picture. A deck of more than four characters goes on into the emblems.
fn figures() -> impl Iterator<Item = Figure> {
    MASCOTS.into_iter().chain(EMBLEMS)
}

pub fn picture_name(id: &str) -> Text {
    figures().find(|it| it.id == id).unwrap_or(MASCOTS[0]).name
}

fn built_in(number: u8) -> Figure {
    figures().nth(number.into()).unwrap_or(MASCOTS[0])
}

/// A character's picture: the family's own if the cards wear a skin.
pub fn art(number: u8) -> &'static str {
    skin::character(number).map_or(built_in(number).id, |it| it.0)
}

pub fn character_name(number: u8) -> String {
    skin::character(number).map_or_else(|| built_in(number).name.get(), |it| it.1)
}

/// As in `data-top="kitty-3"`.
pub fn card_id(card: Card) -> String {
    format!("{}-{}", art(card.character), card.count)
}

/// What to call each seat. Its methods follow the language, so call them in reactive closures.
#[derive(Clone, Copy)]
pub struct Names {
    occupants: StoredValue<Vec<Occupant>>,
    /// For seats 1 to 4.
    pictures: StoredValue<[&'static str; 4]>,
}

impl Names {
    pub fn new(occupants: Vec<Occupant>) -> Self {
        Self {
            occupants: StoredValue::new(occupants),
            pictures: StoredValue::new(EMBLEMS.map(|it| it.id)),
        }
    }

    /// In place of the seat's emblem.
    pub fn set_picture(self, seat: Seat, picture: &'static str) {
        self.pictures.write_value()[seat.index() % EMBLEMS.len()] = picture;
    }

    pub fn picture(self, seat: Seat) -> &'static str {
        self.pictures.read_value()[seat.index() % EMBLEMS.len()]
    }

    pub fn of(self, seat: Seat) -> String {
        let occupants = self.occupants.read_value();
        let occupant = occupants.iter().find(|occupant| occupant.seat == seat);
        let typed = occupant.and_then(|occupant| occupant.name.clone());
        let bot = || {
            let level = occupant?.bot?;
            let twins = occupants.iter().filter(|it| it.bot == Some(level)).count();
            Some(match twins {
                1 => bots::name(level),
                _ => bots::NAME.with(&[&emblem(seat).name.get()]),
            })
        };
        typed
            .or_else(bot)
            .unwrap_or_else(|| emblem(seat).name.get())
    }

    pub fn is_bot(self, seat: Seat) -> bool {
        let occupants = self.occupants.read_value();
        occupants
            .iter()
            .any(|it| it.seat == seat && it.bot.is_some())
    }

    pub fn announce_winners(self, outcome: &Outcome) -> String {
        let winners: Vec<String> = outcome.winners().map(|seat| self.of(seat)).collect();
        let sentence = if winners.len() == 1 {
            text::WINS
        } else {
            text::SHARE_THE_WIN
        };
        sentence.with(&[&winners.join(", ")])
    }
}
