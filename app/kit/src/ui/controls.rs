//! Form controls: native inputs underneath, so keyboards and screen readers work as usual.

use leptos::prelude::*;

use super::{Icon, erased};
use crate::i18n::{Text, t};

/// A row of [`Choice`]s, with a line that explains the current one.
#[component]
pub fn ChoiceGroup(
    legend: Text,
    icon: &'static str,
    #[prop(optional)] note: Option<Signal<Text>>,
    children: Children,
) -> impl IntoView {
    view! {
        <fieldset class="choice-group">
            <legend>
                <Icon name=icon />
                {t(legend)}
            </legend>
            <div class="choices">{children()}</div>
            {erased(note.map(|note| view! { <p class="note">{move || note.get().get()}</p> }))}
        </fieldset>
    }
}

#[component]
pub fn Choice(
    group: &'static str,
    value: String,
    checked: Signal<bool>,
    on_pick: Callback<()>,
    children: Children,
) -> impl IntoView {
    view! {
        <label class="choice">
            <input
                type="radio"
                name=group
                value=value
                checked=checked.get_untracked()
                prop:checked=move || checked.get()
                on:change=move |_| on_pick.run(())
            />
            <span class="choice-face">{children()}</span>
        </label>
    }
}

#[component]
pub fn Switch(
    label: Text,
    icon: &'static str,
    checked: Signal<bool>,
    on_change: Callback<bool>,
    /// If it cannot be switched: whether it is on, and why.
    #[prop(optional_no_strip)]
    fixed: Option<(bool, Text)>,
) -> impl IntoView {
    view! {
        <label class="setting">
            <Icon name=icon />
            <span class="setting-name">
                {t(label)}
                {erased(fixed.map(|(_, why)| view! { <small class="note">{t(why)}</small> }))}
            </span>
            <input
                class="switch"
                type="checkbox"
                role="switch"
                disabled=fixed.is_some()
                prop:checked=move || fixed.map_or_else(|| checked.get(), |(is_on, _)| is_on)
                on:change=move |event| on_change.run(event_target_checked(&event))
            />
        </label>
    }
}
