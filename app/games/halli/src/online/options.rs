//! The set-up screen's options, in a lobby.

use judge::Json;
use judge::halli::Config;
use leptos::prelude::*;
use room::protocol::Order;

use crate::setup::{Choices, Options};
use play::online::{RoomClient, chair_name};

/// The family preset has it, and a config cannot say so.
pub fn has_tap_to_flip(config: Config) -> bool {
    config == config.for_family()
}

pub fn draw(room: RoomClient) -> AnyView {
    let choices = RwSignal::new(Choices::in_room());
    let take_config = move || {
        let (config, mut choices) = (room.config(), choices.write());
        (choices.config, choices.tap_to_flip) = (config, has_tap_to_flip(config));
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
        let (lobby, mut choices) = (room.lobby.read(), choices.write());
        choices.taken = [false; 4];
        for chair in lobby.chairs.iter().filter(|it| it.seat.index() < 4) {
            let index = chair.seat.index();
            (choices.taken[index], choices.bots[index]) = (true, chair.bot);
            choices.names[index] = chair_name(chair);
        }
    });
    let wanted = Memo::new(move |_| {
        let choices = choices.read();
        choices.config_for(&choices.occupants(""))
    });
    Effect::new(move |before: Option<()>| {
        let wanted = wanted.get();
        if before.is_some() && is_choosing.get_untracked() {
            room.order(Order::Configure(Json::of(&wanted)));
        }
    });
    view! { <Options choices /> }.into_any()
}
