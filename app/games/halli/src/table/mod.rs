//! The table. It draws a view and reports gestures, and owns no game, clock or storage, so the same
//! component can show a game on this device, in a room or in a replay.

mod announcer;
mod bell;
mod flights;
mod geometry;
mod held;
mod hint;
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
use judge::halli::{Event, Halli, Phase, Refusal, Verdict, View};
use kit::device::audio;
use kit::i18n::{Text, t};
use kit::settings::use_settings;
use kit::touch;
use kit::ui::{self, Flash, erased};
use leptos::ev::PointerEvent;
use leptos::prelude::*;
use play::help::Coach;
use play::hosting::{Feed, Notice, Players};
use play::{Hosting, winners_attribute};

use crate::time_left::seconds_left;
use crate::{HalliScreens, sounds};
use announcer::Announcer;
use flights::Flights;
use geometry::{Rect, css};
use hub::{Dome, Hub};
use layout::{Layout, Place};
use pause_button::PauseButton;
use seat::SeatArea;
use zone::Zone;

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
pub struct Controls {
    send: Callback<Gesture>,
    tap_to_flip: Signal<bool>,
}

impl Controls {
    /// With `game_taps`, a tap flips whatever the device's settings say.
    pub fn new(send: Callback<Gesture>, game_taps: bool) -> Self {
        let settings = use_settings();
        let preferences = settings.preferences;
        settings.show_game_taps(game_taps.into());
        Self {
            send,
            tap_to_flip: Signal::derive(move || game_taps || preferences.read().tap_to_flip),
        }
    }
}

/// How the screen is looked at. It is a value, so that only a room's bundle has the second layout.
#[derive(Clone, Copy)]
pub struct Viewpoint {
    is_held: bool,
    lay_out: fn(f64, f64, &[Seat], Seat) -> Layout,
}

impl Viewpoint {
    /// From every side.
    pub const FLAT: Self = Self {
        is_held: false,
        lay_out: Layout::fit,
    };
    /// By the bottom seat's player alone.
    pub const HELD: Self = Self {
        is_held: true,
        lay_out: Layout::held,
    };
}

/// What the parts of the table share.
#[derive(Clone, Copy)]
struct TableState {
    view: Signal<View>,
    notices: Feed<Notice<Event, Refusal>>,
    controls: Option<Controls>,
    players: Players,
    is_paused: Signal<bool>,
    on_pause: Option<Callback<()>>,
    viewpoint: Viewpoint,
    layout: Memo<Layout>,
    verdict: ReadSignal<Option<Verdict>>,
    /// A bit for each seat that has touched its bell. It lags, so that the light comes first.
    touches: Signal<u32>,
    /// A short message, shown in the middle where it covers no card.
    note: Flash<Text>,
}

impl TableState {
    fn gesture(self, seat: Seat, kind: Move, stamp: f64) {
        if !self.is_played_here(seat) {
            if kind == Move::Ring && self.seats().iter().any(|&other| self.is_played_here(other)) {
                self.note.show(text::USE_YOUR_BELL, 1_400);
            }
        } else if let Some(controls) = self.controls.filter(|_| !self.is_paused.get_untracked()) {
            controls.send.run(Gesture { seat, kind, stamp });
        }
    }

    /// A replay shows every person's seat as it was seen when it was played.
    fn is_played_here(self, seat: Seat) -> bool {
        (self.controls.is_none() || self.players.is_own(seat)) && !self.players.names.is_bot(seat)
    }

    /// The only seat that is played here, if there is only one. The whole bell is then theirs.
    fn lone_player(self) -> Option<Seat> {
        let mut here = self.seats();
        here.retain(|&seat| self.is_played_here(seat));
        here.pop().filter(|_| here.is_empty())
    }

    fn is_paused(self) -> bool {
        self.is_paused.get()
    }

    fn verdict_name(self) -> Option<&'static str> {
        let verdict = self.verdict.read();
        verdict
            .as_ref()
            .map(|verdict| zone::state_of(verdict.is_right))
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
    let touching = view.seats.iter().filter(|seat| seat.has_touched);
    touching.map(|seat| 1 << seat.seat.index()).sum()
}

