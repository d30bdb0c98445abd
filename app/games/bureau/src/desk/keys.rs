//! The arrow keys. Holding one previews its choice, letting go makes it, and Escape calls it off.

use judge::bureau::{Action, Direction};
use kit::ui;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Event, KeyboardEvent};

use crate::table::Table;

fn direction_of(event: &KeyboardEvent) -> Option<Direction> {
    match event.key().as_str() {
        _ if !ui::is_for_the_table(event) => None,
        "ArrowLeft" => Some(Direction::Left),
        "ArrowRight" => Some(Direction::Right),
        "ArrowUp" => Some(Direction::Up),
        _ => None,
    }
}

pub fn follow(table: Table) {
    // With the step at which it went down, so that it cannot decide a paper that came later.
    let pressed = StoredValue::new(None);
    let hold = move |direction: Option<Direction>| {
        pressed.set_value(direction.zip(Some(table.step.get_untracked())));
        table.aim_at(direction.map(Action::Swipe));
    };
    let on_down = move |event: &Event| {
        let event: &KeyboardEvent = event.unchecked_ref();
        if let Some(direction) = direction_of(event) {
            event.prevent_default();
            if !event.repeat() {
                hold(Some(direction));
            }
        } else if pressed.get_value().is_some() {
            hold(None);
        }
    };
    let on_up = move |event: &Event| {
        let released = direction_of(event.unchecked_ref()).zip(Some(table.step.get_untracked()));
        if let Some((direction, _)) = released.filter(|_| released == pressed.get_value()) {
            // The mouse may have taken the preview elsewhere meanwhile.
            let aimed = table
                .aim
                .get_untracked()
                .filter(|&aim| aim == Action::Swipe(direction));
            hold(None);
            if let Some(action) = aimed {
                table.act(action);
            }
        }
    };
    ui::on_mount(move || {
        [
            ui::listen(&window(), "keydown", on_down),
            ui::listen(&window(), "keyup", on_up),
            ui::listen(&window(), "blur", move |_| hold(None)),
        ]
    });
}
