//! The front page of a game for one, which has faces to tap and no seats.

use judge::people::Person;
use kit::device::storage;
use kit::i18n::{t, texts};
use kit::people::{LastSeating, use_people};
use kit::settings::use_settings;
use kit::ui;
use leptos::prelude::*;

use super::{FrontPage, Opener, SeatPlan, lone_player};
use crate::{Config, PersonPicker, Screens};

texts! {
    WHO: "Who is playing?", "누가 하나요?";
}

#[component]
pub fn SoloPage<S: Screens>(
    opener: Opener<S>,
    /// Draws the game's own part of the page, given the name of whoever is to play.
    poster: fn(Signal<Option<String>>) -> AnyView,
) -> impl IntoView {
    let (preferences, people) = (use_settings().preferences, use_people());
    let name = RwSignal::new(String::new());
    let occupants = Signal::derive(move || {
        SeatPlan::solo(&name.read()).occupants(&preferences.read().nickname)
    });
    let player = Signal::derive(move || lone_player(&occupants.read(), people));
    let on_start = Callback::new(move |()| {
        let config = Config::<S>::default();
        opener.start(occupants.get_untracked(), config, Box::new(|| ()));
    });
    view! {
        <FrontPage
            opener
            tools=S::guide_button(Signal::default())
            occupants
            obstacle=Signal::default()
            on_start
            on_alone=Callback::new(move |_| on_start.run(()))
            options=().into_any()
            room_config=None
        >
            {poster(player)}
            <SoloPicker name sitter=player />
        </FrontPage>
    }
}

/// The faces, of which one may be chosen. `name` is empty for a guest.
#[component]
pub fn SoloPicker(name: RwSignal<String>, sitter: Signal<Option<String>>) -> impl IntoView {
    let people = use_people();
    let follow_seating = move || {
        // Whoever was first in the last game, even if that was a guest.
        let last = LastSeating::load().and_then(|last| last.names.into_iter().flatten().next());
        name.set(last.unwrap_or_default());
    };
    ui::on_mount(move || {
        follow_seating();
        storage::watch(follow_seating)
    });
    let is_chosen = Callback::new(move |other: String| {
        let person = people.called(&other);
        person.is_some_and(|person| person.is_called(&name.read()))
    });
    let on_pick = Callback::new(move |person: Person| {
        let was_chosen = person.is_called(&name.read_untracked());
        name.set(if was_chosen {
            String::new()
        } else {
            person.name
        });
        SeatPlan::solo(&name.read_untracked()).remember();
    });
    view! {
        <section class="seat-picker" data-owner="1" data-sitter=move || sitter.get()>
            <h2>{t(WHO)}</h2>
            <PersonPicker is_chosen on_pick />
        </section>
    }
}
