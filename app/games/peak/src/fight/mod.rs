//! A fight: the monsters, the heroes, and one hero's hand.

mod dock;
mod drag;
pub mod drop;
mod figure;
mod hero;
mod keys;
mod monster;
mod moves;

use judge::peak::{Fight, Outcome};
use kit::ui::erased;
use leptos::prelude::*;

use crate::parts::keyed;
use crate::table::{Table, bar};

pub use drop::Spot;
pub use moves::{item_selector, move_of, spot_selector, spots};

/// What the parts of a fight's screen share.
#[derive(Clone, Copy)]
struct Field {
    table: Table,
    /// The places that would take the held card.
    spots: Memo<Vec<Spot>>,
    /// What the held card would do where it is aimed, or else where it goes unless aimed.
    preview: Memo<Option<(Fight, Outcome)>>,
    /// Where the hand would have a card go.
    suggested: Signal<Option<Spot>>,
}

impl Field {
    fn is_lit(self, spot: Spot) -> bool {
        self.spots.read().contains(&spot)
    }

    fn is_aimed(self, spot: Spot) -> bool {
        self.table.spot.get() == Some(spot)
    }
}

pub fn draw(table: Table, suggested: Signal<Option<Spot>>) -> AnyView {
    let spots = Memo::new(move |_| {
        table
            .held
            .get()
            .map(|item| spots(table, item))
            .unwrap_or_default()
    });
    let preview = Memo::new(move |_| {
        let spot = table.spot.get().or_else(|| spots.read().first().copied());
        moves::preview(table, spot?)
    });
    let field = Field {
        table,
        spots,
        preview,
        suggested,
    };
    keys::follow(table);
    let monsters = table
        .run
        .read()
        .fight
        .as_ref()
        .map(|fight| fight.monsters.clone());
    let monsters = (0..).zip(monsters.unwrap_or_default());
    let monsters = monsters.map(|(place, first)| monster::draw(field, place, first));
    let heroes = keyed(
        move || bar::seats(table),
        move |key| hero::draw(field, bar::seat_of(key)),
    );
    view! {
        <div class="monsters">{erased(monsters)}</div>
        <div class="heroes">{heroes}</div>
        {dock::draw(field)}
    }
    .into_any()
}
