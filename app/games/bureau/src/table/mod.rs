//! The table: a bar and the meters, over either the desk or the council.

mod bar;
mod hint;
pub mod memo;
mod meters;
mod sheets;
mod spotlight;
mod state;

use judge::Game;
use judge::bureau::{Bureau, Cause, Event, SEAT, Stage};
use kit::touch;
use kit::ui::{Flash, dynamic, preload};
use leptos::prelude::*;
use play::hosting::Notice;
use play::{Hosting, winners_attribute};
use web_sys::Element;

use crate::screens::BureauScreens;
use crate::{codex, council, desk, ending, feedback, sounds};

pub use state::{Sheet, Table};

/// After so many events, the rest of the art is fetched, in case the network goes.
const EVENTS_BEFORE_PRELOAD: usize = 3;

/// Shorter than the time for which the ending's buttons ignore a tap.
const BURST_MS: u64 = 1_000;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Place {
    Desk,
    Council,
    Over,
}

pub fn draw(hosting: Hosting<Bureau>, overlay: AnyView) -> AnyView {
    let table = Table::new(hosting);
    feedback::follow(table);
    codex::collect(table);
    hint::follow(table);
    let place = Memo::new(move |_| match table.view.read().stage {
        Stage::Desk(_) => Place::Desk,
        Stage::Over(_) => Place::Over,
        _ => Place::Council,
    });
    play::music::accompany(&hosting, &sounds::MUSIC, move || place.get() == Place::Over);
    let place_id = move || {
        Some(match place.get() {
            Place::Desk => "desk",
            Place::Council => "council",
            Place::Over => "over",
        })
    };
    let phase = move || {
        let is_paused = hosting.time.is_paused.get();
        if is_paused {
            Some("paused")
        } else {
            place_id()
        }
    };
    let stage = move |place| match place {
        Place::Desk => desk::draw(table),
        Place::Council => council::draw(table),
        Place::Over => ending::still(table),
    };
    let winners = move || winners_attribute::<BureauScreens>(&table.view.read());
    let bursting = follow_collapse(table);
    let ending = move || Some(table.view.read().finish()?.ending?.id());
    let wants_art = Memo::new(move |_| table.step.get() > EVENTS_BEFORE_PRELOAD && table.is_live());
    view! {
        <div
            class="bureau"
            data-table=Bureau::ID
            data-phase=phase
            data-place=place_id
            data-winners=winners
            data-ending=ending
            data-bursting=move || bursting.get().is_some()
            data-story-phase=move || table.view.read().office.phase().to_string()
            data-step=move || table.step.get().to_string()
        >
            <div class="vignette"></div>
            <div
                class="office"
                data-owner=SEAT.0
                data-sitter=move || hosting.players.names.sitter(SEAT)
                inert=move || place.get() == Place::Over
                on:touchstart=|event| keep_from_browser(&event)
                on:contextmenu=|event| touch::keep_from_browser(&event)
            >
                <bar::Bar table />
                <meters::Meters table />
                <For each=move || [place.get()] key=|place| *place as usize children=stage />
                <spotlight::Spotlight table />
            </div>
            {dynamic(move || table.sheet.get().map(|sheet| untrack(|| sheets::draw(table, sheet))))}
            {preload(wants_art)}
            {overlay}
        </div>
    }
    .into_any()
}

/// Set for a moment after a gauge has collapsed.
fn follow_collapse(table: Table) -> Flash<()> {
    let bursting = Flash::default();
    table.hosting().notices.listen(move |notice| {
        if let Notice::Happened(Event::Ended(finish)) = notice
            && matches!(finish.cause, Cause::Collapse { .. } | Cause::Reprimand(_))
        {
            bursting.show((), BURST_MS);
        }
    });
    bursting
}

/// A list that scrolls needs the browser to follow the finger.
fn keep_from_browser(event: &web_sys::Event) {
    if event_target::<Element>(event).closest("[data-scrolls]") == Ok(None) {
        touch::keep_from_browser(event);
    }
}
