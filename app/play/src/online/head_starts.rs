//! The family's head starts in a room. The host's device knows them, and tells the room.

use judge::{Game, Json, Seat};
use kit::i18n::Text;
use kit::people::use_people;
use leptos::prelude::*;
use room::protocol::Order;

use super::people::seat_names;
use super::{RoomClient, RoomScreens};
use crate::head_starts::{self, HeadStartOptions, HeadStarts, evened};
use crate::help::Learnt;
use crate::hosting::{Hosting, Players};
use crate::{Choices, Config};

/// For a lobby: the host's sliders, and keeping the room's config in step with them.
pub fn head_start_options<S: RoomScreens>(
    room: RoomClient,
    choices: Choices<Config<S>>,
    note: Text,
) -> AnyView {
    let (people, names) = (use_people(), seat_names(room));
    let occupants = Signal::derive(move || names.occupants());
    let head_starts = HeadStarts::of::<S::Game>(people);
    let is_choosing = Memo::new(move |_| room.is_host() && room.is_online());
    Effect::new(move || {
        let config = choices.config.get();
        let wanted = evened::<S::Game>(config.clone(), &occupants.read(), people);
        if is_choosing.get() && wanted != config {
            choices.set.run(wanted);
        }
    });
    view! {
        <section class="panel options" hidden=move || !room.is_host()>
            <HeadStartOptions head_starts occupants note />
        </section>
    }
    .into_any()
}

/// Notes the end of a game that is seen to end, and not one that had ended before a reload.
pub(super) fn follow_result<S: RoomScreens>(room: RoomClient, hosting: Hosting<S::Game>) {
    let people = use_people();
    let winners = Memo::new(move |_| S::winners(&hosting.view.read()));
    let note = move |players: Players, winners: &[Seat]| {
        for seat in players.own_seats() {
            Learnt::WholeGame.note(S::Game::ID, players.names.sitter(seat).as_deref(), people);
        }
        let (config, occupants): (Config<S>, _) = (room.config(), players.names.occupants());
        if room.is_host()
            && !S::Game::was_given_up(&hosting.view.read())
            && head_starts::note_result::<S::Game>(&config, &occupants, winners, people)
        {
            let next = evened::<S::Game>(config.clone(), &occupants, people);
            if next != config {
                room.order(Order::Configure(Json::of(&next)));
            }
        }
    };
    Effect::new(move |was_playing: Option<bool>| {
        let winners = winners.get();
        if let Some(winners) = winners.as_ref().filter(|_| was_playing == Some(true)) {
            untrack(|| note(hosting.players, winners));
        }
        winners.is_none()
    });
}
