//! Who is who: the characters on the cards, and the players in the seats.

use judge::Seat;
use judge::halli::{Card, Outcome};
use judge::record::Occupant;
use leptos::prelude::*;

use super::{skin, text};
use crate::bots;
use crate::i18n::{Text, texts};

texts! {
    KITTY: "Kitty Nyang", "키티냥";
    PUDDING: "Pudding Dog", "푸딩독";
    MELODY: "Melody Bun", "멜로디번";
    CINNA: "Cinna Roll", "시나롤";
    HEART: "Heart", "하트";
    MOON: "Moon", "달님";
    CLOVER: "Clover", "클로버";
    STAR: "Star", "별님";
}

/// Something with a picture and a name.
#[derive(Clone, Copy)]
pub struct Figure {
    pub id: &'static str,
    pub name: Text,
}

const fn figure(id: &'static str, name: Text) -> Figure {
    Figure { id, name }
}

const CHARACTERS: [Figure; 4] = [
    figure("kitty", KITTY),
    figure("pudding", PUDDING),
    figure("melody", MELODY),
    figure("cinna", CINNA),
];
const EMBLEMS: [Figure; 4] = [
    figure("heart", HEART),
    figure("moon", MOON),
    figure("clover", CLOVER),
    figure("star", STAR),
];

/// Every built-in picture. A deck of more than four characters goes on into the emblems.
fn figures() -> impl Iterator<Item = Figure> {
    CHARACTERS.into_iter().chain(EMBLEMS)
}

pub fn picture_name(id: &str) -> Text {
    figures()
        .find(|it| it.id == id)
        .unwrap_or(CHARACTERS[0])
        .name
}

fn built_in(number: u8) -> Figure {
    figures().nth(number.into()).unwrap_or(CHARACTERS[0])
}

/// A character's picture: the family's own if the cards wear a skin.
pub fn art(number: u8) -> &'static str {
    skin::character(number).map_or(built_in(number).id, |it| it.0)
}

pub fn character_name(number: u8) -> String {
    skin::character(number).map_or_else(|| built_in(number).name.get(), |it| it.1)
}

/// A seat's own picture, so that colour is never the only cue.
pub fn emblem(seat: Seat) -> Figure {
    EMBLEMS[seat.index() % EMBLEMS.len()]
}

/// As in `data-top="kitty-3"`.
pub fn card_id(card: Card) -> String {
    format!("{}-{}", art(card.character), card.count)
}

/// What to call each seat. Its methods follow the language, so call them in reactive closures.
#[derive(Clone, Copy)]
pub struct Names(StoredValue<Vec<Occupant>>);

impl Names {
    pub fn new(occupants: Vec<Occupant>) -> Self {
        Self(StoredValue::new(occupants))
    }

    pub fn of(self, seat: Seat) -> String {
        let occupants = self.0.read_value();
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
        let occupants = self.0.read_value();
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
