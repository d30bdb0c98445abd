//! The gauges, tokens and tags. Each also shows where the choice in hand would leave it.

use judge::bureau::{Gauge, MOST_BANKRUPTCIES, Office, Tag, Token};
use kit::i18n::{Text, t, texts};
use kit::ui::{erased, icon};
use leptos::prelude::*;

use super::{Sheet, Table};
use crate::names;
use crate::picture::{face, label};

texts! {
    DEPUTY_READY: "Your Deputy is ready to take the blame", "부국장이 책임질 준비를 하고 있어요";
    DEPUTY_GONE: "Your Deputy has taken the blame, and gone", "부국장은 책임을 지고 떠났어요";
    BANKRUPTCIES: "Bankruptcy count {0}/{1}", "파산 횟수 {0}/{1}";
}

/// A value as it is, and as the preview has it.
fn follow(table: Table, read: Box<dyn Fn(&Office) -> i8 + Send + Sync>) -> Memo<(i8, i8)> {
    Memo::new(move |_| {
        let now = read(&table.view.read().office);
        let preview = table.preview.read();
        (
            now,
            preview
                .as_ref()
                .map_or(now, |preview| read(&preview.office)),
        )
    })
}

fn trend((now, next): (i8, i8)) -> Option<&'static str> {
    (now != next).then_some(if next > now { "up" } else { "down" })
}

#[component]
pub fn Meters(table: Table) -> impl IntoView {
    let token = |token: Token| {
        let value = follow(table, Box::new(move |office| office.tokens[token]));
        counter((Some(token.id()), None), names::token(token), value)
    };
    let tag = |tag: Tag| {
        let value = follow(table, Box::new(move |office| office.tags[tag]));
        counter((None, Some(tag.id())), names::tag(tag), value)
    };
    let has_deputy = move || table.view.read().office.has_deputy;
    let deputy_words = move || {
        if has_deputy() {
            DEPUTY_READY.get()
        } else {
            DEPUTY_GONE.get()
        }
    };
    let count = follow(table, Box::new(|office| office.bankruptcies.cast_signed()));
    let bankruptcies = move || count.get().1.min(MOST_BANKRUPTCIES.cast_signed());
    view! {
        <div class="meters">
            <div class="gauges">
                {erased(Gauge::ALL.map(|gauge| view! { <GaugeMeter table gauge /> }))}
                <div
                    class="deputy"
                    role="img"
                    aria-label=deputy_words
                    data-gone=move || !has_deputy()
                >
                    {face("deputy")}
                </div>
            </div>
            <div class="counters">
                {erased(Token::ALL.map(token))}
                <div
                    class="bankruptcies"
                    role="img"
                    aria-label=move || BANKRUPTCIES.with(&[&bankruptcies(), &MOST_BANKRUPTCIES])
                    data-none=move || bankruptcies() == 0
                >
                    {icon("debt")}
                    {label("figure", move || format!("{}/{MOST_BANKRUPTCIES}", bankruptcies()))}
                </div>
                {erased(Tag::ALL.map(tag))}
            </div>
            <button
                data-action="legend"
                aria-label=t(names::LEGEND)
                on:click=move |_| table.sheet.set(Some(Sheet::Legend))
            ></button>
        </div>
    }
}

#[component]
fn GaugeMeter(table: Table, gauge: Gauge) -> impl IntoView {
    let value = follow(table, Box::new(move |office| office.gauges[gauge]));
    let pip = move |level: i8| {
        let state = move || match value.get() {
            (now, next) if level <= now.min(next) => Some("full"),
            (now, _) if level <= now => Some("falling"),
            (_, next) => (level <= next).then_some("rising"),
        };
        view! { <i data-state=state></i> }
    };
    let danger = move || {
        let preview = table.preview.read();
        let preview = preview
            .as_ref()
            .filter(|preview| preview.bursting == Some(gauge))?;
        Some(if preview.is_fatal { "fatal" } else { "blame" })
    };
    let now = move || value.get().0.to_string();
    view! {
        <div
            class="gauge"
            role="meter"
            aria-label=t(names::gauge(gauge))
            aria-valuemin="1"
            aria-valuemax="5"
            aria-valuenow=now
            data-gauge=gauge.id()
            data-value=now
            data-trend=move || trend(value.get())
            data-danger=danger
        >
            {icon(gauge.id())}
            <span class="pips">{erased((1..=Gauge::TOP).map(pip))}</span>
            {label("caption", t(names::gauge(gauge)))}
        </div>
    }
}

type Ids = (Option<&'static str>, Option<&'static str>);

fn counter((token, tag): Ids, name: Text, value: Memo<(i8, i8)>) -> AnyView {
    view! {
        <div
            class="counter"
            data-token=token
            data-tag=tag
            data-value=move || value.get().0.to_string()
            data-trend=move || trend(value.get())
            data-debt=move || { value.get().1 < 0 }
        >
            {icon(token.or(tag).unwrap_or_default())}
            {label("figure", move || value.get().1.to_string())}
            {label("caption", t(name))}
        </div>
    }
    .into_any()
}
