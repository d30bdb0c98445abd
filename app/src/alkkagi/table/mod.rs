//! The board between two panels. It is drawn from views alone, so it serves this device's own
//! match, a room, the practice board and a replay.

mod advice;
mod aim;
mod board;
mod choosing;
mod clock;
mod controls;
mod film;
mod input;
mod marks;
mod overlays;
mod panel;
mod projector;
mod scene;
mod tray;

use judge::Seat;
use judge::alkkagi::{Event, Refusal, Stage, View, numbers, other};
use leptos::prelude::*;

use board::Board;
pub use clock::Clock;
use controls::Controls;
use panel::Panel;
use scene::Scene;
pub use scene::{Company, Hands};

use super::skin::{Skin, SkinButton};
use super::sounds;
use crate::device::audio;
use crate::host::{Feed, Notice};
use crate::play::Names;
use crate::ui::all;

#[component]
pub fn Table(
    /// Any seat's will do: only what is public is read from it.
    view: Signal<View>,
    notices: Feed<Notice<Event, Refusal>>,
    names: Names,
    hands: Hands,
    clock: Clock,
    /// More buttons for the corner.
    #[prop(optional)]
    tools: Option<AnyView>,
    /// Something more for each seat's name plate.
    #[prop(optional)]
    badge: Option<Callback<Seat, AnyView>>,
    /// What lies over the table.
    #[prop(optional)]
    children: Option<Children>,
) -> impl IntoView {
    let scene = Scene::new(view, names, hands, clock);
    let (controls, skin) = (Controls::new(scene), Skin::remembered());
    notices.listen(move |notice| match notice {
        Notice::Happened(event) => sounds::accompany(event, |seat| scene.is_alone_in(seat)),
        Notice::Refused(seat, refusal) => controls.refuse(seat, refusal),
    });
    let winners = move || {
        let view = scene.view.read();
        let seats: Vec<String> = view.winners().map(|it| it.to_string()).collect();
        view.ending().map(|_| seats.join(","))
    };
    let phase = move || match scene.stage.get() {
        Stage::Over(_) => "over",
        _ if clock.is_paused.get() => "paused",
        Stage::Toss => "toss",
        Stage::Placing => "place",
        Stage::Reveal => "reveal",
        Stage::Choosing => "choose",
        Stage::Aiming if !scene.projector.is_running() => "play",
        Stage::Aiming | Stage::Sliding(_) => "slide",
    };
    let is_idle = move || clock.is_paused.get() || scene.view.read().ending().is_some();
    view! {
        <div
            class="alkkagi"
            style=measures()
            data-table="alkkagi"
            data-company=hands.company.id()
            data-bottom=scene.bottom.0
            data-skin=move || Some(skin.id())
            data-phase=move || Some(phase())
            data-winners=winners
            data-step=move || scene.view.read().step.to_string()
            on:pointerup=|_| audio::unlock()
        >
            <div class="alkkagi-floor" inert=is_idle>
                <Panel scene controls seat=other(scene.bottom) badge />
                <Board scene controls />
                <Panel scene controls seat=scene.bottom badge />
                <overlays::Overlays scene controls notices />
                <div class="alkkagi-tools">
                    <SkinButton skin />
                    {all(tools)}
                </div>
            </div>
            {all(children.map(|children| children()))}
        </div>
    }
}

/// The rules' lengths, for the style sheet.
fn measures() -> String {
    use numbers::{BOARD, RADIUS, ROCK_HEIGHT, ROCK_WIDTH, SHOCK_REACH};
    format!(
        "--board:{BOARD};--radius-of-stone:{RADIUS};--rock-width:{ROCK_WIDTH};\
         --rock-height:{ROCK_HEIGHT};--reach:{SHOCK_REACH}"
    )
}
