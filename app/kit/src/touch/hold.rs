//! Holding a control, to hear what it is without pressing it.

use gloo::timers::callback::Timeout;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, MouseEvent, PointerEvent};

use super::press::{control_of, spend_if_held};
use crate::device::page_time;
use crate::ui;

const HOLD_MS: u32 = 800;

/// Calls `held` for a control that `is_wanted` and that a finger stays on. It then makes no click.
pub(crate) fn on_hold(
    is_wanted: impl Fn(&Element) -> bool + Copy + 'static,
    held: impl Fn(&Element) + Copy + 'static,
) {
    let wanted = move |event: &Event| control_of(event).filter(is_wanted);
    let press = move |event: &Event| {
        let pointer = event.unchecked_ref::<PointerEvent>().pointer_id();
        if let Some(control) = wanted(event) {
            let pressed_by = page_time();
            let check = move || _ = spend_if_held(pointer, pressed_by).then(|| held(&control));
            Timeout::new(HOLD_MS, check).forget();
        }
    };
    ui::listen(&window(), "pointerdown", press).forget();
    // The browser's own menu for a link would take the finger.
    let keep_finger = move |event: &Event| {
        let is_touch = event.unchecked_ref::<MouseEvent>().button() != 2;
        if is_touch && wanted(event).is_some() {
            event.prevent_default();
        }
    };
    ui::listen(&window(), "contextmenu", keep_finger).forget();
}
