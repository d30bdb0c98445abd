use judge::Record;
use judge::record::{Occupant, RecordId};
use kit::i18n::texts;
use kit::ui::{self, Questions};
use leptos::prelude::*;

use super::{new_record, saved};
use crate::{Config, Screens};

texts! {
    ASK_REPLACE: "You have a game in progress. Drop it, and start a new one?",
        "하던 게임이 있어요. 그만두고 새로 시작할까요?";
}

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
    questions: Questions,
}

impl<S: Screens> Clone for Opener<S> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<S: Screens> Copy for Opener<S> {}

impl<S: Screens> Opener<S> {
    pub(super) fn new(
        open: Callback<(Record<S::Game>, Opening)>,
        obeys_query: bool,
        questions: Questions,
    ) -> Self {
        Self {
            open,
            obeys_query,
            questions,
        }
    }

    pub(super) fn ignoring_query(self) -> Self {
        Self::new(self.open, false, self.questions)
    }

    /// Runs `start`, after asking if that would replace a saved game other than `own`.
    pub(super) fn ask_before_replacing(
        self,
        own: Option<RecordId>,
        start: impl Fn() + Send + Sync + 'static,
    ) {
        match saved::unfinished::<S::Game>().get() {
            Some(saved) if Some(saved.id) != own => {
                self.questions.ask(ASK_REPLACE.get_untracked(), start);
            }
            _ => start(),
        }
    }

    pub fn has_saved_game(self) -> bool {
        saved::unfinished::<S::Game>().load() != Ok(None)
    }

    /// A preset from the address. Read it after hydration: offline, one page serves every query.
    pub fn query(self, name: &str) -> Option<String> {
        ui::query_parameter(name).filter(|_| self.obeys_query)
    }

    /// Replaces any saved game. A [`FrontPage`](super::FrontPage) has asked by then.
    pub fn start(self, seats: Vec<Occupant>, config: Config<S>) {
        let seed = self.query("seed").and_then(|seed| seed.parse().ok());
        let record = new_record(seats, config, seed);
        self.open.run((record, Opening::AtOnce));
    }

    /// Goes on with the saved game, from as far as any tab has played it.
    pub(super) fn resume(self) {
        if let Some(record) = saved::unfinished().get() {
            self.open.run((record, Opening::Resumed));
        }
    }
}
