//! The face-down pile, and the fingers on it.

use judge::Seat;
use judge::halli::{Refusal, SeatView};
use kit::touch::{self, Drag, Draggable, Finger};
use kit::ui::{self, Art, Flash, dynamic, erased};
use leptos::ev::PointerEvent;
use leptos::prelude::*;
use play::hosting::Notice;

use super::geometry::{Point, css, whole};
use super::swipe::{self, Pull};
use super::{Move, TableState, keys, text};

#[component]
pub fn Pile(table: TableState, seat: Seat, state: ReadSignal<SeatView>) -> impl IntoView {
    let grip = Grip {
        table,
        seat,
        state,
        lift: RwSignal::new(None),
        cue: Flash::default(),
    };
    let drag = Drag::new(grip);
    drag.cancel_on_change(move || table.is_paused());
    table.notices.listen(move |notice| {
        if let Notice::Refused(refused, Refusal::NotYourTurn | Refusal::TooSoon) = notice
            && refused == seat
        {
            grip.cue.show("shake", 400);
        }
    });

    let count = Memo::new(move |_| state.get().down.to_string());
    let style = move || {
        let place = table.place(seat);
        // A very small pile gets finer outlines too.
        let card = place.face.height.min(place.pile.height * 1.8);
        place.pile.css_within(place.bounds()) + &css(&[("--card", card, "px")])
    };
    let lift = move || grip.lift.get().map(lifted).unwrap_or_default();
    // It keeps its last value, since a change would restyle the ring for nothing.
    let wait = Memo::new(move |before: Option<&Option<u32>>| {
        let wait = state.get().wait.map(|wait| wait.until - wait.since);
        wait.or(before.copied().flatten())
    });
    // As `data-turn`, but not in the frame of the ring or the flip that ends the turn.
    let call = ui::debounced(30, move || match state.get() {
        SeatView { may_flip: true, .. } if !table.is_paused() => Some("now"),
        SeatView { wait: Some(_), .. } => Some("soon"),
        _ => None,
    });
    let is_played_here = table.is_played_here(seat);
    let key = keys::key(seat, Move::Flip);
    view! {
        <div
            class="pile"
            role="group"
            aria-label=move || text::PILE.with(&[&table.players.names.of(seat), &count.get(), &key])
            data-pile=seat.0
            data-call=move || call.get()
            data-taps=move || grip.taps()
            data-cue=move || grip.cue.get()
            data-lifted=move || grip.lift.read().is_some()
            style=style
            on:pointerdown=move |event| grip.press(drag, &event)
        >
            <span
                class="sweep"
                style=move || css(&[("--wait", wait.get().unwrap_or(0).into(), "ms")])
            ></span>
            <div class="pile-cards">
                <div class="card back"></div>
                <div class="card back held" style=lift></div>
            </div>
            <span class="pile-count">{move || count.get()}</span>
            {erased(is_played_here.then(|| view! { <Art name="arrow" /> <kbd>{key}</kbd> }))}
            {dynamic(move || change(table, seat))}
        </div>
    }
}

/// The card's near edge rises off the pile, as it does under a finger. Its face never shows.
fn lifted(Point { x, y }: Point) -> String {
    let (rise, lean) = (whole(10.0 - y * 0.7), whole(x));
    let (x, y) = (whole(x), whole(y));
    format!(
        "transform:translate({x}px,{y}px) perspective(3em) rotateX({rise}deg) rotateY({lean}deg)"
    )
}

/// The "+9" or "−3" of a verdict.
fn change(table: TableState, seat: Seat) -> Option<impl IntoView + use<>> {
    let verdict = table.verdict.read();
    let verdict = verdict.as_ref()?;
    let (received, given) = (verdict.received(seat), verdict.given(seat));
    let (sign, amount) = if received > 0 {
        ("+", received)
    } else if seat == verdict.ringer {
        ("−", given)
    } else {
        return None;
    };
    let change = format!("{sign}{amount}");
    let draw = move || view! { <span class="pile-change" data-sign=sign>{change.clone()}</span> };
    (amount > 0).then(|| ui::delayed(250, draw))
}

/// Follows every finger on one pile separately, from where it came down.
#[derive(Clone, Copy)]
struct Grip {
    table: TableState,
    seat: Seat,
    state: ReadSignal<SeatView>,
    /// How far the top card has been pulled, in the seat's frame.
    lift: RwSignal<Option<Point>>,
    cue: Flash<&'static str>,
}

impl Draggable for Grip {
    type Hold = ();

    const SLACK: f64 = 0.0;
    // Players wait for their turn with a finger on the pile.
    const RESTING_SLACK: f64 = 0.0;
    const IS_SHARED: bool = true;

    fn pull(self, finger: Finger<()>) -> bool {
        let ((x, y), table) = (finger.offset(), self.table);
        let threshold = table.layout.read().swipe;
        match swipe::read(Point { x, y }, &table.place(self.seat), threshold) {
            Pull::Held(lift) => {
                self.lift.set(self.is_next().then_some(lift));
                true
            }
            // A whole hand on the pile is still one swipe.
            Pull::Committed => {
                self.lift.set(None);
                table.gesture(self.seat, Move::Flip, finger.stamp);
                false
            }
        }
    }

    fn release(self, finger: Finger<()>) {
        self.cancel(finger);
        // Too short: show the way, or show that it is someone else's turn.
        let cue = if self.is_next() {
            "show-swipe"
        } else {
            "shake"
        };
        self.cue.show(cue, 700);
    }

    fn cancel(self, _finger: Finger<()>) {
        self.lift.set(None);
    }
}

impl Grip {
    fn press(self, drag: Drag<Self>, event: &PointerEvent) {
        if !touch::is_press(event) || !self.table.is_played_here(self.seat) {
            return;
        }
        if untrack(|| self.taps()) {
            return self
                .table
                .gesture(self.seat, Move::Flip, event.time_stamp());
        }
        self.lift.set(self.is_next().then(Point::default));
        drag.begin(event, ());
    }

    fn taps(self) -> bool {
        self.table
            .controls
            .is_some_and(|controls| controls.tap_to_flip.get())
    }

    fn is_next(self) -> bool {
        let state = self.state.get_untracked();
        state.may_flip || state.wait.is_some()
    }
}
