//! Each game's unfinished match, kept on the device as its record.

use judge::{Game, Match, Record};
use kit::device::storage;

fn key<G: Game>() -> String {
    format!("{}.game", G::ID)
}

pub fn keep<G: Game>(record: &Record<G>) {
    storage::write_json(&key::<G>(), record);
}

/// Leaves alone a different game that another tab has saved.
pub fn forget<G: Game>(record: &Record<G>) {
    let key = key::<G>();
    if storage::read(&key).is_some_and(|saved| saved.contains(&record.id.to_string())) {
        storage::remove(&key);
    }
}

/// The same game, if another tab has played it further. Each scan of the QR code opens a new tab.
pub fn further_than<G: Game>(record: &Record<G>) -> Option<Record<G>> {
    let is_further =
        |saved: &Record<G>| saved.id == record.id && saved.inputs.len() > record.inputs.len();
    let saved = storage::read_json(&key::<G>()).filter(is_further)?;
    Some(unfinished(saved)?.into_record())
}

pub fn load<G: Game>() -> Option<Match<G>> {
    unfinished(storage::read_json(&key::<G>())?)
}

fn unfinished<G: Game>(record: Record<G>) -> Option<Match<G>> {
    Match::replay(record)
        .ok()
        .filter(|playing| !playing.game().is_over())
}
