//! The set-up screen's options, in a lobby.

use judge::Json;
use judge::halli::Config;
use leptos::prelude::*;
use play::online::{RoomClient, chair_name};
use room::protocol::Order;

use crate::setup::{Options, SetUp};

/// A room's config has no field for tapping to flip, so it goes with the family preset.
pub fn has_tap_to_flip(config: Config) -> bool {
    config == config.for_family()
}

pub fn draw(room: RoomClient) -> AnyView {
    let set_up = RwSignal::new(SetUp::in_room());
    let take_config = move || {
        let (config, mut set_up) = (room.config(), set_up.write());
        (set_up.config, set_up.tap_to_flip) = (config, has_tap_to_flip(config));
    };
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
    Effect::new(move || {
        let (lobby, mut set_up) = (room.lobby.read(), set_up.write());
        set_up.taken = [false; 4];
        for chair in lobby.chairs.iter().filter(|chair| chair.seat.index() < 4) {
            let index = chair.seat.index();
            (set_up.taken[index], set_up.bots[index]) = (true, chair.bot);
            set_up.names[index] = chair_name(chair);
        }
    });
    let wanted = Memo::new(move |_| {
        let set_up = set_up.read();
        set_up.config_for(&set_up.occupants(""))
    });
    Effect::new(move |before: Option<()>| {
        let wanted = wanted.get();
        if before.is_some() && is_choosing.get_untracked() {
            room.order(Order::Configure(Json::of(&wanted)));
        }
    });
    view! { <Options set_up /> }.into_any()
}
