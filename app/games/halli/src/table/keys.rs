//! Playing on a shared keyboard.

use judge::Seat;
use kit::ui;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Element, KeyboardEvent};

use super::{Move, TableState};

/// Each seat's flip and ring keys, one pair to a corner of the keyboard.
const KEYS: [[&str; 2]; 4] = [["Z", "X"], ["Q", "W"], ["O", "P"], ["N", "M"]];

pub fn key(seat: Seat, kind: Move) -> &'static str {
    KEYS[seat.index() % KEYS.len()][usize::from(kind == Move::Ring)]
}

/// Handles keys while the table is live. The signal turns true once someone plays by keyboard.
pub fn listen(table: TableState, is_live: Signal<bool>) -> ReadSignal<bool> {
    let (was_pressed, set_pressed) = signal(false);
    let handle = move |event: &web_sys::Event| {
        let Some(event) = table.controls.and(event.dyn_ref::<KeyboardEvent>()) else {
            return;
        };
        // An Enter that is still down from pausing would press Resume.
        if event.repeat() && event.key() == "Enter" {
            event.prevent_default();
        }
        let is_shortcut = event.ctrl_key() || event.alt_key() || event.meta_key();
        let target = event
            .target()
            .and_then(|target| target.dyn_into::<Element>().ok());
        let is_typed =
            target.is_some_and(|target| target.matches("input, dialog, dialog *") == Ok(true));
        if event.repeat() || is_shortcut || is_typed || !is_live.get_untracked() {
            return;
        }
        // The key's place, not its letter, which is another in Korean input mode.
        let code = event.code();
        for seat in table.seats() {
            for kind in [Move::Flip, Move::Ring] {
                if code.strip_prefix("Key") == Some(key(seat, kind)) {
                    table.gesture(seat, kind, event.time_stamp());
                }
            }
        }
        if let Some(on_pause) = table.on_pause.filter(|_| event.key() == "Enter") {
            // Or the same press would go on to activate the pause menu's first button.
            event.prevent_default();
            on_pause.run(());
        } else {
            set_pressed.set(true);
        }
    };
    ui::on_mount(move || ui::listen(&window(), "keydown", handle));
    was_pressed
}
