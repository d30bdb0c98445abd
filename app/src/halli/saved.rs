//! The unfinished game, kept on the device as its record.

use judge::halli::Halli;
use judge::{Game, Match, Record};

use super::setup::Choices;
use crate::device::storage;

const KEY: &str = "halli.game";
/// What it was set up with, since a record has neither the cards' faces nor how they are flipped.
const CHOICES_KEY: &str = "halli.game.setup";

pub fn keep_choices(choices: &Choices) {
    storage::write_json(CHOICES_KEY, choices);
}

pub fn choices() -> Choices {
    storage::read_json(CHOICES_KEY).unwrap_or_default()
}

pub fn keep(record: &Record<Halli>) {
    storage::write_json(KEY, record);
}

/// Leaves alone a different game that another tab has saved.
pub fn forget(record: &Record<Halli>) {
    if storage::read(KEY).is_some_and(|saved| saved.contains(&record.id.to_string())) {
        storage::remove(KEY);
    }
}

/// The same game, if another tab has played it further. Each scan of the QR code opens a new tab.
pub fn further_than(record: &Record<Halli>) -> Option<Record<Halli>> {
    let saved = load()?.record().clone();
    (saved.id == record.id && saved.inputs.len() > record.inputs.len()).then_some(saved)
}

pub fn load() -> Option<Match<Halli>> {
    let playing = Match::<Halli>::replay(storage::read_json(KEY)?).ok()?;
    (!playing.game().is_over()).then_some(playing)
}
