//! The panels that open over the table.

use judge::bureau::{Gauge, MOST_BANKRUPTCIES, TrayItem, View};
use kit::i18n::{Text, texts};
use kit::ui::{Dialog, dynamic, erased, icon};
use leptos::prelude::*;

use super::meters::BANKRUPTCIES;
use super::{Sheet, Table};
use crate::picture::{face, item};
use crate::{chronicle, council, desk, guide, names, words};

texts! {
    RESISTANCE: "How angry your staff are. At 5, the run ends.", "직원들이 화난 정도예요. 5가 되면 끝나요.";
    ENTROPY: "How far reality has come loose. At 5, the run ends.", "현실이 흐트러진 정도예요. 5가 되면 끝나요.";
    PANIC: "How much the public has noticed. At 5, the run ends.", "시민들이 겁먹은 정도예요. 5가 되면 끝나요.";
    RISK: "How many corners you have cut. It never collapses, but each step turns the whole board against you.",
        "규정을 건너뛴 정도예요. 터지지는 않지만, 오를 때마다 이사들이 모두 등을 돌려요.";
    EMPTY: "Empty, for now", "아직은 비어 있어요";
    TRAY_RULE: "Each council puts contamination here, from your two highest gauges. It comes back to your desk every week, until you swipe it up or use an asset on it.",
        "위원회가 끝날 때마다 가장 높은 게이지 둘이 오염 서류를 남겨요. 위로 밀거나 자산으로 없앨 때까지 매주 책상에 다시 올라와요.";
    STILL_TO_COME: "{0} (still to come this week)", "{0} (이번 주에 올 차례)";
    CONVERTED: "Converted", "변환한 자리";
    CONVERTED_LINE: "It brings a harmless Routine every week.", "매주 평범한 일상 서류가 한 장 와요.";
    BANKRUPTCY_RULE: "Every swipe that leaves you in debt adds 1. At 5, the council raises every gauge.",
        "빚이 있는 채로 결재할 때마다 1씩 올라요. 5가 되면 위원회가 모든 게이지를 올려요.";
    DEPUTY_READY: "He will take the blame once, when a gauge is about to collapse from 3 or 4.",
        "게이지가 3이나 4에서 터지려 할 때, 딱 한 번 대신 책임져요.";
    DEPUTY_GONE: "He has taken the blame, and gone.", "책임을 지고 떠났어요.";
}

pub fn draw(table: Table, sheet: Sheet) -> AnyView {
    let title: Text = match sheet {
        Sheet::Legend => names::LEGEND,
        Sheet::Tray => names::TRAY,
        Sheet::Council | Sheet::Member(_) => names::COUNCIL,
        Sheet::Chronicle => names::CHRONICLE,
        Sheet::Asset(_) => names::ASSET,
    };
    let content = move || {
        let view = table.view.read();
        match sheet {
            Sheet::Legend => legend(&view),
            Sheet::Tray => tray(&view),
            Sheet::Council => council::briefing(&view),
            Sheet::Chronicle => chronicle::draw(&view),
            Sheet::Member(member) => council::dossier(&view, member),
            Sheet::Asset(place) => desk::asset_sheet(table, place).unwrap_or_default(),
        }
    };
    let on_close = Callback::new(move |()| table.sheet.set(None));
    view! {
        <Dialog title class="bureau-sheet" on_close>
            {dynamic(content)}
        </Dialog>
    }
    .into_any()
}

fn tray(view: &View) -> Vec<AnyView> {
    let (office, mut waiting) = (&view.office, view.waiting.clone());
    let mut items = Vec::new();
    for &held in &office.tray {
        let (picture, mut heading, line) = match held {
            TrayItem::Contamination(paper) => {
                let family = paper.stain().map_or("stain", |(gauge, _)| gauge.id());
                (
                    icon(family),
                    names::heading(paper),
                    words::paper_text(paper),
                )
            }
            TrayItem::Converted => (icon("tray"), CONVERTED.get(), CONVERTED_LINE.get()),
        };
        if let Some(place) = waiting.iter().position(|&other| other == held) {
            waiting.remove(place);
            heading = STILL_TO_COME.with(&[&heading]);
        }
        items.push(item(picture, heading, line));
    }
    let heading = if items.is_empty() {
        EMPTY.get()
    } else {
        String::new()
    };
    items.push(item(icon("stain"), heading, TRAY_RULE.get()));
    items
}

fn legend(view: &View) -> Vec<AnyView> {
    let office = &view.office;
    let count = BANKRUPTCIES.with(&[
        &office.bankruptcies.min(MOST_BANKRUPTCIES),
        &MOST_BANKRUPTCIES,
    ]);
    let deputy = if office.has_deputy {
        DEPUTY_READY
    } else {
        DEPUTY_GONE
    };
    let gauge = |(gauge, meaning): (Gauge, Text)| {
        item(icon(gauge.id()), names::gauge(gauge).get(), meaning.get())
    };
    let mut items = erased(
        Gauge::ALL
            .into_iter()
            .zip([RESISTANCE, ENTROPY, PANIC, RISK])
            .map(gauge),
    );
    items.extend([
        item(face("deputy"), names::DEPUTY.get(), deputy.get()),
        item(icon("budget"), String::new(), guide::TOKENS.get()),
        item(icon("debt"), count, BANKRUPTCY_RULE.get()),
        item(icon("wealth"), String::new(), guide::TAGS.get()),
    ]);
    items.extend(council::dispositions(office));
    items
}
