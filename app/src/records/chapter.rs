use judge::Seat;
use leptos::prelude::*;
use store::{StoredGame, StoredSeat, Tally};

use crate::bots;
use crate::figures::emblem;
use crate::i18n::Text;

/// What one game brings to the record book.
pub struct Chapter {
    /// What a seat's score counts.
    pub score: Text,
    /// For one game or for all of a player's.
    pub figures: &'static [Figure],
    pub trend: Option<Trend>,
    /// The replay and whatever else tells how a game went, from its record and its seats' names.
    pub story: fn(&str, &dyn Fn(Seat) -> String) -> AnyView,
    /// The bundle that has the story's islands.
    pub bundle: &'static str,
}

pub struct Figure {
    pub label: Text,
    pub read: fn(&Tally) -> Option<String>,
}

/// A histogram of milliseconds to chart from game to game.
pub struct Trend {
    pub label: Text,
    pub histogram: &'static str,
}

/// A seat that nobody named goes by its emblem.
pub(super) fn name_of(sitter: &StoredSeat, entry: &StoredGame) -> String {
    let bot = bots::name_among(&sitter.occupant, entry.seats.iter().map(|it| &it.occupant));
    let known = sitter.player.clone().or(bot);
    known.unwrap_or_else(|| emblem(sitter.occupant.seat).name.get())
}

pub(super) fn name_in(entry: &StoredGame, seat: Seat) -> String {
    let sitter = entry.seats.iter().find(|it| it.occupant.seat == seat);
    sitter.map(|it| name_of(it, entry)).unwrap_or_default()
}

impl Chapter {
    pub(super) fn figure_headings(&self) -> AnyView {
        let heading = |figure: &Figure| view! { <th scope="col">{figure.label.get()}</th> };
        self.figures.iter().map(heading).collect_view().into_any()
    }

    pub(super) fn figure_cells(&self, tally: &Tally) -> AnyView {
        let cell = |figure: &Figure| view! { <td>{figure.show(tally)}</td> };
        self.figures.iter().map(cell).collect_view().into_any()
    }
}

impl Figure {
    pub(super) fn show(&self, tally: &Tally) -> String {
        (self.read)(tally).unwrap_or_else(|| "-".to_owned())
    }
}
