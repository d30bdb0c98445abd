use judge::Seat;
use judge::people::Face;
use judge::record::Occupant;
use kit::bots;
use kit::figures::{EMBLEMS, Figure, emblem};
use kit::i18n::{Lang, endeared, language};
use kit::people::{People, Portrait, use_people};
use kit::ui::{Art, dynamic};
use leptos::prelude::*;

use crate::text;

/// What to call each seat. Its methods follow the language, so call them in reactive closures.
#[derive(Clone, Copy)]
pub struct Names {
    occupants: RwSignal<Vec<Occupant>>,
    /// The faces that seats have been given, by the seat's index.
    faces: RwSignal<[Option<Face>; EMBLEMS.len()]>,
    /// Where to look for each name's person.
    people: Option<People>,
}

impl Names {
    pub fn new(occupants: Vec<Occupant>) -> Self {
        Self {
            occupants: RwSignal::new(occupants),
            faces: RwSignal::default(),
            people: None,
        }
    }

    /// For a game on this device, where a seat that has a person's name is that person's.
    pub fn of_family(occupants: Vec<Occupant>) -> Self {
        Self {
            people: Some(use_people()),
            ..Self::new(occupants)
        }
    }

    /// Replaces who sits where, each with the face to show in place of the seat's emblem.
    pub fn set_sitters(self, sitters: Vec<(Occupant, Option<Face>)>) {
        let (mut occupants, mut faces) = (self.occupants.write(), self.faces.write());
        (*occupants, *faces) = Default::default();
        for (occupant, face) in sitters {
            faces[occupant.seat.index() % EMBLEMS.len()] = face;
            occupants.push(occupant);
        }
    }

    /// Shows `face` in place of the seat's emblem.
    pub fn set_face(self, seat: Seat, face: Face) {
        self.faces.write()[seat.index() % EMBLEMS.len()] = Some(face);
    }

    pub fn face(self, seat: Seat) -> Option<Face> {
        let given = self.faces.read()[seat.index() % EMBLEMS.len()].clone();
        given.or_else(|| Some(self.people?.called(&self.recorded_name(seat)?)?.face))
    }

    /// The face of the seat's person or bot, or else its emblem.
    pub fn portrait(self, seat: Seat) -> AnyView {
        dynamic(move || {
            [match self.face(seat) {
                Some(face) => view! { <Portrait face /> }.into_any(),
                None => view! { <Art name=self.figure(seat).id /> }.into_any(),
            }]
        })
    }

    /// The name of whoever has the seat, unless that is a bot or someone who gave no name.
    pub fn sitter(self, seat: Seat) -> Option<String> {
        let name = self.recorded_name(seat)?;
        let person = self.people.and_then(|people| people.called(&name));
        Some(person.map_or(name, |person| person.name))
    }

    fn recorded_name(self, seat: Seat) -> Option<String> {
        let occupants = self.occupants.read();
        let occupant = occupants.iter().find(|occupant| occupant.seat == seat);
        occupant?.name.clone()
    }

    pub fn of(self, seat: Seat) -> String {
        self.sitter(seat)
            .unwrap_or_else(|| self.figure(seat).name.get())
    }

    fn figure(self, seat: Seat) -> Figure {
        bots::character_among(seat, self.occupants.read().iter()).unwrap_or(emblem(seat))
    }

    /// The name as a sentence has it. In Korean, a child's is said fondly.
    pub fn in_sentence(self, seat: Seat) -> String {
        let name = self.of(seat);
        let people = self.people.or_else(use_context);
        let is_child = people.is_some_and(|people| people.is_child(Some(&name)));
        if is_child && language().get() == Lang::Ko {
            endeared(name)
        } else {
            name
        }
    }

    pub fn occupants(self) -> Vec<Occupant> {
        self.occupants.get()
    }

    /// Whether more than one person plays, so that there is someone to keep secrets from.
    pub fn has_company(self) -> bool {
        let occupants = self.occupants.read();
        occupants.iter().filter(|one| one.bot.is_none()).count() > 1
    }

    pub fn is_bot(self, seat: Seat) -> bool {
        let occupants = self.occupants.read();
        occupants
            .iter()
            .any(|occupant| occupant.seat == seat && occupant.bot.is_some())
    }

    /// The result of a game between rivals.
    pub fn announce_winners(self, winners: &[Seat]) -> String {
        let mut winners: Vec<_> = winners.iter().map(|&seat| self.in_sentence(seat)).collect();
        let Some(last) = winners.pop() else {
            return text::GAME_OVER.get();
        };
        if winners.is_empty() {
            text::WINS.with(&[&last])
        } else if winners.len() + 1 == self.occupants.read().len() {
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
