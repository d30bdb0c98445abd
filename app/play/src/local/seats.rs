//! Choosing who sits where, on one device.

use judge::{Level, Seat};
use kit::bots;
use kit::figures;
use kit::i18n::{t, texts};
use kit::settings::{MAX_NAME_LENGTH, use_settings};
use kit::ui::{Art, Icon, erased};
use leptos::prelude::*;
use serde::{Deserialize, Serialize};

use crate::text;

texts! {
    SEAT: "{0} seat", "{0} 자리";
    SEAT_NAME: "Name for the {0} seat (optional)", "{0} 자리 이름 (안 써도 돼요)";
    BOT_LEVEL: "Bot, {0}", "로봇, {0}";
    ADD_BOT: "Seat a bot here", "로봇 앉히기";
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct SeatSetUp {
    pub is_seated: bool,
    pub name: String,
    pub bot: Option<Level>,
}

/// The table from above, with a seat to tap on each side. The children lie on it.
#[component]
pub fn SeatPicker(
    seats: &'static [Seat],
    read: Callback<Seat, SeatSetUp>,
    write: Callback<(Seat, SeatSetUp)>,
    children: Children,
) -> impl IntoView {
    let clockwise = (1..=5).map(Seat).filter(|seat| seats.contains(seat));
    view! {
        <section class="seat-picker">
            <h2>{t(text::WHO)}</h2>
            <div class="seat-map" data-seats=seats.len().to_string()>
                <div class="seat-map-table">{children()}</div>
                {erased(clockwise.map(|seat| view! { <SeatChoice seat read write /> }))}
            </div>
        </section>
    }
}

#[component]
fn SeatChoice(
    seat: Seat,
    read: Callback<Seat, SeatSetUp>,
    write: Callback<(Seat, SeatSetUp)>,
) -> impl IntoView {
    let (emblem, preferences) = (figures::emblem(seat), use_settings().preferences);
    let change = move |edit: &dyn Fn(&mut SeatSetUp)| {
        let mut set_up = untrack(|| read.run(seat));
        edit(&mut set_up);
        write.run((seat, set_up));
    };
    let is_taken = move || read.run(seat).is_seated;
    let name = Memo::new(move |_| read.run(seat).name);
    let placeholder = move || match preferences.read().nickname.trim() {
        nickname if seat == Seat(1) && !nickname.is_empty() => nickname.to_owned(),
        _ => emblem.name.get(),
    };
    let bot = move || read.run(seat).bot;
    // A person, then each level in turn.
    let next_occupant = move |_| {
        change(&|set_up| {
            let current = set_up.bot.filter(|_| set_up.is_seated);
            let place = Level::ALL.iter().position(|level| Some(*level) == current);
            set_up.bot = Level::ALL.get(place.map_or(0, |place| place + 1)).copied();
            set_up.is_seated = true;
        });
    };
    // Whoever taps a bot's seat has come to sit in it.
    let toggle = move |_| {
        change(&|set_up| set_up.is_seated = set_up.bot.take().is_some() || !set_up.is_seated);
    };
    let level = move || {
        bot()
            .map(|level| bots::level_name(level).get())
            .unwrap_or_default()
    };
    let occupant = move || bot().map_or_else(|| ADD_BOT.get(), |_| BOT_LEVEL.with(&[&level()]));
    view! {
        <div class="seat-choice" data-owner=seat.0 data-bot=move || bot().map(Level::id)>
            <button
                data-action="seat"
                aria-pressed=move || is_taken().to_string()
                aria-label=move || SEAT.with(&[&emblem.name.get()])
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
                data-repeats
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
                aria-label=move || SEAT_NAME.with(&[&emblem.name.get()])
                placeholder=placeholder
                disabled=move || !is_taken()
                prop:value=move || name.get()
                on:input=move |event| change(&|set_up| set_up.name = event_target_value(&event))
            />
        </div>
    }
}