fn seats_of(view: Signal<View>) -> Vec<Seat> {
    let view = view.read_untracked();
    view.seats.iter().map(|seat| seat.seat).collect()
}

#[component]
pub fn Table(
    hosting: Hosting<Halli>,
    controls: Option<Controls>,
    #[prop(default = Viewpoint::FLAT)] viewpoint: Viewpoint,
    overlay: AnyView,
) -> impl IntoView {
    let Hosting {
        view,
        notices,
        time,
        players,
        ..
    } = hosting;
    let felt = NodeRef::new();
    let size = ui::use_size(felt);
    let table = TableState {
        view,
        notices,
        controls,
        players,
        is_paused: time.is_paused,
        on_pause: time.pause,
        viewpoint,
        layout: Memo::new(move |_| {
            let (width, height) = size.get().unwrap_or((1024.0, 768.0));
            (viewpoint.lay_out)(width, height, &seats_of(view), players.bottom)
        }),
        verdict: ui::distinct(move || view.read().verdict().cloned()),
        touches: ui::debounced(30, move || touches(&view.read())),
        note: Flash::default(),
    };
    let phase = Memo::new(move |_| phase_name(&view.read().phase, table.is_paused()));
    let is_live = move || controls.is_some() && !matches!(phase.get(), "paused" | "over");
    let keys_shown = keys::listen(table, Signal::derive(is_live));
    let on_cancel = watch_for_gestures(table.note);
    make_sounds(table, phase);
    play::music::accompany(&hosting, &sounds::MUSIC, move || phase.get() == "over");
    let coach = Coach::new(&hosting);
    hint::follow(table, coach);

    let origin = move || {
        let origin = table.layout.read().origin;
        css(&[
            ("margin-left", origin.x, "px"),
            ("margin-top", origin.y, "px"),
        ])
    };
    let ends_at = controls.and(view.read_untracked().ends_at);
    let seconds_left = seconds_left(ends_at, move || time.now());
    let (zones, seats) = (table.seats().into_iter(), table.seats().into_iter());
    let winners = move || winners_attribute::<HalliScreens>(&view.read());
    view! {
        <div
            class="halli-table"
            data-table="halli"
            data-phase=move || Some(phase.get())
            data-winners=winners
            // For the styles. Were they to key on the phase, every ring would restyle it all.
            data-dealing=move || phase.get() == "deal"
            data-paused=move || phase.get() == "paused"
            data-held=viewpoint.is_held
            data-keys=move || keys_shown.get()
        >
            <div
                class="felt"
                node_ref=felt
                inert=move || !is_live()
                on:touchstart=|event| touch::keep_from_browser(&event)
                on:contextmenu=|event| touch::keep_from_browser(&event)
                on:pointercancel=on_cancel
            >
                <div
                    class="table-centre"
                    data-shaken=move || table.verdict_name() == Some("wrong")
                    style=origin
                >
                    // The flights are in here so that they pass over the bell, but under its captions.
                    <div class="bell" data-rung=move || table.touches.get() != 0>
                        <Dome table />
                        {erased(zones.map(|seat| view! { <Zone table seat /> }))}
                        <Hub table />
                        <Flights table phase />
                    </div>
                    {erased(seats.map(|seat| view! { <SeatArea table seat /> }))}
                </div>
            </div>
            <div class="table-controls" inert=move || !is_live()>
                <div class="table-centre">
                    {erased(time.pause.map(|on_pause| view! { <PauseButton table on_pause /> }))}
                    {erased(seconds_left.map(|seconds| view! { <TimeLeft table seconds /> }))}
                </div>
            </div>
            <Announcer table coach />
            {overlay}
        </div>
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

fn make_sounds(table: TableState, phase: Memo<&'static str>) {
    ui::on_mount(move || {
        if table.controls.is_some() && phase.get() == "deal" {
            audio::play(&sounds::RIFFLE);
            audio::play(&sounds::COUNT_IN);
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
fn TimeLeft(table: TableState, seconds: Signal<u32>) -> impl IntoView {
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
