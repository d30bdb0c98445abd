//! The minutes of a council that has closed.

use judge::bureau::{Action, Closing, Stage};
use kit::i18n::{Text, t, texts};
use kit::ui::{dynamic, icon, picture};
use leptos::prelude::*;

use super::briefing::STILL_WARNED;
use super::main_button;
use crate::picture::item;
use crate::table::Table;
use crate::table::memo::NEW_ASSET;
use crate::{names, words};

texts! {
    TITLE: "Minutes of the meeting", "회의록";
    PASSED: "Passed: {0}", "{0} 통과";
    WAGES: "Weekly supplies", "주간 보급";
    WAGES_LINE: "Budget, Staff and Intel each rose by 1.", "예산, 인력, 정보가 1씩 올랐어요.";
    STAINED: "Into your tray: {0}", "미결함에 들어온 오염: {0}";
    STAINED_LINE: "{0} was among your highest gauges. This paper will come every week.", "{0:이/가} 높은 편이었어요. 이 서류는 매주 올라와요.";
    EASED: "A quiet weekend", "조용한 주말";
    EASED_LINE: "Down by 1: {0}.", "{0:이/가} 1 내렸어요.";
    BEGIN: "Begin week {0}", "{0}주차 출근";
}

/// What each bill did, in the order of `Bill::ALL`.
const EFFECTS: [Text; 6] = [
    Text::new("Every token rose by 1.", "모든 토큰이 1씩 올랐어요."),
    Text::new(
        "Your highest gauge fell by 1.",
        "가장 높은 게이지가 1 내렸어요.",
    ),
    Text::new("You were given an asset.", "자산을 하나 받았어요."),
    Text::new("Every token fell by 1.", "모든 토큰이 1씩 줄었어요."),
    Text::new("Risk rose by 1.", "위험 수용이 1 올랐어요."),
    Text::new(
        "A third gauge left contamination too.",
        "셋째로 높은 게이지도 오염을 남겼어요.",
    ),
];

pub fn draw(table: Table) -> AnyView {
    let lines = move || match &table.view.read().stage {
        Stage::Closed(closing) => minutes(closing, table.view.read().office.is_warned),
        _ => Vec::new(),
    };
    let begin = main_button(
        "continue",
        Signal::derive(move || BEGIN.with(&[&(table.view.read().office.week + 1)])),
        Signal::stored(false),
        Callback::new(move |()| table.act(Action::Continue)),
    );
    view! {
        <section class="minutes" tabindex="0" aria-label=t(TITLE) data-scrolls>
            <h2>{t(TITLE)}</h2>
            {dynamic(lines)}
        </section>
        <div class="council-buttons">{begin}</div>
    }
    .into_any()
}

fn minutes(closing: &Closing, is_warned: bool) -> Vec<AnyView> {
    let bill = closing.bill;
    let passed = PASSED.with(&[&names::bill(bill).get()]);
    let mut lines = vec![item(icon("seal"), passed, EFFECTS[bill as usize].get())];
    if let Some(asset) = closing.asset {
        let heading = NEW_ASSET.with(&[&words::asset(asset, "name")]);
        lines.push(item(
            picture("assets", asset.id()),
            heading,
            words::asset(asset, "about"),
        ));
    }
    lines.push(item(icon("budget"), WAGES.get(), WAGES_LINE.get()));
    for paper in &closing.contamination {
        let gauge = paper.stain().map(|(family, _)| names::gauge(family).get());
        let line = STAINED_LINE.with(&[&gauge.unwrap_or_default()]);
        lines.push(item(
            icon("stain"),
            STAINED.with(&[&names::heading(paper)]),
            line,
        ));
    }
    if let Some(first) = closing.eased.first() {
        let gauges: Vec<_> = closing
            .eased
            .iter()
            .map(|&gauge| names::gauge(gauge).get())
            .collect();
        lines.push(item(
            icon(first.id()),
            EASED.get(),
            EASED_LINE.with(&[&gauges.join(", ")]),
        ));
    }
    lines.extend(is_warned.then(|| item(icon("warning"), String::new(), STILL_WARNED.get())));
    lines
}
