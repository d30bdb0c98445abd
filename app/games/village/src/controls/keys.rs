//! The keyboard. Keys are known by where they are, so WASD works while Korean is being typed.

use judge::village::{Action, Point};
use kit::ui;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Element, KeyboardEvent};

use crate::game::{Game, Steering};
use crate::panels;

/// Each pair of keys, and its direction on the screen. Two together follow a road.
const DIRECTIONS: [([&str; 2], (i16, i16)); 4] = [
    (["KeyW", "ArrowUp"], (0, -1)),
    (["KeyS", "ArrowDown"], (0, 1)),
    (["KeyA", "ArrowLeft"], (-2, 0)),
    (["KeyD", "ArrowRight"], (2, 0)),
];

pub fn listen_to_keys(game: Game) {
    let held = StoredValue::new([false; DIRECTIONS.len()]);
    let on = move |name, is_down: bool| {
        ui::listen(&window(), name, move |event| {
            game.within(|| follow(game, held, event.unchecked_ref(), is_down));
        })
    };
    let let_go = move |_: &_| {
        held.set_value(Default::default());
        game.steering.set_value(Steering::default());
    };
    ui::on_mount(move || {
        [
            on("keydown", true),
            on("keyup", false),
            ui::listen(&window(), "blur", let_go),
        ]
    });
}

fn follow(game: Game, held: StoredValue<[bool; 4]>, event: &KeyboardEvent, is_down: bool) {
    // Filling in a form by itself, a browser sends a `keydown` that is no key's.
    if !event.is_instance_of::<KeyboardEvent>() {
        return;
    }
    let code = event.code();
    game.steering.write_value().is_shift_down = event.shift_key();
    if is_down && code == "Escape" && !event.repeat() && !ui::is_composing(event) {
        return go_back(game, event);
    } else if is_down && !ui::is_for_the_table(event) {
        return;
    }
    let Some(key) = DIRECTIONS
        .iter()
        .position(|(codes, _)| codes.contains(&&*code))
    else {
        if is_down && code == "KeyE" && !event.repeat() {
            let is_talking = game.talking_to.get().is_some();
            game.act(if is_talking {
                Action::SayGoodbye
            } else {
                Action::Use
            });
        }
        return;
    };
    if is_down {
        let is_in_panel =
            event_target::<Element>(event).closest(".sheet:not(.dialogue)") != Ok(None);
        let is_arranging = panels::nudge_selected(game, DIRECTIONS[key].1);
        if !is_arranging && is_in_panel && code.starts_with("Arrow") {
            return;
        }
        event.prevent_default();
        if is_arranging || event.repeat() {
            return;
        }
    }
    held.write_value()[key] = is_down;
    // Lifting one of two keys must not walk out of a dialogue.
    if is_down || game.talking_to.get().is_none() {
        let down = DIRECTIONS
            .iter()
            .zip(held.get_value())
            .filter(|&(_, is_held)| is_held);
        let (x, y) = down.fold((0, 0), |(x, y), ((_, way), _)| (x + way.0, y + way.1));
        game.steering.write_value().keys = Point::from_screen(x, y);
    }
}

/// Closes whatever is uppermost. A dialog closes itself.
fn go_back(game: Game, event: &KeyboardEvent) {
    if document().query_selector("dialog[open]") != Ok(None) {
        return;
    }
    // Or the same key would close the pause menu again.
    event.prevent_default();
    if game.panel().is_some() {
        game.show_panel(None);
    } else if game.talking_to.get().is_some() {
        game.act(Action::SayGoodbye);
    } else {
        game.is_paused.set(true);
    }
}
