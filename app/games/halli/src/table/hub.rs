use judge::halli::{Config, Event, Refusal};
use kit::i18n::Text;
use kit::ui::{Art, erased};
use leptos::prelude::*;
use play::hosting::Notice;

use super::geometry::css;
use super::{TableState, text};

/// The bell in the middle. It belongs to nobody: touching it points at the zones.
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
            data-rung=move || table.touches.get() != 0
            data-verdict=move || table.verdict_name()
            style=move || css(&[("--hub", table.layout.read().hub, "px")])
            on:pointerdown=move |_| note.show(text::USE_YOUR_BELL, 1_400)
        >
            <span class="hub-glow"></span>
            <Art name="bell" />
            <Art name="cross" />
            {erased(unusual_target.map(badge))}
            <p class="table-note" role="status" data-shown=move || note.get().is_some()>
                {move || note.get().map(Text::get).unwrap_or_default()}
            </p>
        </div>
    }
}
