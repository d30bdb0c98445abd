//! The table. It draws a view and reports gestures, and owns no game, clock or storage, so the same
//! component can show a game on this device, in a room or in a replay.

mod announcer;
mod flights;
mod geometry;
mod held;
mod hub;
mod keys;
mod layout;
mod pause_button;
mod pile;
mod seat;
mod swipe;
mod text;
mod zone;

use judge::Seat;
use judge::halli::{Event, Phase, Refusal, Verdict, View};
use leptos::ev::{PointerEvent, TouchEvent};
use leptos::prelude::*;

use announcer::Announcer;
use flights::Flights;
use geometry::{Rect, css};
use hub::Hub;
use layout::{Layout, Place};
use pause_button::PauseButton;
use seat::SeatArea;
use zone::Zone;

use super::sounds;
use crate::device::audio;
use crate::host::{Feed, Notice};
use crate::i18n::{Text, t};
use crate::play::Names;
use crate::ui::{self, Flash, all};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    Flip,
    Ring,
}

#[derive(Clone, Copy, Debug)]
pub struct Gesture {
    pub seat: Seat,
    pub kind: Move,
    /// The event's own `timeStamp`.
    pub stamp: f64,
}

/// What a table needs in order to be played on. Without it, the table can only be watched.
#[derive(Clone, Copy)]
pub struct Hands {
    pub send: Callback<Gesture>,
    /// Which of seats 1 to 4 are played on this screen, unless a bot has them.
    pub seats: [bool; 4],
    pub paused: Signal<bool>,
    pub tap_to_flip: Signal<bool>,
    pub on_pause: Option<Callback<()>>,
}

/// How the screen is looked at, and the seat that is at its bottom.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Viewpoint {
    /// From every side.
    Flat(Seat),
    /// By that seat's player alone.
    Held(Seat),
}

/// What the parts of the table share.
#[derive(Clone, Copy)]
struct Shared {
    view: Signal<View>,
    notices: Feed<Notice<Event, Refusal>>,
    hands: Option<Hands>,
    names: Names,
    viewpoint: Viewpoint,
    badge: Option<Callback<Seat, AnyView>>,
    layout: Memo<Layout>,
    verdict: ReadSignal<Option<Verdict>>,
    /// A bit for each seat that has touched its bell. It lags, so that the light comes first.
    touches: Signal<u32>,
    /// A short message, shown in the middle where it covers no card.
    note: Flash<Text>,
}

impl Shared {
    fn gesture(self, seat: Seat, kind: Move, event: &web_sys::Event) {
        if !self.is_played_here(seat) {
            if kind == Move::Ring && self.seats().iter().any(|&it| self.is_played_here(it)) {
                self.note.show(text::USE_YOUR_BELL, 1_400);
            }
        } else if let Some(hands) = self.hands.filter(|it| !it.paused.get_untracked()) {
            let stamp = event.time_stamp();
            hands.send.run(Gesture { seat, kind, stamp });
        }
    }

    fn is_played_here(self, seat: Seat) -> bool {
        let is_elsewhere = self
            .hands
            .is_some_and(|it| it.seats.get(seat.index()) != Some(&true));
        !is_elsewhere && !self.names.is_bot(seat)
    }

    fn is_paused(self) -> bool {
        self.hands.is_some_and(|hands| hands.paused.get())
    }

    fn verdict_name(self) -> Option<&'static str> {
        let verdict = self.verdict.read();
        verdict.as_ref().map(|it| zone::state_of(it.is_right))
    }

    fn place(self, seat: Seat) -> Place {
        let layout = self.layout.read();
        layout.place(seat).unwrap_or(layout.places[0])
    }

    fn seats(self) -> Vec<Seat> {
        seats_of(self.view)
    }
}

fn touches(view: &View) -> u32 {
    let touching = view.seats.iter().filter(|it| it.has_touched);
    touching.map(|it| 1 << it.seat.index()).sum()
}

fn seats_of(view: Signal<View>) -> Vec<Seat> {
    let view = view.read_untracked();
    view.seats.iter().map(|it| it.seat).collect()
}

