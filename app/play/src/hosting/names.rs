use judge::record::Occupant;
use judge::{Level, Seat};
use kit::bots;
use kit::figures::{EMBLEMS, emblem};
use leptos::prelude::*;

use crate::text;

/// What to call each seat. Its methods follow the language, so call them in reactive closures.
#[derive(Clone, Copy)]
pub struct Names {
    occupants: StoredValue<Vec<Occupant>>,
    /// Each seat's picture, by the seat's index.
    pictures: StoredValue<[&'static str; EMBLEMS.len()]>,
}

impl Names {
    pub fn new(occupants: Vec<Occupant>) -> Self {
        Self {
            occupants: StoredValue::new(occupants),
            pictures: StoredValue::new(EMBLEMS.map(|emblem| emblem.id)),
        }
    }

    /// Names the seat after a bot, in whatever is drawn from now on.
    pub fn give_to_bot(self, seat: Seat, level: Level) {
        let mut occupants = self.occupants.write_value();
        for occupant in occupants
            .iter_mut()
            .filter(|occupant| occupant.seat == seat)
        {
            *occupant = Occupant::bot(seat, level);
        }
        self.set_picture(seat, emblem(seat).id);
    }

    /// Shows `picture` in place of the seat's emblem.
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
        let bot = || bots::name_among(occupant?, occupants.iter());
        typed
            .or_else(bot)
            .unwrap_or_else(|| emblem(seat).name.get())
    }

    pub fn is_bot(self, seat: Seat) -> bool {
        let occupants = self.occupants.read_value();
        occupants
            .iter()
            .any(|occupant| occupant.seat == seat && occupant.bot.is_some())
    }

    /// The result of a game between rivals.
    pub fn announce_winners(self, winners: &[Seat]) -> String {
        let mut winners: Vec<String> = winners.iter().map(|&seat| self.of(seat)).collect();
        let Some(last) = winners.pop() else {
            return text::GAME_OVER.get();
        };
        if winners.is_empty() {
            text::WINS.with(&[&last])
        } else if winners.len() + 1 == self.occupants.read_value().len() {
            text::DRAW.get()
        } else {
            text::SHARE_THE_WIN.with(&[&winners.join(", "), &last])
        }
    }

    /// The result of a party or a lone player, for whom a win by everyone is no draw.
    pub fn announce_party(self, winners: &[Seat]) -> String {
        match winners {
            [] | [_] => self.announce_winners(winners),
            _ => text::WIN_TOGETHER.get(),
        }
    }
}
