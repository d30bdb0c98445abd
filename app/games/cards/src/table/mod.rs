//! The three screens: a table between people, a hand beside such a table, and both in one.
//!
//! They are drawn from views alone, so they serve this device's own game, a room and a replay.

mod drag;
mod flights;
mod hand;
mod log;
mod player;
mod scene;
mod seat;
mod target;

use judge::Seat;
use judge::turns::{Rules, Turns};
use kit::device::audio;
use kit::ui::{self, dynamic, erased};
use leptos::html::Div;
use leptos::prelude::*;
use play::hosting::{Audience, Notice};
use play::local::PauseButton;
use play::sounds::RIFFLE;
use play::{Hosting, winners_attribute};

use flights::Flights;
use log::Log;
pub use scene::Scene;
use seat::SeatArea;
pub use target::{Deck, Target};

use crate::{CardGame, Cards, sounds, text};

/// A smaller screen has no room for a seat on every side, and is passed round instead.
const SMALLEST_TABLE: f64 = 500.0;

#[component]
pub fn CardTable<G: CardGame>(
    hosting: Hosting<Turns<G::Rules>>,
    overlay: AnyView,
) -> impl IntoView {
    let (root, time) = (NodeRef::<Div>::new(), hosting.time);
    let scene = Scene::<G>::new(hosting, root);
    let size = ui::use_size(root);
    let audience = Memo::new(move |_| audience_for(hosting.players.audience, size.get()));
    hosting.notices.listen(move |notice| match notice {
        Notice::Happened(event) => sounds::accompany(scene, audience.get_untracked(), &event),
        Notice::Refused(seat, refusal) => scene.player().refused(seat, text::explain::<G>(refusal)),
    });
    if scene.view.read_untracked().step == 0 && !untrack(|| time.is_still()) {
        ui::on_mount(|| audio::play(&RIFFLE));
    }

    let holder = Memo::new(move |_| {
        scene
            .player()
            .seat
            .get()
            .filter(|_| audience.get() != Audience::Shared)
    });
    let area = move |seat| view! { <SeatArea scene seat audience /> };
    // Clockwise from the holder's left.
    let others = move || {
        let (holder, view) = (holder.get(), scene.view.read_untracked());
        let seats = view.places.iter().map(|it| it.seat);
        let mut others: Vec<Seat> = seats.filter(|&it| Some(it) != holder).collect();
        others.sort_by_key(|&it| Some(it) < holder);
        others
    };
    let phase = move || match (scene.view.read().finish, scene.view.read().asked) {
        (Some(_), _) => "over",
        _ if time.is_paused.get() => "paused",
        (_, Some(_)) => "play",
        _ if scene.view.read().step == 0 => "deal",
        _ => "show",
    };
    let is_over = move || scene.view.read().finish.is_some();
    view! {
        <div
            class="card-table"
            node_ref=root
            data-table=G::Rules::ID
            data-screen=move || Some(screen_name(audience.get()))
            data-phase=move || Some(phase())
            data-winners=move || winners_attribute::<Cards<G>>(&scene.view.read())
            data-step=move || scene.view.read().step.to_string()
            on:pointerup=|_| audio::unlock()
        >
            <div class="card-felt" inert=is_over>
                <div class="card-others">
                    <For each=others key=|seat| *seat children=area />
                </div>
                <div class="card-middle">
                    {G::draw_board(scene)}
                    <Spotlight scene />
                    {erased(time.pause.map(|on_pause| view! { <PauseButton on_pause /> }))}
                </div>
                <Log scene />
                <For each=move || holder.get() key=|seat| *seat children=area />
            </div>
            <Flights scene />
            <drag::Ghost scene />
            {overlay}
        </div>
    }
}

fn audience_for(wanted: Audience, size: Option<(f64, f64)>) -> Audience {
    let is_small = size.is_some_and(|(width, height)| width.min(height) < SMALLEST_TABLE);
    match wanted {
        Audience::Shared if is_small => Audience::Alone,
        _ => wanted,
    }
}

/// The value of `data-screen`.
fn screen_name(audience: Audience) -> &'static str {
    match audience {
        Audience::Shared => "table",
        Audience::BesideShared => "hand",
        Audience::Alone => "both",
    }
}

/// Twice, since on a table the second faces the other way. The log says the same in words.
#[component]
fn Spotlight<G: CardGame>(scene: Scene<G>) -> impl IntoView {
    let step = Memo::new(move |_| scene.view.read().step);
    let draw = move |_| {
        dynamic(move || {
            let copy = || G::spotlight(&scene.view.read_untracked(), scene.names);
            let copies = [copy(), copy()].into_iter().flatten();
            copies.map(|copy| view! { <div>{copy}</div> })
        })
    };
    view! {
        <div class="spotlight" aria-hidden="true">
            <For each=move || [step.get()] key=|step| *step children=draw />
        </div>
    }
}
