//! Cards in the air. They are decoration: the table is right with or without them.

use kit::ui::erased;
use leptos::prelude::*;
use web_sys::Element;

use super::TableState;
use crate::{Back, CardGame, Flight, PlayingCard, Spot, Traveller, actor};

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
    let (middle_x, middle_y) = centre(root, Spot::Middle)?;
    let facing = if to_x < from_x { -1 } else { 1 };
    let style = format!(
        "--from: {from_x}px, {from_y}px; --to: {to_x}px, {to_y}px; \
         --middle: {middle_x}px, {middle_y}px; --facing: {facing}; --index: {index}"
    );
    let (gait, picture) = match flight.traveller {
        Traveller::Card(face) => (None, view! { <PlayingCard face /> }.into_any()),
        Traveller::Back => (None, Back().into_any()),
        Traveller::Actor(name, gait) => (Some(gait), actor(name)),
    };
    Some(view! {
        <div class="card-flight" data-gait=gait style=style>
            {picture}
        </div>
    })
}

/// From the table's top left corner.
#[expect(clippy::cast_possible_truncation, reason = "screens are small")]
fn centre(root: &Element, spot: Spot) -> Option<(i32, i32)> {
    let selector = format!(r#"[data-spot="{}"]"#, spot.id());
    let place = root
        .query_selector(&selector)
        .ok()??
        .get_bounding_client_rect();
    let frame = root.get_bounding_client_rect();
    Some((
        (place.left() + place.width() / 2.0 - frame.left()) as i32,
        (place.top() + place.height() / 2.0 - frame.top()) as i32,
    ))
}
