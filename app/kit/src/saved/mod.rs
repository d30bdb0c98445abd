//! Every value that is kept on the device. `docs/records.md` lists them.
//!
//! A value that this version cannot read is never overwritten. What would have replaced it goes
//! under a spare key, so the app still works, and the version that wrote it still finds it.

#[cfg(test)]
mod tests;

use std::marker::PhantomData;

use judge::{Game, Match, Record};
use leptos::prelude::*;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::device::storage;
use crate::ui;

/// What is added to a value's key for its own place, and then for each spare one.
const PLACES: [&str; 3] = ["", "~", "~~"];

/// A struct that is stored as JSON, with a `format` number in front of its fields.
pub trait Versioned: Serialize + DeserializeOwned + 'static {
    /// Raise it when an earlier version would misread the value.
    const FORMAT: u32;

    /// Reads a value of this format or an earlier one.
    fn read(json: &str) -> Result<Self, Unreadable> {
        parse(json)
    }
}

/// A game is kept as its record, which must replay.
impl<G: Game + 'static> Versioned for Record<G> {
    const FORMAT: u32 = judge::record::FORMAT;

    fn read(json: &str) -> Result<Self, Unreadable> {
        match Self::from_stored_json(json).and_then(Match::replay) {
            Ok(replayed) => Ok(replayed.into_record()),
            Err(error) if error.is_newer() => Err(Unreadable::Newer),
            Err(_) => Err(Unreadable::Broken),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unreadable {
    /// A later version of TableGame wrote it.
    Newer,
    Broken,
}

/// `Ok(None)` if the value is missing.
pub type Loaded<T> = Result<Option<T>, Unreadable>;

pub fn parse<T: DeserializeOwned>(json: &str) -> Result<T, Unreadable> {
    serde_json::from_str(json).map_err(|_| Unreadable::Broken)
}

/// Where one value is kept. It holds no copy: each call goes to the storage.
pub struct Saved<T> {
    key: String,
    kind: PhantomData<fn() -> T>,
}

/// The exact place of a value that is written often, and only by this page.
pub struct Reserved<T>(Saved<T>);

impl<T: Versioned> Saved<T> {
    pub fn at(key: impl Into<String>) -> Self {
        Self {
            key: key.into(),
            kind: PhantomData,
        }
    }

    /// Every value whose key begins with `start`.
    pub fn all_under(start: &str) -> Vec<Self> {
        let mut all: Vec<Self> = Vec::new();
        for ending in storage::keys_after(start) {
            let key = format!("{start}{}", ending.trim_end_matches('~'));
            if all.iter().all(|known| known.key != key) {
                all.push(Self::at(key));
            }
        }
        all
    }

    pub fn load(&self) -> Loaded<T> {
        find(&self.key, storage::read).0
    }

    /// The value, if it is there and can be read.
    pub fn get(&self) -> Option<T> {
        self.load().ok().flatten()
    }

    /// Says whether the value was kept. It is not if storage is full or refused.
    pub fn write(&self, value: &T) -> bool {
        self.reserve().is_some_and(|place| place.write(value))
    }

    /// Leaves alone whatever cannot be read.
    pub fn remove(&self) {
        self.reserve().inspect(Reserved::remove);
    }

    /// Deletes even what cannot be read. Ask first.
    pub fn discard(&self) {
        for place in PLACES {
            storage::remove(&format!("{}{place}", self.key));
        }
    }

    /// Checks once that the place may be written, which for a long value is slow.
    pub fn reserve(&self) -> Option<Reserved<T>> {
        let (_, key) = find::<T>(&self.key, storage::read);
        Some(Reserved(Self::at(key?)))
    }

    /// Keeps a signal and the stored value in step, in both directions, once the page has mounted.
    /// `adopt` makes the signal's value from the stored one. That alone is not written back.
    pub fn mirror(self, value: RwSignal<T>, adopt: impl Fn(Option<T>) -> T + 'static)
    where
        T: Send + Sync,
    {
        let saved = StoredValue::new(self);
        // Both as of the last read or write.
        let (stored, shown) = (StoredValue::new(None), StoredValue::new(None));
        let texts = move || {
            let read = |place| storage::read(&format!("{}{place}", saved.read_value().key));
            Some(PLACES.map(read))
        };
        let refresh = move || {
            if *stored.read_value() != texts() {
                let fresh = adopt(saved.read_value().get());
                stored.set_value(texts());
                shown.set_value(to_json(&fresh));
                value.set(fresh);
            }
        };
        ui::on_mount(move || {
            refresh();
            storage::watch(refresh)
        });
        Effect::new(move || {
            let json = to_json(&*value.read());
            if shown.read_value().is_some() && *shown.read_value() != json {
                saved.read_value().write(&value.read());
                stored.set_value(texts());
                shown.set_value(json);
            }
        });
    }
}

impl<T: Versioned> Reserved<T> {
    /// Says whether the value was kept.
    pub fn write(&self, value: &T) -> bool {
        to_json(value).is_some_and(|json| storage::write(&self.0.key, &json))
    }

    pub fn remove(&self) {
        storage::remove(&self.0.key);
    }
}

/// The value, and the key that a new one may be written to.
fn find<T: Versioned>(
    key: &str,
    read: impl Fn(&str) -> Option<String>,
) -> (Loaded<T>, Option<String>) {
    let (mut loaded, mut free) = (Ok(None), None);
    for key in PLACES.map(|place| format!("{key}{place}")) {
        match read(&key).as_deref().map(from_json) {
            Some(Ok(value)) => return (Ok(Some(value)), Some(key)),
            Some(Err(why)) => loaded = loaded.and(Err(why)),
            None => free = free.or(Some(key)),
        }
    }
    (loaded, free)
}

pub(crate) fn from_json<T: Versioned>(json: &str) -> Result<T, Unreadable> {
    if format_of(json)? > T::FORMAT {
        return Err(Unreadable::Newer);
    }
    T::read(json)
}

fn format_of(json: &str) -> Result<u32, Unreadable> {
    #[derive(Deserialize)]
    struct Label {
        format: u32,
    }
    parse(json).map(|Label { format }| format)
}

pub(crate) fn to_json<T: Versioned>(value: &T) -> Option<String> {
    labelled(serde_json::to_string(value).ok()?, T::FORMAT)
}

/// A record and a deck are also files, and so begin with their own number.
fn labelled(json: String, format: u32) -> Option<String> {
    if json.starts_with(r#"{"format":"#) {
        return Some(json);
    }
    let fields = json.strip_prefix('{')?;
    let comma = if fields == "}" { "" } else { "," };
    Some(format!(r#"{{"format":{format}{comma}{fields}"#))
}
