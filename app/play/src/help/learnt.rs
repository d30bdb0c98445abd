//! What each player has been shown of a game.

use kit::people::People;
use kit::ui::{self, Gesture, Pointer};
use leptos::prelude::*;

/// How long someone may look at a page before the hand shows where to go.
const IDLE_MS: u32 = 2_500;

/// Each is one bit of the note `GAME.learnt`.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Learnt {
    WholeGame,
    FirstRound,
    Gesture(Gesture),
}

impl Learnt {
    fn bit(self) -> u32 {
        match self {
            Self::WholeGame => 1,
            Self::FirstRound => 2,
            Self::Gesture(gesture) => 4 << gesture as u32,
        }
    }

    pub fn is_known(self, game: &str, name: Option<&str>, people: People) -> bool {
        people.player_note(name, &key(game)).unwrap_or(0) & self.bit() != 0
    }

    pub fn note(self, game: &str, name: Option<&str>, people: People) {
        let known = untrack(|| people.player_note(name, &key(game))).unwrap_or(0);
        if known & self.bit() == 0 {
            people.set_player_note(name, &key(game), known | self.bit());
        }
    }
}

fn key(game: &str) -> String {
    format!("{game}.learnt")
}

/// For a page that is no table: shows the hand once the page has been open for a moment.
pub fn point_when_idle(pointer: Signal<Option<Pointer>>) {
    let is_idle = ui::use_delay(IDLE_MS);
    ui::point(Signal::derive(move || {
        is_idle.get().then(|| pointer.get())?
    }));
}
