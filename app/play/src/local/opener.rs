use judge::Record;
use judge::record::Occupant;
use kit::ui;
use leptos::prelude::*;

use super::{new_record, saved};
use crate::{Config, Screens};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Opening {
    AtOnce,
    /// A saved game goes on. A race counts down first.
    Resumed,
}

/// How a front page begins a game.
pub struct Opener<S: Screens> {
    open: Callback<(Record<S::Game>, Opening)>,
    /// False once a game has been played, so that the address does not undo later choices.
    obeys_query: bool,
}

impl<S: Screens> Clone for Opener<S> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<S: Screens> Copy for Opener<S> {}

impl<S: Screens> Opener<S> {
    pub(super) fn new(open: Callback<(Record<S::Game>, Opening)>, obeys_query: bool) -> Self {
        Self { open, obeys_query }
    }

    pub(super) fn ignoring_query(self) -> Self {
        Self::new(self.open, false)
    }

    /// A preset from the address. Read it after hydration: offline, one page serves every query.
    pub fn query(self, name: &str) -> Option<String> {
        ui::query_parameter(name).filter(|_| self.obeys_query)
    }

    pub fn start(self, seats: Vec<Occupant>, config: Config<S>) {
        let seed = self.query("seed").and_then(|seed| seed.parse().ok());
        let record = new_record(seats, config, seed);
        self.open.run((record, Opening::AtOnce));
    }

    /// Goes on with a game, from as far as any tab has played it.
    pub(super) fn resume(self, record: Record<S::Game>) {
        let record = saved::further_than(&record).unwrap_or(record);
        self.open.run((record, Opening::Resumed));
    }
}
