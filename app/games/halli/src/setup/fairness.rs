//! The ways to make a game close: the family preset, gentle rules and head starts.

use judge::halli::{Config, Ending};
use kit::i18n::{Text, t};
use kit::ui::Icon;
use leptos::prelude::*;

use super::choices::SetUp;
use super::head_starts::HeadStarts;
use super::text;

#[component]
pub fn Fairness(set_up: RwSignal<SetUp>) -> impl IntoView {
    let is_gentle = move || set_up.read().config.gentle;
    let is_family = move || {
        let set_up = set_up.read();
        set_up.config == set_up.config.for_family() && set_up.taps()
    };
    let toggle_family = move |()| {
        let turns_on = !untrack(is_family);
        let mut set_up = set_up.write();
        if turns_on {
            (set_up.config, set_up.tap_to_flip) = (set_up.config.for_family(), true);
        } else {
            set_up.config.pace = Config::default().pace;
            set_up.end_by(Config::default().ending);
        }
    };
    let toggle_gentle = move |()| {
        let mut set_up = set_up.write();
        set_up.tap_to_flip = false;
        let config = &mut set_up.config;
        config.gentle = !config.gentle;
        if !matches!(config.ending, Ending::Timed { .. }) {
            config.ending = config.for_family().ending;
        }
    };
    let toggle = move |action: &'static str,
                       icon: &'static str,
                       label: Text,
                       is_on: Signal<bool>,
                       on_tap: Callback<()>| {
        view! {
            <button
                class="button toggle"
                data-action=action
                aria-pressed=move || is_on.get().to_string()
                on:click=move |_| on_tap.run(())
            >
                <Icon name=icon />
                {t(label)}
            </button>
        }
    };
    let (family, gentle) = (Callback::new(toggle_family), Callback::new(toggle_gentle));
    let note = move || match (is_family(), is_gentle()) {
        (true, _) => text::FAMILY_NOTE,
        (false, true) if set_up.read().taps() => text::GENTLE_TAPS_NOTE,
        (false, true) => text::GENTLE_NOTE,
        (false, false) => text::FAIRNESS_NOTE,
    };
    view! {
        <div class="choice-group">
            <div class="toggles">
                {toggle("family", "home", text::FAMILY, Signal::derive(is_family), family)}
                {toggle("gentle", "heart", text::GENTLE, Signal::derive(is_gentle), gentle)}
                <HeadStarts set_up />
            </div>
            <p class="note">{move || note().get()}</p>
        </div>
    }
}
