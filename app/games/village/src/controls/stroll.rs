//! Ends a stroll as soon as the player touches anything.

use judge::village::{Action, World};
use kit::ui;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, KeyboardEvent};

use crate::game::Game;

pub fn stop_strolling_at_any_input(game: Game) {
    let stop = move |event: &Event| {
        game.within(|| {
            if game.peek(World::is_strolling) && !presses_stroll_button(event) {
                game.act(Action::Stop);
            }
        });
    };
    ui::on_mount(move || {
        ["pointerdown", "keydown"].map(|name| ui::listen(&document(), name, stop))
    });
}

/// That button ends the stroll by itself, and would begin another.
fn presses_stroll_button(event: &Event) -> bool {
    let target = event
        .target()
        .and_then(|target| target.dyn_into::<Element>().ok());
    let button = target.and_then(|target| target.closest("[data-action=stroll]").ok()?);
    let key = event.dyn_ref().map(KeyboardEvent::code);
    button.is_some() && key.is_none_or(|key| key == "Enter" || key == "Space")
}
