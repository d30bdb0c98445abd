//! The family's people and their saves, as a device and a book both keep them.
//!
//! A record has only names, so a person is known by their name, and by those that they once had.

mod edit;
mod face;
mod last_game;
mod save;
mod sync;
#[cfg(test)]
mod tests;

use serde::{Deserialize, Serialize};

use crate::record::{MAX_NAME_CHARS, tidy_name};

pub use edit::{Edit, Edits, MAX_EDITS};
pub use face::{COLOURS, Face, MASCOTS, MAX_PHOTO_CHARS, Photo, is_jpeg};
pub use last_game::LastGame;
pub use save::{Arrival, Save};
pub use sync::{SyncReply, SyncRequest};

/// How many people one book keeps.
pub const MAX_PEOPLE: usize = 100;
pub const MAX_NOTES: usize = 500;
const MAX_NOTE_BYTES: usize = 64;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Person {
    pub name: String,
    /// The names that they were renamed or merged from.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub other_names: Vec<String>,
    pub face: Face,
    pub is_child: bool,
    /// The numbers that games keep for them, each under a key such as `halli.best`. A note is never
    /// removed, so a collection, which has a note for each item, merges by union.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub notes: Vec<(String, u32)>,
}

impl Person {
    /// Someone new, with a face that is as unlike those of `others` as it can be.
    pub fn among(others: &[Self], name: String) -> Self {
        let rarest = |count: u8, part: fn(&Face) -> u8| {
            let uses = |value: &u8| {
                let alike = others.iter().filter(|other| part(&other.face) == *value);
                alike.count()
            };
            (0..count).min_by_key(uses).unwrap_or(0)
        };
        Self {
            name,
            face: Face {
                mascot: rarest(MASCOTS, |face| face.mascot),
                colour: rarest(COLOURS, |face| face.colour),
                photo: None,
            },
            ..Self::default()
        }
    }

    /// Whether they go by this name, or once did.
    pub fn is_called(&self, name: &str) -> bool {
        let mut names = [&self.name].into_iter().chain(&self.other_names);
        names.any(|own| own.eq_ignore_ascii_case(name.trim()))
    }

    pub fn note(&self, key: &str) -> Option<u32> {
        let found = self.notes.iter().find(|(own, _)| own == key);
        found.map(|&(_, value)| value)
    }

    pub fn set_note(&mut self, key: &str, value: u32) {
        match self.notes.iter_mut().find(|(own, _)| own == key) {
            Some(note) => note.1 = value,
            None => self.notes.push((key.to_owned(), value)),
        }
    }

    /// Whether a book may keep them.
    pub fn is_valid(&self) -> bool {
        // Composing can make a record's name up to three times as long.
        (1..=3 * MAX_NAME_CHARS).contains(&self.name.chars().count())
            && self.face.mascot < MASCOTS
            && self.face.colour < COLOURS
            && self.notes.len() <= MAX_NOTES
            && self.notes.iter().all(|note| note.0.len() <= MAX_NOTE_BYTES)
    }
}

/// Whatever was typed, as a person's name. `None` if nothing of it would show.
pub fn tidy_person_name(typed: &str) -> Option<String> {
    let mut name = String::new();
    for word in typed.split_whitespace() {
        name.extend((!name.is_empty()).then_some(' '));
        name += word;
    }
    tidy_name(&name).filter(|name| !name.chars().all(is_invisible))
}

/// Spaces, zero-width marks, direction marks, emoji selectors and the Hangul fillers.
fn is_invisible(letter: char) -> bool {
    matches!(
        letter,
        ' ' | '\u{AD}' | '\u{115F}' | '\u{1160}' | '\u{200B}'..='\u{200F}'
            | '\u{202A}'..='\u{202E}' | '\u{2060}'..='\u{2069}' | '\u{3164}'
            | '\u{FE00}'..='\u{FE0F}' | '\u{FEFF}' | '\u{FFA0}'
    )
}
