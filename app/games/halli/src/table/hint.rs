//! Where the hand points, and what is read aloud between rings.

use judge::halli::{Action, Event, Halli};
use judge::{Game, Seat};
use kit::ui::{Gesture, Pointer};
use leptos::prelude::*;
use play::help::{Coach, Cue};
use play::hosting::Notice;

use super::TableState;

const RING_PATIENCE_MS: u32 = 1_500;
const FLIP_PATIENCE_MS: u32 = 2_500;

pub fn follow(table: TableState, coach: Coach) {
    for seat in coach.seats() {
        point_for(table, coach, seat);
    }
    table.notices.listen(move |notice| {
        if let Notice::Happened(Event::TurnOpened(seat)) = notice {
            coach.say_turn(seat);
        }
    });
}

fn point_for(table: TableState, coach: Coach, seat: Seat) {
    let cue = Signal::derive(move || {
        let view = table.view.read();
        let is_ring = matches!(Halli::hint(&view, seat)?, Action::Ring { .. });
        let taps = table.controls?.tap_to_flip.get() && !coach.is_guiding();
        let (gesture, patience) = match (is_ring, taps) {
            (true, _) => (Gesture::Slap, RING_PATIENCE_MS),
            (false, true) => (Gesture::Tap, FLIP_PATIENCE_MS),
            (false, false) => (Gesture::Swipe, FLIP_PATIENCE_MS),
        };
        Some(Cue {
            decision: is_ring.into(),
            progress: 0,
            gesture,
            patience,
        })
    });
    let pointer = Signal::derive(move || {
        let gesture = cue.get()?.gesture;
        let part = if gesture == Gesture::Slap {
            "zone"
        } else {
            "pile"
        };
        let target = format!("[data-{part}='{seat}']");
        Some(Pointer { target, gesture })
    });
    coach.watch(seat, cue, pointer);
}
