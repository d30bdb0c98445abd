//! The unfinished game, kept on the device as its record.

use judge::halli::Halli;
use judge::{Game, Match, Record};

use crate::device::storage;

const KEY: &str = "halli.game";

pub fn keep(record: &Record<Halli>) {
    storage::write_json(KEY, record);
}

pub fn forget() {
    storage::remove(KEY);
}

pub fn load() -> Option<Match<Halli>> {
    let playing = Match::<Halli>::replay(storage::read_json(KEY)?).ok()?;
    (!playing.game().is_over()).then_some(playing)
}
