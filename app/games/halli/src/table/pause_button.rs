use gloo::timers::callback::Timeout;
use kit::i18n::t;
use kit::ui::Icon;
use leptos::ev::{MouseEvent, PointerEvent};
use leptos::prelude::*;

use super::geometry::Rect;
use super::{TableState, text};

/// Long enough that a stray hand will not do it.
const HOLD_MS: u32 = 1_000;

#[component]
pub fn PauseButton(table: TableState, on_pause: Callback<()>) -> impl IntoView {
    let timer = StoredValue::new_local(None::<Timeout>);
    let is_held = RwSignal::new(false);

    let press = move |_: PointerEvent| {
        is_held.set(true);
        timer.set_value(Some(Timeout::new(HOLD_MS, move || {
            is_held.set(false);
            on_pause.run(());
        })));
    };
    let release = move |_: PointerEvent| {
        if is_held.get_untracked() {
            is_held.set(false);
            timer.set_value(None);
            table.note.show(text::HOLD_TO_PAUSE, 2_000);
        }
    };
    // A click with no press behind it comes from a keyboard or a screen reader.
    let activate = move |event: MouseEvent| {
        if event.detail() == 0 {
            on_pause.run(());
        }
    };
    view! {
        <button
            class="pause-button"
            data-action="pause"
            data-own-press
            data-held=move || is_held.get()
            aria-label=t(text::PAUSE)
            style=move || table.layout.read().pause.css_within(Rect::default())
            on:pointerdown=press
            on:pointerup=release
            on:pointerleave=release
            on:pointercancel=release
            on:contextmenu=|event| event.prevent_default()
            on:click=activate
        >
            <span class="sweep"></span>
            <Icon name="pause" />
        </button>
    }
}
