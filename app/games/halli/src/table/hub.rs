//! The parts of the bell that belong to nobody. Touching them points at the slices.

use judge::halli::{Config, Event, Refusal};
use kit::i18n::Text;
use kit::ui::{Art, erased};
use leptos::prelude::*;
use play::hosting::Notice;

use super::geometry::{Point, Rect, css};
use super::{TableState, text};

const NOTE_MS: u64 = 1_400;

#[component]
pub fn Dome(table: TableState) -> impl IntoView {
    let style = move || {
        let (radius, own) = (
            table.layout.read().bell.radius,
            table.place(table.players.bottom).zone,
        );
        let (centre, size) = if table.viewpoint.is_held {
            (own.centre(), own.width.min(own.height))
        } else {
            (Point::default(), radius * 2.0)
        };
        Rect::around(centre, size, size).css_within(Rect::default())
            + &css(&[("font-size", size, "px")])
    };
    view! {
        <div
            class="dome"
            data-verdict=move || table.verdict_name()
            style=style
            on:pointerdown=move |_| table.note.show(text::USE_YOUR_BELL, NOTE_MS)
        >
            <span class="dome-glow"></span>
        </div>
    }
}

/// The ribbon in the middle, where the count and short notes also show.
#[component]
pub fn Hub(table: TableState) -> impl IntoView {
    let note = table.note;
    table.notices.listen(move |notice| match notice {
        Notice::Happened(Event::TurnedOver) => note.show(text::TURNED_OVER, 2_500),
        Notice::Happened(Event::Helped(_)) => note.show(text::HELPED, 2_500),
        Notice::Refused(_, Refusal::Forgiven) => note.show(text::FORGIVEN, 1_200),
        _ => {}
    });
    let target = table.view.read_untracked().target;
    let unusual_target = (target != Config::default().target).then_some(target);
    let badge = |target: u8| view! { <b class="hub-target">{target.to_string()}</b> };
    view! {
        <div
            class="hub"
            data-owned=table.lone_player().is_some()
            data-verdict=move || table.verdict_name()
            style=move || css(&[("--hub", table.layout.read().hub, "px")])
            on:pointerdown=move |_| note.show(text::USE_YOUR_BELL, NOTE_MS)
        >
            <Art name="ribbon" />
            <Art name="cross" />
            {erased(unusual_target.map(badge))}
            <span class="count-in" aria-hidden="true">
                <i></i>
                <i></i>
                <i></i>
            </span>
            <p class="table-note" role="status" data-shown=move || note.get().is_some()>
                {move || note.get().map(Text::get).unwrap_or_default()}
            </p>
        </div>
    }
}
