//! A game's front page. One tap begins a game.

use judge::{Json, Record, Seat};
use leptos::prelude::*;

use super::LocalGame;
use super::seating::Seating;
use crate::host::{new_record, saved};
use crate::i18n::{t, texts};
use crate::page::TopBar;
use crate::play::text::{START, TOO_FEW};
use crate::play::{Choices, Names, SavedGame, SeatPicker, Sitter};
use crate::room::OpenRoomButton;
use crate::settings::use_settings;
use crate::ui::{self, Icon, live};

texts! {
    ALONE: "Play alone", "혼자 하기";
}

#[component]
pub fn FrontPage<G: LocalGame>(
    on_open: Callback<Record<G>>,
    /// False once a game has been played, so that the address does not undo later choices.
    obeys_query: bool,
) -> impl IntoView {
    let (settings, hydrated) = (use_settings(), ui::use_hydrated());
    let query = move |name: &str| ui::query_parameter(name).filter(|_| obeys_query);
    // The first render must not depend on the query: offline, one cached page serves every query.
    let seating = RwSignal::new(Seating::<G>::default());
    ui::on_mount(move || seating.set(Seating::remembered().preset(query)));
    let start = move |chosen: Seating<G>| {
        seating.read_untracked().remember();
        let seats = chosen.occupants(&settings.preferences.read_untracked().nickname);
        let seed = query("seed").and_then(|seed| seed.parse().ok());
        on_open.run(new_record(seats, chosen.config, seed));
    };
    let label = move || match &*seating.read() {
        it if it.players() < 2 => TOO_FEW.get(),
        it if it.is_alone() => ALONE.get(),
        _ => START.get(),
    };
    let choices = Choices {
        config: Signal::derive(move || seating.read().config),
        set: Callback::new(move |config| seating.write().config = config),
    };
    let for_room = Callback::new(move |()| {
        let config = G::config_for_room(choices.config.get_untracked());
        Json::of(&config).text().to_owned()
    });
    let read = Callback::new(move |seat: Seat| seating.read().sitters[seat.index()].clone());
    let write = Callback::new(move |(seat, sitter): (Seat, Sitter)| {
        seating.write().sitters[seat.index()] = sitter;
    });
    view! {
        <div class="screen set-up" data-game=G::ID>
            <TopBar title=G::NAME>
                <button
                    class="button guide-button"
                    data-action="alone"
                    hidden=move || seating.read().is_alone()
                    on:click=move |_| start(seating.get_untracked().alone())
                >
                    <Icon name="robot" />
                    <span>{t(ALONE)}</span>
                </button>
                {G::guide_button()}
            </TopBar>
            <main>
                {live(move || hydrated.get().then(|| saved_game(on_open))?)}
                // Whatever was tapped or typed before hydration would be lost.
                <fieldset class="set-up-form" disabled=move || !hydrated.get()>
                    <SeatPicker seats=G::SEATING read write>
                        {G::cover()}
                    </SeatPicker>
                    <div class="front-options">
                        {G::options(choices)}
                        <p class="note">
                            <Icon name="phones" />
                            {t(G::ROOM_NOTE)}
                        </p>
                    </div>
                    <div class="start-bar">
                        <button
                            class="button primary large"
                            data-action="start"
                            disabled=move || { !hydrated.get() || seating.read().players() < 2 }
                            on:click=move |_| start(seating.get_untracked())
                        >
                            <Icon name="play" />
                            {label}
                        </button>
                        <OpenRoomButton game=G::ID config=for_room />
                    </div>
                </fieldset>
            </main>
        </div>
    }
}

fn saved_game<G: LocalGame>(on_open: Callback<Record<G>>) -> Option<impl IntoView> {
    let playing = saved::load::<G>()?;
    let seats = playing.record().seats.iter().map(|it| it.seat);
    let scores = seats.map(|it| (it, playing.game().score(it))).collect();
    let record = playing.into_record();
    let names = Names::new(record.seats.clone());
    let on_resume = Callback::new(move |()| {
        on_open.run(saved::further_than(&record).unwrap_or_else(|| record.clone()));
    });
    Some(view! { <SavedGame names scores on_resume /> })
}
