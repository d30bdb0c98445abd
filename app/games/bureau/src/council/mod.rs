//! The council: thirteen members, the interventions before the vote, the dice and the bill.

mod briefing;
mod closing;
mod lobbying;
mod members;
mod plan;
mod vote;

use judge::bureau::{Deal, Forecast, Office, Stage, View, WEEKS};
use kit::ui::dynamic;
use leptos::prelude::*;

use crate::picture::label;
use crate::table::Table;

pub use briefing::{LAST_VOTE, briefing, chair, dispositions, dossier};
pub use lobbying::cooked_id;
pub use plan::Plan;

/// From this chance on, in thousandths, the danger is shown in red.
pub const PERILOUS: u16 = 250;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Part {
    Lobbying,
    Vote,
    Closing,
}

pub fn draw(table: Table) -> AnyView {
    let part = Memo::new(move |_| match table.view.read().stage {
        Stage::Lobbying(_) => Some(Part::Lobbying),
        Stage::Voted(_) => Some(Part::Vote),
        Stage::Closed(_) => Some(Part::Closing),
        Stage::Desk(_) | Stage::Over(_) => None,
    });
    let draw = move |part| match part {
        Part::Lobbying => lobbying::draw(table),
        Part::Vote => vote::draw(table),
        Part::Closing => closing::draw(table),
    };
    dynamic(move || part.get().map(|part| untrack(|| draw(part))))
}

/// How the council would stand if it voted now. `None` once this week's vote is past.
pub fn forecast(view: &View) -> Option<Forecast> {
    let is_to_come = matches!(view.stage, Stage::Desk(_) | Stage::Lobbying(_));
    is_to_come.then(|| view.office.forecast(deals_done(view)))
}

/// The interventions so far in this council.
fn deals_done(view: &View) -> &[Deal] {
    match &view.stage {
        Stage::Lobbying(deals) => deals,
        _ => &[],
    }
}

/// It says 0% or 100% only of what is certain.
pub fn percent(thousandths: u16) -> String {
    let rounded = match thousandths {
        0 | 1_000 => thousandths / 10,
        _ => ((thousandths + 5) / 10).clamp(1, 99),
    };
    format!("{rounded}%")
}

/// What is read aloud as each part of the council begins.
pub fn announcement(view: &View) -> String {
    match &view.stage {
        Stage::Lobbying(deals) => {
            let (heading, line) = briefing::outlook(&view.office.forecast(deals), deals);
            format!("{heading}. {line}")
        }
        Stage::Voted(vote) => vote::verdict(vote),
        Stage::Closed(_) => closing::TITLE.get(),
        Stage::Desk(_) | Stage::Over(_) => String::new(),
    }
}

/// The button that moves the council on.
fn main_button(
    action: &'static str,
    words: Signal<String>,
    is_fatal: Signal<bool>,
    on_tap: Callback<()>,
) -> AnyView {
    view! {
        <button
            class="answer main primary"
            data-action=action
            data-fatal=move || is_fatal.get()
            on:click=move |_| on_tap.run(())
        >
            {label("words", move || words.get())}
        </button>
    }
    .into_any()
}

/// The chance of impeachment, in thousandths, if the office stood so at the vote of the last week.
/// The board's patience runs out by then, so an early forecast alone would be falsely calm.
pub fn last_vote_chance(office: &Office) -> u16 {
    let mut office = office.clone();
    office.week = WEEKS;
    office.forecast(&[]).impeachment_chance()
}
