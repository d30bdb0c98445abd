//! The top of the table: the week, and whatever is a tap away.

use judge::bureau::{Stage, WEEKS};
use kit::i18n::{Text, t, texts};
use kit::ui::{erased, icon};
use leptos::prelude::*;
use play::help::HelpButtons;
use play::local::PauseButton;

use super::{Sheet, Table};
use crate::picture::label;
use crate::{council, names};

texts! {
    WEEK_OF: "Week {0}/{1}", "{0}/{1}주차";
    PAPERS_LEFT: "{0} more", "{0}건 남음";
    LAST_PAPER: "Last one", "마지막 건";
    IN_COUNCIL: "Council", "위원회";
    CHANCE: "Chance of losing your job at the council", "위원회에서 자리를 잃을 확률";
}

#[component]
pub fn Bar(table: Table) -> impl IntoView {
    let view = table.view;
    let progress = move || match (&view.read().stage, view.read().papers_left()) {
        (Stage::Desk(_), 0) => LAST_PAPER.get(),
        (Stage::Desk(_), left) => PAPERS_LEFT.with(&[&left]),
        (Stage::Over(_), _) => String::new(),
        _ => IN_COUNCIL.get(),
    };
    let opener = move |sheet, (action, picture), name: Text, figure: Signal<String>| {
        let action: &'static str = action;
        view! {
            <button
                class="bar-button"
                data-action=action
                aria-label=move || format!("{} {}", name.get(), figure.get())
                title=t(name)
                on:click=move |_| table.sheet.set(Some(sheet))
            >
                {icon(picture)}
                {label("figure", move || figure.get())}
            </button>
        }
        .into_any()
    };
    let stains = Signal::derive(move || view.read().office.contamination().count().to_string());
    let stories = Signal::derive(move || view.read().office.story_tags().count().to_string());
    let chance = Memo::new(move |_| council::forecast(&view.read()).map(|coming| coming.peril()));
    let percent = Signal::derive(move || chance.get().map(council::percent).unwrap_or_default());
    let is_in_peril = move || {
        chance
            .get()
            .is_some_and(|chance| chance >= council::PERILOUS)
    };
    view! {
        <div class="bar" data-peril=is_in_peril>
            {erased(table.hosting().time.pause.map(|on_pause| view! { <PauseButton on_pause /> }))}
            <p class="week">
                {label("heading", move || WEEK_OF.with(&[&view.read().office.week, &WEEKS]))}
                {label("detail", progress)}
            </p>
            {opener(Sheet::Tray, ("tray", "tray"), names::TRAY, stains)}
            {opener(Sheet::Council, ("forecast", "vote"), CHANCE, percent)}
            {opener(Sheet::Chronicle, ("chronicle", "chronicle"), names::CHRONICLE, stories)}
            <HelpButtons coach=table.coach() />
        </div>
    }
}
