use kit::i18n::t;
use kit::ui::dynamic;
use leptos::ev::{PointerEvent, TouchEvent};
use leptos::prelude::*;

use super::text;

#[derive(Clone, Copy)]
struct Finger {
    id: i32,
    x: i32,
    y: i32,
}

/// Draws a dot under every finger that the screen tracks, and counts them.
#[component]
pub fn FingerPad() -> impl IntoView {
    let fingers = RwSignal::new(Vec::<Finger>::new());
    let most = RwSignal::new(0);
    // How old each touch's stamp was when it arrived: the latest, and the oldest.
    let ages = RwSignal::new((0.0, 0.0_f64));
    let time = move |event: &PointerEvent| {
        let age = (kit::device::page_time() - event.time_stamp()).round();
        ages.update(|ages| *ages = (age, ages.1.max(age)));
    };
    let delay = move || {
        let (latest, longest) = ages.get();
        text::FINGERS_DELAY.with(&[&latest, &longest])
    };

    let lift = move |event: PointerEvent| {
        fingers
            .write()
            .retain(|finger| finger.id != event.pointer_id());
    };
    let place = move |event: PointerEvent| {
        let finger = Finger {
            id: event.pointer_id(),
            x: event.offset_x(),
            y: event.offset_y(),
        };
        lift(event.clone());
        if event.buttons() != 0 {
            fingers.write().push(finger);
            most.set(most.get_untracked().max(fingers.read_untracked().len()));
        }
    };
    let dot = |Finger { x, y, .. }| {
        view! { <span class="finger" style=format!("translate: {x}px {y}px")></span> }
    };
    view! {
        <section class="panel">
            <h2>{t(text::FINGERS)}</h2>
            <div
                class="finger-pad"
                on:touchstart=|event: TouchEvent| event.prevent_default()
                on:pointerdown=move |event| {
                    time(&event);
                    place(event);
                }
                on:pointermove=place
                on:pointerup=lift
                on:pointercancel=lift
                on:pointerleave=lift
            >
                {dynamic(move || fingers.get().into_iter().map(dot))}
                <p>{t(text::FINGERS_PROMPT)}</p>
                <p class="finger-count" role="status">
                    {move || text::FINGERS_COUNT.with(&[&fingers.read().len(), &most.get()])}
                </p>
            </div>
            <p class="note" data-touch-delay>
                {delay}
            </p>
            <p class="note">{t(text::FINGERS_ADVICE)}</p>
        </section>
    }
}
