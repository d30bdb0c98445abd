//! The set-up screen's options, in a lobby.

use judge::Json;
use judge::halli::Config;
use judge::record::Occupant;
use kit::people::use_people;
use kit::settings::use_settings;
use leptos::prelude::*;
use play::online::{RoomClient, chair_name};
use room::protocol::Order;

use crate::setup::{Options, SetUp};
use crate::speeds;

pub fn draw(room: RoomClient) -> AnyView {
    let set_up = RwSignal::new(SetUp::in_room());
    let take_config = move || set_up.write().config = room.config();
    untrack(take_config);
    // The host's own choices are ahead of the room's, which must not undo them.
    let is_choosing = Memo::new(move |_| room.is_host() && room.is_online());
    Effect::new(move |was_choosing: Option<bool>| {
        if !is_choosing.get() || was_choosing != Some(true) {
            untrack(take_config);
        }
        if !is_choosing.get() {
            room.lobby.track();
        }
        is_choosing.get()
    });
    let (moved, people) = (StoredValue::new(None), use_people());
    Effect::new(move |before: Option<Vec<_>>| {
        let (lobby, mut set_up) = (room.lobby.read(), set_up.write());
        let was_suggested = untrack(|| set_up.is_suggested(&set_up.occupants(""), people));
        set_up.taken = [false; 4];
        for chair in lobby.chairs.iter().filter(|chair| chair.seat.index() < 4) {
            let index = chair.seat.index();
            (set_up.taken[index], set_up.bots[index]) = (true, chair.bot);
            set_up.names[index] = chair_name(&lobby, chair);
        }
        // The room moves each head start with its player, which the host's choices must not undo.
        let chairs = lobby.chairs.iter();
        let seating = chairs
            .map(|chair| (chair.seat, chair.profile.person))
            .collect();
        if before.as_ref() != Some(&seating) {
            let config: Config = room.config();
            moved.set_value((config.delays != set_up.config.delays).then_some(config));
            set_up.config.delays = config.delays;
            // A suggestion was for those who sat there before, and a parent must not keep it.
            if was_suggested && is_choosing.get_untracked() {
                set_up.config.delays = [0; 4];
            }
        }
        seating
    });
    let wanted = Memo::new(move |_| {
        let set_up = set_up.read();
        set_up.config_for(&set_up.occupants(""))
    });
    Effect::new(move |before: Option<()>| {
        let wanted = wanted.get();
        // Sent back, the room's own change could arrive after the next change of seats.
        let is_echo = moved.try_update_value(Option::take).flatten() == Some(wanted);
        let is_news = before.is_some() || wanted != untrack(|| room.config());
        if is_news && !is_echo && is_choosing.get_untracked() {
            room.order(Order::Configure(Json::of(&wanted)));
        }
    });
    bring_own_head_starts(set_up, is_choosing.into());
    use_settings().show_game_taps(Signal::derive(move || set_up.read().taps()));
    view! { <Options set_up /> }.into_any()
}

/// The host's device gives each person whom it knows the head start that is theirs.
fn bring_own_head_starts(set_up: RwSignal<SetUp>, is_choosing: Signal<bool>) {
    let people = use_people();
    let own = Memo::new(move |_| {
        let occupants = set_up.read().occupants("").into_iter();
        let delay = |one: Occupant| Some((one.seat, speeds::delay_of(&one, people)?));
        occupants.filter_map(delay).collect::<Vec<_>>()
    });
    Effect::new(move || {
        for (seat, delay) in own.get().into_iter().filter(|_| is_choosing.get()) {
            set_up.write().config.delays[seat.index()] = delay;
        }
    });
}
