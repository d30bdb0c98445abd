//! A seat's slice of the bell, which also tells that seat how each ring went.

use judge::Seat;
use judge::halli::{RaceEntry, Verdict, head_start};
use kit::touch;
use kit::ui::{self, Art, dynamic, erased};
use leptos::ev::PointerEvent;
use leptos::prelude::*;

use super::geometry::{Point, Rect, css};
use super::{Move, TableState, keys, text};
use crate::card::Sums;

const SPARKS: usize = 9;

pub fn state_of(is_right: bool) -> &'static str {
    if is_right { "correct" } else { "wrong" }
}

#[component]
pub fn Zone(table: TableState, seat: Seat) -> impl IntoView {
    let state = Memo::new(move |_| {
        let view = table.view.read();
        match view.verdict() {
            Some(verdict) if verdict.ringer == seat => state_of(verdict.is_right),
            None if view.lit == Some(seat) => "lit",
            _ => "idle",
        }
    });
    let is_touched = move || table.touches.get() & 1 << seat.index() != 0;
    let is_bot = table.players.names.is_bot(seat);
    let is_gentle = table.view.read_untracked().is_gentle;
    let delay = table
        .view
        .read_untracked()
        .seat(seat)
        .map_or(0, |own| own.delay);
    let snails = (0..head_start::step_of(delay)).map(|_| view! { <Art name="snail" /> });
    let is_closed = move || table.view.read().seat(seat).is_some_and(|own| own.is_out);
    let style = move || {
        let (place, bell) = (table.place(seat), table.layout.read().bell);
        let zone = place.zone.on_screen(place.side);
        let to_bell = Point::default().minus(zone.centre());
        // Each part turns by itself: a turned zone would stack its caption under the flying cards.
        zone.css_within(Rect::default())
            + &css(&[
                ("--size", zone.height.min(zone.width), "px"),
                ("--width", zone.width.max(bell.radius * 0.93), "px"),
                ("--bell", bell.radius, "px"),
                ("--x", to_bell.x, "px"),
                ("--y", to_bell.y, "px"),
                ("--turn", place.side.degrees(), "deg"),
                ("--lean", place.lean, "deg"),
            ])
    };
    let lone_player = table.lone_player();
    let slices = if lone_player == Some(seat) {
        1
    } else {
        table.seats().len()
    };
    let ring = move |event: PointerEvent| {
        if touch::is_press(&event) {
            table.gesture(seat, Move::Ring, event.time_stamp());
        }
    };
    let key = keys::key(seat, Move::Ring);
    let caption = move || {
        let verdict = table.verdict.get()?;
        // One after another, so that no single frame has everything to draw.
        Some(ui::delayed(u32::from(seat.0) * 45, move || {
            view! { <Caption verdict=verdict.clone() seat is_gentle /> }
        }))
    };
    view! {
        <div
            class="zone"
            role="group"
            aria-label=move || text::BELL.with(&[&table.players.names.of(seat), &key])
            data-zone=seat.0
            data-owner=seat.0
            data-state=move || Some(state.get())
            data-slices=slices.to_string()
            data-yields=lone_player.is_some_and(|lone| lone != seat)
            data-touched=is_touched
            data-bot=is_bot
            data-slowed={delay > 0}
            data-near=table.viewpoint.is_held && seat == table.players.bottom
            data-others=!table.is_played_here(seat)
            data-closed=is_closed
            data-pointed-at=move || table.note.get() == Some(text::USE_YOUR_BELL)
            style=style
            on:pointerdown=ring
        >
            <span class="zone-light"></span>
            <kbd>{key}</kbd>
            {dynamic(caption)}
            <span class="zone-spot">{table.players.names.portrait(seat)}</span>
            {erased(is_bot.then(|| view! { <Art name="paw" /> }))}
            <span class="snails">{erased(snails)}</span>
        </div>
    }
}

#[component]
fn Caption(verdict: Verdict, seat: Seat, is_gentle: bool) -> impl IntoView {
    let own = verdict.race.iter().find(|entry| entry.seat == seat);
    let margin = own.filter(|_| !is_gentle).and_then(|own| {
        let is_ringer = seat == verdict.ringer;
        let margin = if is_ringer { verdict.race.get(1)? } else { own }.behind;
        let wording = match (is_ringer, margin) {
            (true, 0) => text::TIE_WON,
            (false, 0) => text::TIE_LOST,
            (true, _) => text::AHEAD,
            (false, _) => text::BEHIND,
        };
        Some(move || wording.with(&[&ui::exact_seconds(margin)]))
    });
    let sparks = if verdict.is_right && seat == verdict.ringer {
        SPARKS
    } else {
        0
    };
    view! {
        <span class="sparks">{erased((0..sparks).map(|_| view! { <i></i> }))}</span>
        <div class="zone-caption">
            <Sums sums=verdict.sums />
            <p class="race-time">{erased(own.and_then(race_time))}</p>
            <p class="race-margin" data-behind=own.map(|own| own.behind.to_string())>
                {erased(margin)}
            </p>
        </div>
    }
}

/// A slowed seat sees its own time, the snail, and the time that counted.
fn race_time(
    &RaceEntry {
        reaction, delay, ..
    }: &RaceEntry,
) -> Option<Vec<AnyView>> {
    let (reaction, mut parts) = (reaction?, Vec::new());
    let time = |millis, sign| (move || format!("{}{sign}", ui::exact_seconds(millis))).into_any();
    if delay > 0 {
        parts.push(time(reaction, " + "));
        parts.push(view! { <Art name="snail" /> }.into_any());
        parts.push("= ".to_owned().into_any());
    }
    parts.push(time(reaction + delay, ""));
    Some(parts)
}
