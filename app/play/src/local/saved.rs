//! A game's unfinished matches, each kept as its record.

use judge::record::Occupant;
use judge::{Game, Record};
use kit::bedtime::Bedtime;
use kit::people::People;
use kit::saved::{Loaded, Saved, Unreadable, Versioned};
use kit::saves::{self, Holder, SaveKey};
use leptos::prelude::untrack;
use serde::{Deserialize, Serialize};

/// Where an unfinished match is kept.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    /// The one match of each game that none of the family's people is in. It stays on this device.
    Guests,
    /// The save of the first person in it.
    Save(SaveKey),
}

/// A match that is kept, or why it cannot be opened.
pub(super) type Unfinished<G> = (Place, Result<Record<G>, Unreadable>);

impl Place {
    /// The address that goes on with the match at once.
    pub fn link(self, game: &str) -> String {
        format!("/{game}?resume={}", self.id())
    }

    /// Whether it may be gone on with. At bedtime, only the last match played on this device may.
    pub fn is_open(self, game: &str, bedtime: Bedtime) -> bool {
        !bedtime.has_come() || last_played().get() == Some(self.as_last_played(game))
    }

    pub(super) fn note_as_last_played(self, game: &str) {
        last_played().write(&self.as_last_played(game));
    }

    fn as_last_played(self, game: &str) -> LastPlayed {
        let link = self.link(game);
        LastPlayed { link }
    }

    pub(super) fn id(self) -> String {
        match self {
            Self::Guests => "guests".to_owned(),
            Self::Save(key) => key.0.to_string(),
        }
    }

    pub(super) fn holder(self, game: &str) -> Saved<Holder> {
        match self {
            Self::Guests => Saved::at(format!("{game}.holder")),
            Self::Save(key) => key.holder(),
        }
    }

    pub(super) fn load<G: Game + 'static>(self) -> Loaded<Record<G>> {
        match self {
            Self::Guests => of_guests(G::ID).load(),
            Self::Save(key) => key.load(),
        }
    }

    /// Deletes even what cannot be read. Ask first.
    pub(super) fn discard<G: Game + 'static>(self) {
        match self {
            Self::Guests => of_guests::<Record<G>>(G::ID).discard(),
            Self::Save(key) => key.end(),
        }
    }

    /// Drops a match that can be read.
    pub(super) fn clear<G: Game + 'static>(self) {
        match self {
            Self::Guests => {
                self.holder(G::ID).write(&Holder::new_table());
                of_guests::<Record<G>>(G::ID).remove();
            }
            Self::Save(key) => key.end(),
        }
    }
}

#[derive(PartialEq, Eq, Serialize, Deserialize)]
struct LastPlayed {
    link: String,
}

impl Versioned for LastPlayed {
    const FORMAT: u32 = 1;
}

fn last_played() -> Saved<LastPlayed> {
    Saved::at("last-played")
}

pub(super) fn of_guests<T: Versioned>(game: &str) -> Saved<T> {
    Saved::at(format!("{game}.game"))
}

/// Who is in the guests' match of a game. It needs none of that game's rules.
pub fn guests_in(game: &str) -> Option<Vec<Occupant>> {
    #[derive(Serialize, Deserialize)]
    struct Heading {
        seats: Vec<Occupant>,
    }
    impl Versioned for Heading {
        const FORMAT: u32 = judge::record::FORMAT;
    }

    Some(of_guests::<Heading>(game).get()?.seats)
}

/// Every unfinished match of a game: people's, latest first, and then the guests'.
pub(super) fn all<G: Game + 'static>() -> Vec<Unfinished<G>> {
    let saves = saves::all()
        .into_iter()
        .filter(|(_, save)| save.game == G::ID);
    let places = saves.map(|(key, _)| Place::Save(key));
    let load = |place: Place| Some((place, place.load().transpose()?));
    places.chain([Place::Guests]).filter_map(load).collect()
}

/// The names of the family's people among these players. The first owns the match's save.
pub(super) fn people_in(seats: &[Occupant], people: People) -> Vec<String> {
    let person = |seat: &Occupant| Some(people.called(seat.name.as_ref()?)?.name);
    untrack(|| seats.iter().filter_map(person).collect())
}

/// The match that a new one between `seats` takes the place of: the latest between the same people.
pub(super) fn replaced_by<G: Game + 'static>(seats: &[Occupant], people: People) -> Option<Place> {
    let new = people_in(seats, people);
    let replaced = |(place, record): Unfinished<G>| {
        let old = people_in(&record.ok()?.seats, people);
        let are_the_same = old.len() == new.len() && old.iter().all(|name| new.contains(name));
        let is_replaced = if new.is_empty() {
            place == Place::Guests
        } else {
            are_the_same
        };
        is_replaced.then_some(place)
    };
    all().into_iter().find_map(replaced)
}
