use judge::Seat;
use judge::record::Occupant;
use leptos::prelude::*;

use super::text;
use crate::bots;
use crate::figures::{EMBLEMS, emblem};

/// What to call each seat. Its methods follow the language, so call them in reactive closures.
#[derive(Clone, Copy)]
pub struct Names {
    occupants: StoredValue<Vec<Occupant>>,
    /// By seat.
    pictures: StoredValue<[&'static str; EMBLEMS.len()]>,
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

    pub fn announce_winners(self, winners: impl Iterator<Item = Seat>) -> String {
        let winners: Vec<String> = winners.map(|seat| self.of(seat)).collect();
        let sentence = if winners.len() == 1 {
            text::WINS
        } else {
            text::SHARE_THE_WIN
        };
        sentence.with(&[&winners.join(", ")])
    }
}
