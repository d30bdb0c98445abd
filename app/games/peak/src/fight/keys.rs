//! 1 to 8 pick a card, the arrows aim it, Enter plays it, Escape puts it back, and E ends the turn.

use judge::peak::{Action, Item};
use kit::ui;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, HtmlElement, KeyboardEvent};

use super::{end_turn, moves};
use crate::table::Table;

pub fn follow(table: Table) {
    let on_key = move |event: &Event| {
        let key: &KeyboardEvent = event.unchecked_ref();
        if ui::is_for_the_table(key) && !key.repeat() && untrack(|| press(table, key)).is_some() {
            event.prevent_default();
        }
    };
    ui::on_mount(move || ui::listen(&window(), "keydown", on_key));
}

/// `None` leaves the key to the browser. Codes serve a Korean keyboard too.
fn press(table: Table, key: &KeyboardEvent) -> Option<()> {
    match key.code().as_str() {
        "KeyE" => end_turn::press(table),
        "Escape" => table.held.get().map(|_| table.put_back())?,
        "ArrowLeft" | "ArrowUp" => aim(table, false)?,
        "ArrowRight" | "ArrowDown" => aim(table, true)?,
        "Enter" | "NumpadEnter" => {
            let item = table.held.get()?;
            // On any other control, Enter presses that.
            let elsewhere = format!("button:not({} *)", moves::item_selector(item));
            if event_target::<Element>(key).matches(&elsewhere) == Ok(true) {
                return None;
            }
            let spot = table
                .spot
                .get()
                .or_else(|| moves::spots(table, item).first().copied());
            moves::put(table, item, spot?);
        }
        _ => {
            let place = key.key().parse::<usize>().ok()?.checked_sub(1)?;
            let item = Item::Card(
                table
                    .fighter(|_, fighter| fighter.hand.get(place).copied())?
                    .number,
            );
            moves::pick(table, item);
            table
                .spot
                .set(moves::spots(table, table.held.get()?).first().copied());
            let focused = document().active_element()?;
            // Or Enter would press whatever had the focus.
            focused.unchecked_into::<HtmlElement>().blur().ok()?;
        }
    }
    Some(())
}

/// Moves the held card's aim or, with none held, the hero's target.
fn aim(table: Table, is_forward: bool) -> Option<()> {
    let step =
        |place: usize, count: usize| (place + if is_forward { 1 } else { count - 1 }) % count;
    if let Some(item) = table.held.get() {
        let spots = moves::spots(table, item);
        let present = table.spot.get().or(spots.first().copied())?;
        let place = spots.iter().position(|&spot| spot == present)?;
        table.spot.set(Some(spots[step(place, spots.len())]));
    } else {
        let next = table.fighter(|fight, fighter| {
            let living: Vec<u8> = fight.living().collect();
            let place = living
                .iter()
                .position(|&place| place == fight.target_of(fighter))?;
            Some(living[step(place, living.len())])
        });
        table.act(Action::Target(next?));
    }
    Some(())
}
