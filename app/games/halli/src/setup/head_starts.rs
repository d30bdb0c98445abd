//! Slowing the quick players, so that everyone can try their hardest.

use judge::halli::Halli;
use judge::halli::head_start::ROUNDING;
use judge::halli::timing::MAX_DELAY;
use judge::record::Occupant;
use judge::{Game, Millis};
use kit::i18n::t;
use kit::people::use_people;
use kit::settings::use_settings;
use kit::ui::{Dialog, Icon, Switch, dynamic, erased};
use leptos::prelude::*;
use play::Names;
use play::text::{HEAD_STARTS, NONE};

use super::choices::SetUp;
use super::options::in_seconds;
use super::{DrillLink, text};
use crate::speeds::{self, Speeds};

#[component]
pub fn HeadStarts(set_up: RwSignal<SetUp>) -> impl IntoView {
    let is_open = RwSignal::new(false);
    let preferences = use_settings().preferences;
    let occupants = move || set_up.read().occupants(&preferences.read().nickname);
    let is_on = move || Halli::gives_head_starts(&set_up.read().config_for(&occupants()));
    let dialog = move || {
        let on_close = Callback::new(move |()| is_open.set(false));
        view! { <Panel set_up occupants=untrack(occupants) on_close /> }
    };
    view! {
        <button
            class="button toggle"
            data-action="head-starts"
            data-on=is_on
            on:click=move |_| is_open.set(true)
        >
            <Icon name="snail" />
            {move || if is_on() { text::HEAD_STARTS_ON } else { HEAD_STARTS }.get()}
        </button>
        {dynamic(move || is_open.get().then(dialog))}
    }
}

#[component]
fn Panel(
    set_up: RwSignal<SetUp>,
    occupants: Vec<Occupant>,
    on_close: Callback<()>,
) -> impl IntoView {
    let (people, names) = (use_people(), Names::of_family(occupants.clone()));
    let speeds = Speeds::load(people);
    let suggested = untrack(|| speeds::suggestion(&occupants, people));
    let is_in_room = set_up.read_untracked().is_in_room;
    let seated = StoredValue::new(occupants.clone());
    let delays = Signal::derive(move || set_up.read().config_for(&seated.read_value()).delays);
    let set_all = move |follows_suggestion, delays: [Millis; 4]| {
        set_up.update(|set_up| {
            (set_up.follows_suggestion, set_up.config.delays) = (follows_suggestion, delays);
        });
        for occupant in &*seated.read_value() {
            let delay = (!follows_suggestion).then(|| delays[occupant.seat.index()]);
            speeds::note_delay(occupant, delay, people);
        }
    };
    let is_followed = move || set_up.read().is_suggested(&seated.read_value(), people);
    let follow = Callback::new(move |on| set_all(on, [0; 4]));
    let row = |occupant: &Occupant| {
        let (seat, index) = (occupant.seat, occupant.seat.index());
        let advice = match (suggested, speeds.time_of(occupant)) {
            (Some(delays), time) if time.is_some() || delays[index] > 0 => {
                text::SUGGESTED.with(&[&describe(delays[index])])
            }
            _ if is_in_room || suggested.is_some() => String::new(),
            (_, None) => text::NO_DRILL_YET.get(),
            _ if occupant.bot.is_some() => String::new(),
            _ => text::DRILL_DONE.get(),
        };
        let set = move |event| {
            let mut delays = delays.get_untracked();
            delays[index] = event_target_value(&event).parse().unwrap_or(0);
            set_all(false, delays);
        };
        view! {
            <label class="setting head-start" data-owner=seat.0>
                {names.portrait(seat)}
                <span class="setting-name">
                    <span class="name">{names.of(seat)}</span>
                    <small class="note">{advice}</small>
                </span>
                <input
                    class="slider"
                    type="range"
                    name=format!("delay-{seat}")
                    max=MAX_DELAY.to_string()
                    step=ROUNDING.to_string()
                    prop:value=move || delays.get()[index].to_string()
                    on:input=set
                />
                <b>{move || describe(delays.get()[index])}</b>
            </label>
        }
    };
    let needs = if is_in_room {
        text::NEEDS_DRILLS_HERE
    } else {
        text::NEEDS_DRILLS
    };
    let rows = untrack(|| erased(occupants.iter().map(row)));
    view! {
        <Dialog title=HEAD_STARTS class="head-starts" on_close>
            <p class="note">{t(text::HEAD_STARTS_NOTE)}</p>
            {rows}
            <Switch
                label=text::FOLLOW
                icon="sparkle"
                checked=Signal::derive(is_followed)
                on_change=follow
                fixed=suggested.is_none().then_some((false, needs))
            />
            <DrillLink set_up />
        </Dialog>
    }
}

fn describe(delay: Millis) -> String {
    match delay {
        0 => NONE.get(),
        _ => text::SLOWER.with(&[&in_seconds(delay)]),
    }
}
