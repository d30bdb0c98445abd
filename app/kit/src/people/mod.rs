//! The family's people, as this device knows them. They can be made and changed offline, and
//! [`sync`](crate::sync) brings them into step with the book.

mod portrait;
mod seating;

use judge::people::{Edit, Edits, LastGame, Person};
use leptos::prelude::*;
use serde::{Deserialize, Serialize};

use crate::device::storage;
use crate::saved::{Saved, Versioned};
use crate::{saves, sync};

pub use portrait::Portrait;
pub use seating::{LastSeating, last_seated};

const KEY: &str = "family";

/// What the book last said, and what it has yet to be told.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Family {
    pub people: Vec<Person>,
    pub fingerprint: String,
    pub born_at: i64,
    pub edits: Edits,
    pub last_game: LastGame,
    pub is_last_game_unsent: bool,
    /// Only its notes are used. They stay on this device.
    pub guest: Person,
}

impl Versioned for Family {
    const FORMAT: u32 = 1;
}

#[derive(Clone, Copy, Default)]
pub struct People {
    pub(crate) family: RwSignal<Family>,
    /// With this device's edits applied.
    everyone: RwSignal<Vec<Person>>,
    /// True once storage has refused a change, which then lives only on this page.
    is_unsaved: StoredValue<bool>,
}

impl People {
    /// Everyone, in the order in which they were made. Nobody until the page has hydrated.
    pub fn all(self) -> Vec<Person> {
        self.everyone.get()
    }

    /// Whoever goes by this name, or once did.
    pub fn called(self, name: &str) -> Option<Person> {
        let everyone = self.everyone.read();
        let person = everyone.iter().find(|person| person.is_called(name));
        person.cloned()
    }

    /// Makes or changes someone. Only what differs from `before` is changed.
    pub fn edit(self, before: Person, after: Person) {
        self.add_edit(before, Some(after));
        sync::now();
    }

    pub fn remove(self, person: Person) {
        LastSeating::forget(&person);
        for (key, save) in saves::all() {
            if person.is_called(&save.owner) {
                key.end();
            }
        }
        self.add_edit(person, None);
        sync::now();
    }

    fn add_edit(self, before: Person, after: Option<Person>) {
        let is_new = untrack(|| self.called(&before.name)).is_none();
        self.change_family(|family| {
            family.edits.add(Edit {
                before,
                after,
                is_new,
            });
        });
    }

    /// Keeps a game's number for the person who has this name. False if nobody has.
    pub fn set_note(self, name: &str, key: &str, value: u32) -> bool {
        let Some(before) = untrack(|| self.called(name)) else {
            return false;
        };
        let mut after = before.clone();
        after.set_note(key, value);
        if after != before {
            self.add_edit(before, Some(after));
            sync::after(sync::SOON_MS);
        }
        true
    }

    pub fn is_child(self, name: Option<&str>) -> bool {
        let person = name.and_then(|name| self.called(name));
        person.is_some_and(|person| person.is_child)
    }

    /// A player's note. Everyone who is not one of the family shares this device's.
    pub fn player_note(self, name: Option<&str>, key: &str) -> Option<u32> {
        match name.and_then(|name| self.called(name)) {
            Some(person) => person.note(key),
            None => self.family.read().guest.note(key),
        }
    }

    pub fn set_player_note(self, name: Option<&str>, key: &str, value: u32) {
        if !name.is_some_and(|name| self.set_note(name, key, value)) {
            self.change_family(|family| family.guest.set_note(key, value));
        }
    }

    /// Loads the people, now and whenever another tab may have changed them.
    pub(crate) fn follow_storage(self) {
        self.refresh();
        StoredValue::new_local(storage::watch(move || self.refresh()));
    }

    /// Stands in for a device's storage, which a test on the server does not have.
    #[cfg(not(target_family = "wasm"))]
    pub fn pretend(self, people: Vec<Person>) {
        self.everyone.set(people);
    }

    /// Loads them at once, for a page that cannot wait for its last island.
    pub fn refresh(self) {
        if !self.is_unsaved.get_value() {
            self.show(Saved::at(KEY).get().unwrap_or_default());
        }
    }

    pub(crate) fn change_family(self, change: impl FnOnce(&mut Family)) {
        self.refresh();
        let mut family = self.family.get_untracked();
        change(&mut family);
        if *self.family.read_untracked() != family {
            self.is_unsaved.set_value(!Saved::at(KEY).write(&family));
            self.show(family);
        }
    }

    fn show(self, family: Family) {
        if *self.family.read_untracked() == family {
            return;
        }
        let everyone = family.edits.applied_to(family.people.clone());
        if *self.everyone.read_untracked() != everyone {
            self.everyone.set(everyone);
        }
        self.family.set(family);
    }
}

pub fn provide() {
    provide_context(People::default());
}

pub fn use_people() -> People {
    expect_context()
}
