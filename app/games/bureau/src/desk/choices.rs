//! A button for each swipe, with what it would do.

use judge::bureau::{Action, Direction, Gauge, Office, Paper};
use kit::i18n::texts;
use kit::ui::{dynamic, erased, icon};
use leptos::prelude::*;

use crate::changes::Preview;
use crate::picture::{chip, label};
use crate::table::Table;
use crate::words;

texts! {
    UP: "Authority", "직권";
}

#[component]
pub fn Choices(table: Table, is_dragging: Signal<bool>) -> impl IntoView {
    let order = [Direction::Left, Direction::Up, Direction::Right];
    let buttons = order.map(|direction| choice(table, direction, is_dragging));
    view! { <div class="choices-row">{erased(buttons)}</div> }
}

fn choice(table: Table, direction: Direction, is_dragging: Signal<bool>) -> AnyView {
    let action = Action::Swipe(direction);
    let preview = Memo::new(move |_| Preview::of(&table.view.read(), action));
    let answer = move || match table.view.read().paper() {
        Some(paper) if direction != Direction::Up => words::answer(paper, direction),
        _ => UP.get(),
    };
    let details = move || match (&*preview.read(), table.view.read().paper()) {
        (Some(preview), _) => preview.in_pictures(),
        (None, Some(paper)) => vec![barrier(&table.view.read().office, paper)],
        _ => Vec::new(),
    };
    let spoken = move || preview.read().as_ref().map(Preview::as_sentence);
    // A finger enters as it presses, so holding the button previews it too.
    let enter = move |_| {
        if !is_dragging.get_untracked() {
            table.aim_at(Some(action));
        }
    };
    let leave = move |_| {
        if !is_dragging.get_untracked() && table.aim.get_untracked() == Some(action) {
            table.aim_at(None);
        }
    };
    let choose = move |_| {
        if !is_dragging.get_untracked() {
            table.act(action);
        }
    };
    view! {
        <button
            class="answer"
            data-action=direction.id()
            data-aimed=move || table.aim.get() == Some(action)
            data-barred=move || preview.read().is_none()
            data-fatal=move || preview.read().as_ref().is_some_and(|preview| preview.is_fatal)
            aria-description=spoken
            on:pointerenter=enter
            on:pointerleave=leave
            on:click=choose
        >
            {label("words", answer)}
            <span class="chips">{dynamic(details)}</span>
        </button>
    }
    .into_any()
}

/// What bars the way up.
fn barrier(office: &Office, paper: &Paper) -> AnyView {
    if office.gauges[Gauge::Risk] == Gauge::TOP {
        return chip(icon(Gauge::Risk.id()), Gauge::TOP.to_string(), "plain");
    }
    let progress = format!("{}/{}", office.tags[paper.tag], paper.authority_needed());
    chip(icon(paper.tag.id()), progress, "plain")
}
