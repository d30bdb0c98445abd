//! Holding a control shows its label, which says what the thing is. So does resting a mouse on it.

use gloo::timers::callback::Timeout;
use kit::touch::{self, Pixel};
use kit::ui::{self, dynamic};
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, PointerEvent};

use super::Table;
use crate::describe;

/// Longer than a small child's tap, since a control that has been held is not pressed.
const HOLD_MS: u32 = 650;
/// A finger that has gone further is dragging.
const STEADY: f64 = 10.0;

fn label_of(event: &Event) -> Option<String> {
    let target = event.target()?.dyn_into::<Element>().ok()?;
    target
        .matches(".scene .control")
        .ok()?
        .then(|| target.get_attribute("aria-label"))?
}

/// The words for whatever is held, or was just refused.
pub fn follow(table: Table) -> Signal<Option<String>> {
    let words = RwSignal::new(None::<String>);
    ui::on_mount(move || {
        let watched = StoredValue::new_local(None::<(i32, Pixel, Timeout)>);
        let forget = move || {
            watched.set_value(None);
            words.maybe_update(|words| words.take().is_some());
        };
        let watch = move |event: &Event| {
            let pointer: &PointerEvent = event.unchecked_ref();
            if let Some(label) = label_of(event).filter(|_| !table.is_dragging.get_untracked()) {
                let (id, is_pressed) = (pointer.pointer_id(), event.type_() == "pointerdown");
                let timer = Timeout::new(HOLD_MS, move || {
                    if is_pressed {
                        touch::spend_press(id);
                        table.tell(|| label.clone());
                    }
                    words.set(Some(label));
                });
                watched.set_value(Some((id, touch::position(pointer), timer)));
            }
        };
        let moved_by = move |event: &Event| {
            let (pointer, watched): (&PointerEvent, _) =
                (event.unchecked_ref(), watched.read_value());
            let (_, origin, _) = watched
                .as_ref()
                .filter(|(id, ..)| *id == pointer.pointer_id())?;
            Some(touch::distance(*origin, touch::position(pointer)))
        };
        let on_move = move |event: &Event| {
            let pointer: &PointerEvent = event.unchecked_ref();
            let is_hovering = pointer.pointer_type() == "mouse" && pointer.buttons() == 0;
            let distance = moved_by(event);
            if distance > Some(STEADY) {
                forget();
            }
            if is_hovering && distance.is_none_or(|distance| distance > STEADY) {
                watch(event);
            }
        };
        let on_end = move |event: &Event| _ = moved_by(event).map(|_| forget());
        let on_focus = move |event: &Event| {
            if event_target::<Element>(event).matches(":focus-visible") == Ok(true) {
                words.set(label_of(event));
            }
        };
        [
            ui::listen(&window(), "pointerdown", watch),
            ui::listen(&window(), "pointermove", on_move),
            ui::listen(&window(), "pointerup", on_end),
            ui::listen(&window(), "pointercancel", on_end),
            ui::listen(&document(), "focusin", on_focus),
            ui::listen(&document(), "focusout", move |_| words.set(None)),
        ]
    });
    Effect::new(move || {
        table.seat.track();
        table.stage.track();
        words.maybe_update(|words| words.take().is_some());
    });
    let refusal = move || Some(describe::refusal(table.refusal.get()?)?.get());
    Signal::derive(move || words.get().or_else(refusal))
}

pub fn bubble(words: Signal<Option<String>>) -> AnyView {
    dynamic(move || {
        words
            .get()
            .map(|words| view! { <p class="explanation">{words}</p> })
    })
}
