//! What this crate's tests share. They run natively, where effects do not run.

use std::sync::{Arc, Mutex};

use judge::kariba::Kariba;
use judge::record::{Occupant, RecordId};
use judge::{Bots, Game, Level, Match, Record, Seat, Seed};
use leptos::prelude::*;

use crate::hosting::Feed;

/// Stands in for an English page, for as long as it is kept.
pub fn page() -> Owner {
    let owner = Owner::new();
    owner.set();
    kit::start_up::provide_contexts();
    owner
}

/// Listens to a feed. Each call of the result gives what has come since the last.
pub fn overhear<T: Clone + Send + 'static>(feed: Feed<T>) -> impl Fn() -> Vec<T> {
    let heard = Arc::new(Mutex::new(Vec::new()));
    let written = Arc::clone(&heard);
    feed.listen(move |item| written.lock().unwrap().push(item));
    move || std::mem::take(&mut *heard.lock().unwrap())
}

/// A game that two bots have played to its end.
pub fn finished_game() -> Match<Kariba> {
    let seats = [1, 3].map(|seat| Occupant::bot(Seat(seat), Level::Easy));
    let config = <Kariba as Game>::Config::default();
    let record = Record::<Kariba>::new(RecordId([1; 16]), 0, seats.to_vec(), config, Seed::from(1));
    let mut playing = Match::replay(record).unwrap();
    Bots::of(&playing).advance(&mut playing, 3_600_000, &mut Vec::new());
    assert!(playing.game().is_over());
    playing
}
