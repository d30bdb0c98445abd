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

use judge::turns::{Event, Refusal, View};
use judge::{Millis, Seat};
use leptos::html::Div;
use leptos::prelude::*;

use flights::Flights;
use log::Log;
pub use player::Hands;
pub use scene::Scene;
use seat::SeatArea;
pub use target::{Deck, Target};

use super::{CardGame, sounds, text};
use crate::device::audio;
use crate::host::{Feed, Notice};
use crate::play::sounds::RIFFLE;
use crate::play::{Names, PauseButton};
use crate::ui::{self, all, live};

/// A smaller screen has no room for a seat on every side, and is passed round instead.
const SMALLEST_TABLE: f64 = 500.0;

type News<Deed, Foul> = Notice<Event<Deed>, Refusal<Foul>>;

/// Whom a device is for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Screen {
    Table,
    Hand,
    Both,
}

#[component]
pub fn CardTable<G: CardGame>(
    /// Any seat's will do: only what is public is read from it.
    view: Signal<View<G>>,
    notices: Feed<News<G::Deed, G::Foul>>,
    names: Names,
    screen: Screen,
    /// The seats that are played here.
    hands: Option<Hands<G>>,
    /// Reads the game's clock.
    now: Callback<(), Millis>,
    #[prop(optional)] is_paused: Signal<bool>,
    /// For a replay that is not running at its real speed.
    #[prop(optional)]
    is_still: Signal<bool>,
    /// Something more for each seat's name plate.
    #[prop(optional)]
    badge: Option<Callback<Seat, AnyView>>,
    /// What lies over the table.
    #[prop(optional)]
    children: Option<Children>,
) -> impl IntoView {
    let root = NodeRef::<Div>::new();
    let scene = Scene::new(view, is_still, names, hands, root);
    let size = ui::use_size(root);
    let screen = Memo::new(move |_| match size.get() {
        Some((width, height)) if screen == Screen::Table && width.min(height) < SMALLEST_TABLE => {
            Screen::Both
        }
        _ => screen,
    });
    notices.listen(move |notice| match notice {
        Notice::Happened(event) => sounds::accompany(scene, screen.get_untracked(), &event),
        Notice::Refused(seat, refusal) => scene.player().refused(seat, text::explain::<G>(refusal)),
    });
    if scene.view.read_untracked().step == 0 && !is_still.get_untracked() {
        ui::on_mount(|| audio::play(&RIFFLE));
    }

    let holder = Memo::new(move |_| {
        scene
            .player()
            .seat
            .get()
            .filter(|_| screen.get() != Screen::Table)
    });
    let area = move |seat| view! { <SeatArea scene seat screen now badge /> };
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
        _ if is_paused.get() => "paused",
        (_, Some(_)) => "play",
        _ if scene.view.read().step == 0 => "deal",
        _ => "show",
    };
    let winners = move || {
        let view = scene.view.read();
        let seats: Vec<String> = view.winners().map(|it| it.to_string()).collect();
        view.finish.map(|_| seats.join(","))
    };
    let on_pause = hands.and_then(|it| it.on_pause);
    let is_over = move || scene.view.read().finish.is_some();
    view! {
        <div
            class="card-table"
            node_ref=root
            data-table=G::ID
            data-screen=move || Some(screen.get().id())
            data-phase=move || Some(phase())
            data-winners=winners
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
                    {all(on_pause.map(|on_pause| view! { <PauseButton on_pause /> }))}
                </div>
                <Log scene />
                <For each=move || holder.get() key=|seat| *seat children=area />
            </div>
            <Flights scene />
            <drag::Ghost scene />
            {all(children.map(|children| children()))}
        </div>
    }
}

impl Screen {
    fn id(self) -> &'static str {
        match self {
            Self::Table => "table",
            Self::Hand => "hand",
            Self::Both => "both",
        }
    }
}

/// Twice, since on a table the second faces the other way. The log says the same in words.
#[component]
fn Spotlight<G: CardGame>(scene: Scene<G>) -> impl IntoView {
    let step = Memo::new(move |_| scene.view.read().step);
    let draw = move |_| {
        live(move || {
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
