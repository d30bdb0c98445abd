//! The copies of each count, and the number to ring on.

use judge::halli::MAX_COPIES;
use judge::halli::design::Design;
use kit::i18n::{Text, t};
use kit::ui::{Icon, erased};
use leptos::prelude::*;

use super::text;

/// Four five-cards.
const MAX_TARGET: u8 = 20;

#[component]
pub fn Numbers(design: RwSignal<Design>) -> impl IntoView {
    let copies = move |index: usize| {
        view! {
            <Stepper
                name=format!("copies-{}", index + 1)
                label=Signal::derive(move || text::COPIES.with(&[&(index + 1)]))
                value=Signal::derive(move || design.read().copies[index])
                range=0..=MAX_COPIES
                on_change=Callback::new(move |copies| design.write().copies[index] = copies)
            />
        }
    };
    view! {
        <div class="steppers">
            {erased((0..5).map(copies))}
            <Stepper
                name="target".to_owned()
                label=Signal::derive(t(text::TARGET))
                value=Signal::derive(move || design.read().target)
                range=1..=MAX_TARGET
                on_change=Callback::new(move |target| design.write().target = target)
            />
        </div>
    }
}

#[component]
fn Stepper(
    name: String,
    label: Signal<String>,
    value: Signal<u8>,
    range: std::ops::RangeInclusive<u8>,
    on_change: Callback<u8>,
) -> impl IntoView {
    let (least, most) = range.into_inner();
    let after = move |step| {
        let stepped = value.get_untracked().saturating_add_signed(step);
        stepped.clamp(least, most)
    };
    let button = move |icon: &'static str, says: Text, step: i8, limit: u8| {
        view! {
            <button
                class="round-button"
                data-repeats
                aria-label=t(says)
                disabled=move || value.get() == limit
                on:click=move |_| on_change.run(after(step))
            >
                <Icon name=icon />
            </button>
        }
    };
    view! {
        <div class="stepper" role="group" aria-label=move || label.get() data-stepper=name>
            <span>{move || label.get()}</span>
            {button("minus", text::FEWER, -1, least)}
            <output>{move || value.get().to_string()}</output>
            {button("plus", text::MORE, 1, most)}
        </div>
    }
}
