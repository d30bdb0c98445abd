//! The front page of a game for one, which has faces to tap and no seats.

use judge::Seat;
use judge::people::Person;
use kit::device::storage;
use kit::i18n::{t, texts};
use kit::people::{LastSeating, use_people};
use kit::settings::use_settings;
use kit::ui;
use leptos::prelude::*;

use super::{FrontPage, Opener, SeatPlan, SeatSetUp, lone_player};
use crate::{Config, PersonPicker, Screens};

texts! {
    WHO: "Who is playing?", "누가 하나요?";
}

const SEAT: Seat = Seat(1);

#[component]
pub fn SoloPage<S: Screens>(
    opener: Opener<S>,
    /// Draws the game's own part of the page, given the name of whoever is to play.
    poster: fn(Signal<Option<String>>) -> AnyView,
) -> impl IntoView {
    let (preferences, people) = (use_settings().preferences, use_people());
    let mut first_plan = SeatPlan::new::<S::Game>(Default::default());
    *first_plan.at(SEAT) = SeatSetUp::human("");
    let plan = RwSignal::new(first_plan);
    let follow_seating = move || {
        // Whoever was first in the last game, even if that was a guest.
        let last = LastSeating::load().and_then(|last| last.names.into_iter().flatten().next());
        *plan.write().at(SEAT) = SeatSetUp::human(&last.unwrap_or_default());
    };
    ui::on_mount(move || {
        follow_seating();
        storage::watch(follow_seating)
    });
    let occupants = Signal::derive(move || plan.read().occupants(&preferences.read().nickname));
    let player = Signal::derive(move || lone_player(&occupants.read(), people));
    let is_seated = move |person: &Person| plan.read().seat_of(|name| person.is_called(name));
    let is_chosen = Callback::new(move |name: String| {
        let person = people.called(&name);
        person.as_ref().and_then(is_seated).is_some()
    });
    let on_pick = Callback::new(move |person: Person| {
        let was_seated = untrack(|| is_seated(&person)).is_some();
        *plan.write().at(SEAT) = SeatSetUp::human(if was_seated { "" } else { &person.name });
        plan.read_untracked().remember();
    });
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
            <section class="seat-picker" data-owner=SEAT.0 data-sitter=move || player.get()>
                <h2>{t(WHO)}</h2>
                <PersonPicker is_chosen on_pick />
            </section>
        </FrontPage>
    }
}
