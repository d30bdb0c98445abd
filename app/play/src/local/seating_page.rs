//! The usual front page: seats to tap, and a game's options. One tap begins a game.

use judge::Json;
use kit::i18n::{Text, t, texts};
use kit::settings::use_settings;
use kit::ui::{Icon, erased};
use leptos::prelude::*;

use super::seating::Seating;
use super::{FrontPage, Opener, SeatPicker, SeatPlan};
use crate::text::{START, TOO_FEW};
use crate::{Choices, Config, Screens};

texts! {
    ALONE: "Play alone", "혼자 하기";
}

/// How a front page offers a room.
pub struct RoomOffer<C> {
    /// What a room is good for.
    pub note: Text,
    /// Turns the chosen options into those that a room begins with.
    pub adapt: fn(C) -> C,
}

#[component]
pub fn SeatingPage<S: Screens>(
    opener: Opener<S>,
    /// Whether a first visit seats one person and bots, and not two people.
    begins_alone: bool,
    /// The picture between the seats.
    cover: AnyView,
    options: fn(Choices<Config<S>>) -> AnyView,
    /// `None` if the game has no rooms.
    room: Option<RoomOffer<Config<S>>>,
) -> impl IntoView {
    let preferences = use_settings().preferences;
    let first_seating = move || Seating::<S::Game>::new(begins_alone);
    let seating = RwSignal::new(first_seating());
    Seating::saved().mirror(seating, move |remembered| {
        let mut seating = remembered.unwrap_or_else(first_seating);
        seating.sitters = seating.plan().with_last_seating().set_ups;
        seating.preset(|name| opener.query(name))
    });
    let begin = move |chosen: Seating<S::Game>| {
        let seats = chosen
            .plan()
            .occupants(&preferences.read_untracked().nickname);
        // The address's presets are remembered too, even if nothing was changed.
        let remember = move || _ = Seating::saved().write(&seating.read_untracked());
        opener.start(seats, chosen.config, remember);
    };
    let start = Signal::derive(move || match &*seating.read() {
        seating if !seating.has_enough_players() => Err(TOO_FEW),
        seating if seating.is_alone() => Ok(ALONE),
        _ => Ok(START),
    });
    let on_start = Callback::new(move |()| begin(seating.get_untracked()));
    let choices = Choices {
        config: Signal::derive(move || seating.read().config.clone()),
        set: Callback::new(move |config| seating.write().config = config),
    };
    let room_config = room.as_ref().map(|&RoomOffer { adapt, .. }| {
        let config = move || adapt(choices.config.get_untracked());
        Callback::new(move |()| Json::of(&config()).text().to_owned())
    });
    let room_note = room.map(|RoomOffer { note, .. }| {
        view! {
            <p class="note">
                <Icon name="phones" />
                {t(note)}
            </p>
        }
    });
    let plan = Signal::derive(move || seating.read().plan());
    let on_change = Callback::new(move |plan: SeatPlan| seating.write().sitters = plan.set_ups);
    let tools = view! {
        <button
            class="button guide-button"
            data-action="alone"
            hidden=move || seating.read().is_alone()
            on:click=move |_| begin(seating.get_untracked().alone())
        >
            <Icon name="robot" />
            <span>{t(ALONE)}</span>
        </button>
        {S::guide_button(choices.config)}
    };
    view! {
        <FrontPage opener tools=tools.into_any() start on_start room_config>
            <SeatPicker plan on_change>
                {cover}
            </SeatPicker>
            <div class="front-options">
                {options(choices)}
                {erased(room_note)}
            </div>
        </FrontPage>
    }
}
