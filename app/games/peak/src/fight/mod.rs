//! A fight: the monsters, the heroes, and one hero's hand.

mod drag;
pub mod drop;
mod end_turn;
mod figure;
mod hand;
mod hero;
mod keys;
mod monster;
mod moves;
mod tools;

use judge::peak::{Aim, Fight, Outcome};
use kit::ui::erased;
use leptos::prelude::*;

use crate::parts::keyed;
use crate::table::{Sheet, Table, bar};
use crate::timeline::Sight;

pub use drop::Spot;
pub use moves::{item_selector, move_of, spot_selector, spots};

/// What the parts of a fight's screen share.
#[derive(Clone, Copy)]
struct Field {
    table: Table,
    /// False while the monsters have their turn, when the rules have dealt the next hand already.
    shows_hand: Memo<bool>,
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
        shows_hand: Memo::new(move |_| !table.moment.read().shows(Sight::MonstersTurn)),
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
    let monsters = monsters.unwrap_or_default();
    let count = monsters.len().to_string();
    let monsters = (0..)
        .zip(monsters)
        .map(|(place, first)| monster::draw(field, place, first));
    let heroes = keyed(
        move || bar::seats(table),
        move |key| hero::draw(field, bar::seat_of(key)),
    );
    let hand = hand::Hand::new(field);
    let is_dragging_a_skill = move || table.is_dragging.get() && field.is_lit(Spot::Play(Aim::Own));
    view! {
        // First, so that it lies behind the figures and their numbers.
        <div class="skill-line" hidden=move || !is_dragging_a_skill()></div>
        <div class="monsters" data-monsters=count>{erased(monsters)}</div>
        <div class="heroes">{heroes}</div>
        <div class="tools">
            {tools::energy(field)}
            {tools::pile(field, "pile", Sheet::Pile)}
            {hand.potions()}
            {tools::oven(field)}
        </div>
        {hand.cards()}
        <div class="ending">
            {tools::pile(field, "discards", Sheet::Discards)}
            {end_turn::button(field)}
        </div>
    }
    .into_any()
}
