//! One seat's cards and name, turned to face its player.

use judge::Seat;
use judge::halli::{Card, SeatView, Verdict};
use kit::figures::Mood;
use kit::i18n::t;
use kit::ui::{self, dynamic, erased};
use leptos::prelude::*;

use super::geometry::css;
use super::pile::Pile;
use super::{TableState, text};
use crate::card::{CardFace, describe};
use crate::cast;

/// A face changes after the captions, so that no single frame has everything to draw.
const MOOD_MS: u32 = 300;

#[component]
pub fn SeatArea(table: TableState, seat: Seat) -> impl IntoView {
    let state = ui::distinct(move || {
        let view = table.view.read();
        let mut state = *view.seat(seat).unwrap_or(&view.seats[0]);
        // That is the zone's to show, so a ring need not wake anything here.
        state.has_touched = false;
        state
    });
    let style = move || {
        let place = table.place(seat);
        place.bounds().css_facing(place.side) + &css(&[("--card", place.face.height, "px")])
    };
    let plate = move || {
        let place = table.place(seat);
        let sizes = [
            ("--size", place.plate.height, "px"),
            ("--width", place.plate.width, "px"),
            (
                "--tenths",
                width_in_tenths(&table.players.names.of(seat)),
                "",
            ),
        ];
        place.plate.css_within(place.bounds()) + &css(&sizes)
    };
    let name = move || table.players.names.of(seat);
    let mood = ui::debounced(MOOD_MS, move || match &*table.verdict.read() {
        Some(verdict) if verdict.is_right == (verdict.ringer == seat) => Some(Mood::Gloating),
        Some(_) => Some(Mood::Sulking),
        None if state.get().is_out => Some(Mood::Sulking),
        None => state.get().may_flip.then_some(Mood::Thinking),
    });
    view! {
        <section
            class="seat"
            aria-label=name
            data-seat=seat.0
            data-sitter=move || table.players.names.sitter(seat)
            data-owner=seat.0
            data-down=move || Some(state.get().down.to_string())
            data-up=move || Some(state.get().up.to_string())
            data-top=move || state.get().top.map(cast::card_id)
            data-turn=move || state.get().may_flip && !table.is_paused()
            data-waiting=move || state.get().wait.is_some()
            data-out=move || state.get().is_out
            style=style
        >
            <Pile table seat state />
            <Face table seat state />
            <p class="plate" data-mood=move || mood.get().map(Mood::id) style=plate>
                {table.players.names.portrait(seat)}
                <span class="name">{name}</span>
                {erased(table.players.badge.map(|badge| badge.run(seat)))}
            </p>
        </section>
    }
}

/// Roughly how wide a name is, in tenths of its font size.
fn width_in_tenths(name: &str) -> f64 {
    let width = |letter: char| if letter.is_ascii() { 5.5 } else { 8.8 };
    name.chars().map(width).sum()
}

/// The card that a seat was showing when the ring was judged.
pub fn judged_card(verdict: &Verdict, seat: Seat) -> Option<Card> {
    let showing = verdict.showing.iter().find(|(owner, _)| *owner == seat);
    showing.map(|&(_, card)| card)
}

/// The face-up pile. During a verdict it shows the card that the ring was judged on.
#[component]
fn Face(table: TableState, seat: Seat, state: ReadSignal<SeatView>) -> impl IntoView {
    let turning = Memo::new(move |_| {
        let turning = state.get().turning;
        turning.filter(|_| table.verdict.read().is_none())
    });
    // Its face is hidden for half of the turn, so painting it need not hold up the first frame.
    let front = ui::debounced(0, move || turning.get().map(|turning| turning.card));
    let lying = Memo::new(move |_| match (&*table.verdict.read(), turning.get()) {
        (Some(verdict), _) => judged_card(verdict, seat),
        (None, Some(turning)) => turning.beneath,
        (None, None) => state.get().top,
    });
    let is_counted = move || {
        let verdict = table.verdict.read();
        verdict.as_ref().is_some_and(|verdict| {
            let character = judged_card(verdict, seat).map(|card| card.character);
            let mut fives = verdict.sums.iter().filter(|sum| sum.on_target);
            fives.any(|sum| Some(sum.character) == character)
        })
    };
    let style = move || {
        let place = table.place(seat);
        let from = place.pile.centre().minus(place.face.centre());
        let scale = 100.0 * place.pile.height / place.face.height;
        place.face.css_within(place.bounds())
            + &css(&[
                ("--from-x", from.x, "px"),
                ("--from-y", from.y, "px"),
                ("--from-percent", scale, ""),
            ])
    };
    let is_out = Memo::new(move |_| state.get().is_out);
    let farewell = move || {
        view! {
            <p class="farewell">
                {table.players.names.portrait(seat)}
                {t(text::WELL_PLAYED)}
            </p>
        }
    };
    view! {
        <div
            class="face"
            role="img"
            aria-label=move || describe(state.get().top.filter(|_| !table.is_paused()))
            data-face=seat.0
            data-turning=move || turning.get().is_some()
            data-counted=is_counted
            data-collected=move || table.verdict_name() == Some("correct")
            style=style
        >
            <div class="lying">
                <CardFace card=lying />
            </div>
            <div class="turning-back">
                <div class="card back"></div>
            </div>
            <div class="turning-front">
                <CardFace card=front />
            </div>
            {dynamic(move || is_out.get().then(farewell))}
        </div>
    }
}
