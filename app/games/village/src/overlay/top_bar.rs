//! The clock, the minimap and the pause button.

use judge::village::{Hours, Weather, World};
use kit::i18n::{t, texts};
use kit::ui::dynamic;
use leptos::html::Canvas;
use leptos::prelude::*;
use play::local::PauseButton;

use crate::art::icon;
use crate::game::Game;
use crate::panels::Panel;
use crate::parts::{button, picture, text};
use crate::words;

texts! {
    TODAY: "Today: {0}, {1}", "오늘: {0}, {1}";
    MAP: "Map", "지도";
}

/// The weather's sign, or under a clear sky the hour's.
pub fn sky_sign(world: &World) -> &'static str {
    let mut hours = [Hours::Dawn, Hours::Evening, Hours::Night].into_iter();
    let hours = hours.find(|&hours| world.village().clock.is(hours));
    let weather = world.spell().weather;
    hours
        .filter(|_| weather == Weather::Clear)
        .map_or(weather.id(), Hours::id)
}

pub fn clock(game: Game) -> AnyView {
    let sign = game.watch(sky_sign);
    let time = move || game.read(|world| words::time(world.village().clock.minute()));
    let label = move || {
        let weather = game.read(|world| world.spell().weather);
        TODAY.with(&[&time(), &words::find("weathers", weather.id())])
    };
    let face = [
        dynamic(move || [picture(icon(sign.get()))]),
        text("time", time),
    ];
    button("clock", "status", move || Panel::Status.toggle(game))
        .labelled(label)
        .showing(face)
}

pub fn corner(game: Game, minimap: NodeRef<Canvas>) -> AnyView {
    let on_pause = Callback::new(move |()| game.is_paused.set(true));
    view! {
        <div class="corner">
            <button class="minimap" data-action="map" aria-label=t(MAP) on:click=move |_| Panel::Map.toggle(game)>
                <canvas node_ref=minimap></canvas>
            </button>
            <PauseButton on_pause />
        </div>
    }
    .into_any()
}
