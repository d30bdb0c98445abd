//! The paper on the desk, and the last one as it flies off.

use judge::bureau::{Action, Direction, Event, Handling, Paper};
use kit::ui::{Flash, dynamic, erased, icon};
use leptos::prelude::*;
use play::hosting::Notice;

use super::swipe::Travel;
use crate::picture::{face, label};
use crate::table::Table;
use crate::{names, words};

const FLIGHT_MS: u64 = 650;

#[component]
pub fn Papers(table: Table, travel: RwSignal<Option<Travel>>) -> impl IntoView {
    let leaving = Flash::default();
    table.hosting().notices.listen(move |notice| {
        if let Notice::Happened(Event::Decided(turn)) = notice {
            let from = travel.get_untracked().unwrap_or_default();
            leaving.show((turn.paper, turn.handling, from), FLIGHT_MS);
        }
    });
    let current = move |_| {
        let paper = table.view.read_untracked().paper();
        paper.map(|paper| in_hand(table, paper, travel))
    };
    // Keyed, so that each paper gets new elements and its animations start afresh.
    let step = move || [table.step.get()];
    let flight = move |_| dynamic(move || leaving.get().map(flying));
    view! {
        <For each=step key=|step| *step children=current />
        <For each=step key=|step| *step children=flight />
    }
}

fn in_hand(table: Table, paper: &'static Paper, travel: RwSignal<Option<Travel>>) -> AnyView {
    let direction = Memo::new(move |_| match table.aim.get() {
        Some(Action::Swipe(direction)) => Some(direction),
        _ => None,
    });
    let answer = move || {
        direction
            .get()
            .map(|way| words::answer(paper, way))
            .unwrap_or_default()
    };
    let verdict = Memo::new(move |_| {
        let is_far_enough = travel
            .get()
            .is_none_or(|travel| travel.committed().is_some());
        direction.get()?;
        Some(match &*table.preview.read() {
            None => "barred",
            Some(_) if !is_far_enough => "weighing",
            Some(_) => "ready",
        })
    });
    let is_dragged = Memo::new(move |_| travel.read().is_some());
    let taught = move || match table.coach().is_guiding().then(|| table.hint())? {
        Some(Action::Swipe(direction)) => Some(direction.id()),
        _ => None,
    };
    view! {
        <article
            class="paper"
            data-paper=paper.id
            data-aim=move || direction.get().map(Direction::id)
            data-verdict=move || verdict.get()
            data-fatal=move || table.preview.read().as_ref().is_some_and(|preview| preview.is_fatal)
            data-dragged=move || is_dragged.get()
            data-taught=taught
            style=move || style(travel.get())
        >
            {sheet(paper)}
            {label("stamp", answer)}
        </article>
    }
    .into_any()
}

fn flying((paper, handling, from): (&'static Paper, Handling, Travel)) -> AnyView {
    let exit = match (handling.direction(), handling) {
        (Some(direction), _) => direction.id(),
        (_, Handling::Used(asset)) => asset.power().id(),
        _ => "",
    };
    view! {
        <div class="paper flight" data-exit=exit style=style(Some(from)) aria-hidden="true">
            {sheet(paper)}
            {label("stamp", move || words::handling(paper, handling))}
        </div>
    }
    .into_any()
}

fn style(travel: Option<Travel>) -> String {
    let rule = |travel: Travel| format!("transform: {}", travel.transform());
    travel.map(rule).unwrap_or_default()
}

fn sheet(paper: &'static Paper) -> AnyView {
    let bearer = untrack(|| words::bearer(paper));
    let mark = paper.stain().map(|(family, _)| icon(family.id()));
    view! {
        <div
            class="sheet"
            data-kind=paper.kind().id()
            data-grade=paper.stain().map(|(_, grade)| grade.id())
        >
            <p class="kind">
                {erased(mark)}
                {move || names::heading(paper)}
            </p>
            {face(bearer)}
            <h2>{move || words::face_name(bearer)}</h2>
            <p class="text">{dynamic(move || sentences(&words::paper_text(paper)))}</p>
        </div>
    }
    .into_any()
}

/// Each in a box of its own, so that a line breaks before a punch line and not inside it.
fn sentences(text: &str) -> Vec<AnyView> {
    let (mut boxes, mut sentence) = (Vec::new(), String::new());
    for word in text.split_inclusive(' ') {
        sentence += word;
        if !word.ends_with(' ') || word.trim_end().ends_with(['.', '?', '!']) {
            let words = std::mem::take(&mut sentence);
            boxes.push(view! { <span>{words}</span> }.into_any());
        }
    }
    boxes
}
