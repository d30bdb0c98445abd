use judge::halli::SEATS;
use judge::{Level, Seat};
use leptos::prelude::*;

use super::choices::Choices;
use super::text;
use crate::bots;
use crate::halli::cast;
use crate::i18n::t;
use crate::settings::{MAX_NAME_LENGTH, use_settings};
use crate::ui::{Art, Icon, Mascots, all};

/// The table from above, with a seat to tap on each side.
#[component]
pub fn SeatPicker(choices: RwSignal<Choices>) -> impl IntoView {
    view! {
        <section class="seat-picker">
            <h2>{t(text::WHO)}</h2>
            <div class="seat-map">
                <div class="seat-map-table">
                    <Mascots />
                    <Art name="bell" />
                </div>
                {all(SEATS.map(|seat| view! { <SeatChoice seat choices /> }))}
            </div>
        </section>
    }
}

#[component]
fn SeatChoice(seat: Seat, choices: RwSignal<Choices>) -> impl IntoView {
    let (emblem, index) = (cast::emblem(seat), seat.index());
    let preferences = use_settings().preferences;
    let is_taken = move || choices.read().taken[index];
    let name = Memo::new(move |_| choices.read().names[index].clone());
    let placeholder = move || match preferences.read().nickname.trim() {
        nickname if seat == SEATS[0] && !nickname.is_empty() => nickname.to_owned(),
        _ => emblem.name.get(),
    };
    let bot = move || choices.read().bots[index];
    // A person, then each level in turn.
    let next_occupant = move |_| {
        let mut choices = choices.write();
        let current = choices.bots[index].filter(|_| choices.taken[index]);
        let place = Level::ALL.iter().position(|it| Some(*it) == current);
        choices.bots[index] = Level::ALL.get(place.map_or(0, |it| it + 1)).copied();
        choices.taken[index] = true;
    };
    let toggle = move |_| {
        let mut choices = choices.write();
        choices.taken[index] ^= true;
        choices.bots[index] = None;
    };
    let level = move || {
        bot()
            .map(|it| bots::level_name(it).get())
            .unwrap_or_default()
    };
    let occupant = move || bot().map_or_else(|| text::ADD_BOT.get(), bots::name);
    view! {
        <div class="seat-choice" data-owner=seat.0 data-bot=move || bot().map(Level::id)>
            <button
                data-action="seat"
                aria-pressed=move || is_taken().to_string()
                aria-label=move || text::SEAT.with(&[&emblem.name.get()])
                on:click=toggle
            >
                <Art name=emblem.id />
                <span class="seat-mark">
                    <Icon name="tick" />
                    <Icon name="plus" />
                </span>
            </button>
            <button
                class="seat-bot"
                data-action="bot"
                aria-label=move || format!("{}: {}", emblem.name.get(), occupant())
                on:click=next_occupant
            >
                <Icon name="robot" />
                <span>{level}</span>
            </button>
            <input
                class="field"
                name=format!("name-{seat}")
                autocomplete="off"
                enterkeyhint="done"
                maxlength=MAX_NAME_LENGTH
                aria-label=move || text::SEAT_NAME.with(&[&emblem.name.get()])
                placeholder=placeholder
                disabled=move || !is_taken()
                prop:value=move || name.get()
                on:input=move |event| choices.write().names[index] = event_target_value(&event)
            />
        </div>
    }
}
