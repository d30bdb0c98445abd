//! Cards in the air. They are decoration: the table is right with or without them.

use kit::ui::{Art, erased};
use leptos::prelude::*;
use web_sys::Element;

use super::TableState;
use crate::{Back, CardGame, Flight, PlayingCard, Spot, Traveller};

/// Between one card and the next of the same deed.
const STAGGER_MS: usize = 45;

#[component]
pub fn Flights<G: CardGame>(table: TableState<G>) -> impl IntoView {
    let step = Memo::new(move |_| table.view.read().step);
    let draw = move |_| {
        let (view, root) = (table.view.read_untracked(), table.root.get_untracked());
        let flights = view.showing().map(|deed| G::flights(deed, &view));
        let flights = flights.into_iter().flatten().enumerate();
        erased(flights.filter_map(|(index, flight)| launch(root.as_ref()?, index, flight)))
    };
    view! {
        <div class="card-flights" aria-hidden="true">
            <For each=move || [step.get()] key=|step| *step children=draw />
        </div>
    }
}

fn launch(root: &Element, index: usize, flight: Flight) -> Option<impl IntoView + use<>> {
    let ((from_x, from_y), (to_x, to_y)) = (centre(root, flight.from)?, centre(root, flight.to)?);
    let style = format!(
        "--from: {from_x:.0}px, {from_y:.0}px; --to: {to_x:.0}px, {to_y:.0}px; \
         animation-delay: {}ms",
        index * STAGGER_MS
    );
    let (class, picture) = match flight.traveller {
        Traveller::Card(face) => ("card-flight", view! { <PlayingCard face /> }.into_any()),
        Traveller::Back => ("card-flight", Back().into_any()),
        Traveller::Runner(name) => ("card-flight runner", view! { <Art name /> }.into_any()),
    };
    Some(view! {
        <div class=class style=style>
            {picture}
        </div>
    })
}

/// From the table's top left corner.
fn centre(root: &Element, spot: Spot) -> Option<(f64, f64)> {
    let selector = format!(r#"[data-spot="{}"]"#, spot.id());
    let place = root
        .query_selector(&selector)
        .ok()??
        .get_bounding_client_rect();
    let frame = root.get_bounding_client_rect();
    Some((
        place.left() + place.width() / 2.0 - frame.left(),
        place.top() + place.height() / 2.0 - frame.top(),
    ))
}
