//! The desk: one paper, three ways to send it, and the shelf of assets.

mod choices;
mod keys;
mod paper;
mod shelf;
mod swipe;

use kit::touch::Drag;
use leptos::prelude::*;

use crate::table::Table;
use crate::table::memo::MemoLine;
use swipe::Swipe;

pub use shelf::asset_sheet;
#[cfg(test)]
pub use swipe::Travel;

pub fn draw(table: Table) -> AnyView {
    let swipe = Swipe::new(table);
    let drag = Drag::new(swipe);
    drag.cancel_on_change(move || {
        let is_covered = table.hosting().time.is_paused.get() || table.sheet.read().is_some();
        (table.step.get(), is_covered)
    });
    if table.is_live() {
        keys::follow(table);
    }
    let is_dragging = Signal::derive(move || swipe.travel.read().is_some());
    view! {
        <MemoLine table />
        <div class="blotter" on:pointerdown=move |event| drag.begin(&event, ())>
            <paper::Papers table travel=swipe.travel />
        </div>
        <choices::Choices table is_dragging />
        <shelf::Shelf table />
    }
    .into_any()
}