#[component]
pub fn Table(
    #[prop(into)] view: Signal<View>,
    notices: Feed<Notice<Event, Refusal>>,
    hands: Option<Hands>,
    names: Names,
    #[prop(default = Viewpoint::Flat(Seat(1)))] viewpoint: Viewpoint,
    /// Drawn on each seat's name plate.
    #[prop(optional)]
    badge: Option<Callback<Seat, AnyView>>,
    seconds_left: Option<Signal<u32>>,
    /// Drawn over the table.
    #[prop(optional)]
    children: Option<Children>,
) -> impl IntoView {
    let felt = NodeRef::new();
    let size = ui::use_size(felt);
    let table = Shared {
        view,
        notices,
        hands,
        names,
        viewpoint,
        badge,
        layout: Memo::new(move |_| lay_out(size.get(), &seats_of(view), viewpoint)),
        verdict: ui::sifted(move || view.read().verdict().cloned()),
        touches: ui::lagging(30, move || touches(&view.read())),
        note: Flash::new(),
    };
    let phase = Memo::new(move |_| phase_name(&view.read().phase, table.is_paused()));
    let is_live = move || hands.is_some() && !matches!(phase.get(), "paused" | "over");
    let keys_shown = keys::listen(table, Signal::derive(is_live));
    let on_cancel = watch_for_gestures(table.note);
    make_sounds(table, phase);

    let winners = move || {
        let winners: Vec<_> = view
            .read()
            .outcome()?
            .winners()
            .map(|it| it.to_string())
            .collect();
        Some(winners.join(","))
    };
    let origin = move || {
        let origin = table.layout.read().origin;
        css(&[
            ("margin-left", origin.x, "px"),
            ("margin-top", origin.y, "px"),
        ])
    };
    let on_pause = hands.and_then(|hands| hands.on_pause);
    let (zones, seats) = (table.seats().into_iter(), table.seats().into_iter());
    view! {
        <div
            class="halli-table"
            data-table="halli"
            data-phase=move || Some(phase.get())
            data-winners=winners
            // For the styles. Were they to key on the phase, every ring would restyle it all.
            data-dealing=move || phase.get() == "deal"
            data-paused=move || phase.get() == "paused"
            data-held=matches!(viewpoint, Viewpoint::Held(_))
            data-keys=move || keys_shown.get()
        >
            <div
                class="felt"
                node_ref=felt
                inert=move || !is_live()
                // Only this stops Safari from zooming and selecting. It also stops `click`.
                on:touchstart=|event: TouchEvent| event.prevent_default()
                on:contextmenu=|event| event.prevent_default()
                on:pointerup=|_| audio::unlock()
                on:pointercancel=on_cancel
            >
                <div
                    class="table-centre"
                    data-shaken=move || table.verdict_name() == Some("wrong")
                    style=origin
                >
                    {all(zones.map(|seat| view! { <Zone table seat /> }))}
                    {all(seats.map(|seat| view! { <SeatArea table seat /> }))}
                    <Hub table />
                    <Flights table phase />
                </div>
            </div>
            <div class="table-controls" inert=move || !is_live()>
                <div class="table-centre">
                    {all(on_pause.map(|on_pause| view! { <PauseButton table on_pause /> }))}
                    {all(seconds_left.map(|seconds| view! { <Clock table seconds /> }))}
                </div>
            </div>
            <Announcer table />
            {all(children.map(|children| children()))}
        </div>
    }
}

fn lay_out(size: Option<(f64, f64)>, seats: &[Seat], viewpoint: Viewpoint) -> Layout {
    let (width, height) = size.unwrap_or((1024.0, 768.0));
    match viewpoint {
        // Only rooms have it, and a first visit has no bytes to spare.
        Viewpoint::Held(own) if cfg!(feature = "halli-room") => {
            Layout::held(width, height, seats, own)
        }
        Viewpoint::Flat(bottom) | Viewpoint::Held(bottom) => {
            Layout::fit(width, height, seats, bottom)
        }
    }
}

fn phase_name(phase: &Phase, paused: bool) -> &'static str {
    match phase {
        Phase::Over(_) => "over",
        _ if paused => "paused",
        Phase::Deal => "deal",
        Phase::Play => "play",
        Phase::Bell { .. } => "bell",
        Phase::Verdict(_) => "verdict",
    }
}

fn make_sounds(table: Shared, phase: Memo<&'static str>) {
    ui::on_mount(move || {
        if table.hands.is_some() && phase.get() == "deal" {
            audio::play(&sounds::RIFFLE);
        }
    });
    table.notices.listen(|notice| {
        if let Notice::Happened(event) = notice {
            sounds::accompany(&event);
        }
    });
}

/// Several touches cancelled together were taken by the system, for one of its own gestures.
fn watch_for_gestures(note: Flash<Text>) -> impl FnMut(PointerEvent) {
    const TOGETHER_MS: f64 = 100.0;
    const FINGERS: u32 = 3;
    let (mut since, mut cancelled) = (f64::MIN, 0);
    move |event| {
        if event.time_stamp() - since > TOGETHER_MS {
            (since, cancelled) = (event.time_stamp(), 0);
        }
        cancelled += 1;
        if cancelled == FINGERS {
            note.show(text::GESTURE_TOOK_TOUCHES, 6_000);
        }
    }
}

#[component]
fn Clock(table: Shared, seconds: Signal<u32>) -> impl IntoView {
    view! {
        <div
            class="table-clock"
            role="timer"
            aria-label=t(text::TIME_LEFT)
            data-urgent=move || { seconds.get() <= 30 }
            style=move || table.layout.read().clock.css_within(Rect::default())
        >
            {move || ui::minutes_and_seconds(seconds.get())}
        </div>
    }
}
