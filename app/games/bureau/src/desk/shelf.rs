//! The shelf of assets, the glow of the pipeline along it, and the sheet that spends one.

use judge::bureau::{Action, Asset, Event, Power, View};
use kit::i18n::{Text, t, texts};
use kit::ui::{erased, icon, picture};
use leptos::prelude::*;

use crate::changes::Preview;
use crate::picture::item;
use crate::table::{Sheet, Table};
use crate::{names, words};

texts! {
    SHELF: "Assets", "자산 선반";
    EMPTY: "Your shelf is bare.", "선반이 비었어요.";
    USE: "Use it on this paper", "이 서류에 쓰기";
    PIPELINE: "Pipeline", "파이프라인";
    PIPE: "While you hold it, a swipe that gives {0} also gives 1 {1}.", "가지고만 있어도, 결재로 {0:을/를} 얻을 때 {1} 1을 더 줘요.";
    CONVERT: "Turns contamination into a harmless Routine, for good. It is then used up.", "오염 서류를 평범한 일상 서류로 영영 바꿔요. 쓰면 사라져요.";
    QUARANTINE: "Puts contamination off until next week. It works once a week, and is never used up.", "오염 서류를 다음 주로 미뤄요. 일주일에 한 번 쓸 수 있고, 써도 남아요.";
    INCINERATE: "Destroys contamination or a Crisis. It is then used up.", "오염이나 위기 서류를 태워 없애요. 쓰면 사라져요.";
    OVERRIDE: "Swipes a paper up without the tag: the best of both answers, and Risk +1. It is then used up.",
        "태그가 모자라도 서류를 위로 밀어요. 양쪽의 좋은 점만 얻고 위험 수용이 1 올라요. 쓰면 사라져요.";
}

#[component]
pub fn Shelf(table: Table) -> impl IntoView {
    let content = move |_| {
        let view = table.view.read_untracked();
        let assets = (0..).zip(view.office.assets.iter().copied());
        let empty = view
            .office
            .assets
            .is_empty()
            .then(|| view! { <p>{t(EMPTY)}</p> });
        view! {
            {erased(assets.map(|(place, asset)| on_shelf(table, &view, place, asset)))}
            {erased(fired(&view).windows(2).enumerate().map(link))}
            {erased(empty)}
        }
    };
    view! {
        <div class="shelf" role="group" aria-label=t(SHELF) data-scrolls>
            <For each=move || [table.step.get()] key=|step| *step children=content />
        </div>
    }
}

/// The places of the assets that the last action fired.
fn fired(view: &View) -> &[u8] {
    match view.chronicle.last() {
        Some(Event::Decided(turn)) => &turn.fired,
        _ => &[],
    }
}

fn on_shelf(table: Table, view: &View, place: u8, asset: Asset) -> AnyView {
    let order = fired(view).iter().position(|&other| other == place);
    let was_gained =
        matches!(view.chronicle.last(), Some(Event::Decided(turn)) if turn.new_asset.is_some());
    let is_new = was_gained && usize::from(place) + 1 == view.office.assets.len();
    let name = move || {
        format!(
            "{}, {}",
            words::asset(asset, "name"),
            names::power(asset.power()).get()
        )
    };
    view! {
        <button
            class="asset"
            data-asset=asset.id()
            data-shelf-place=place.to_string()
            data-usable=view.preview(Action::Use(place)).is_ok()
            data-fired=order.is_some()
            data-new=is_new
            style=format!("--order: {}", order.unwrap_or(0))
            aria-label=name
            title=name
            on:click=move |_| table.sheet.set(Some(Sheet::Asset(place)))
        >
            {picture("assets", asset.id())}
            <span class="pipe">
                {icon(asset.input().id())}
                {icon(asset.output().id())}
            </span>
        </button>
    }
    .into_any()
}

/// The glowing line from one asset to the next that it fired.
fn link((order, pair): (usize, &[u8])) -> AnyView {
    let (from, span) = (pair[0].min(pair[1]), pair[0].abs_diff(pair[1]));
    let style = format!("--order: {order}; --from: {from}; --span: {span}");
    view! { <i class="link" style=style></i> }.into_any()
}

/// Call it in a reactive closure.
pub fn asset_sheet(table: Table, place: u8) -> Option<Vec<AnyView>> {
    let view = table.view.read();
    let (asset, action) = (
        *view.office.assets.get(usize::from(place))?,
        Action::Use(place),
    );
    let rule: Text = match asset.power() {
        Power::Convert => CONVERT,
        Power::Quarantine => QUARANTINE,
        Power::Incinerate => INCINERATE,
        Power::Override => OVERRIDE,
    };
    let [input, output] = [asset.input(), asset.output()].map(|token| names::token(token).get());
    let (name, about) = (words::asset(asset, "name"), words::asset(asset, "about"));
    let offer = match view.preview(action) {
        Ok(_) => {
            let changes = Preview::of(&view, action)?;
            let changes = (!changes.changes.is_empty()).then(|| changes.in_words());
            view! {
                <p class="chips">{changes.unwrap_or_default()}</p>
                <button
                    class="button primary"
                    data-action="use"
                    on:click=move |_| table.act(action)
                >
                    {t(USE)}
                </button>
            }
            .into_any()
        }
        Err(refusal) => view! { <p class="notice">{names::refusal(refusal).get()}</p> }.into_any(),
    };
    Some(vec![
        view! { <div class="headline">{item(picture("assets", asset.id()), name, about)}</div> }
            .into_any(),
        item(icon("seal"), names::power(asset.power()).get(), rule.get()),
        item(
            icon(asset.output().id()),
            PIPELINE.get(),
            PIPE.with(&[&input, &output]),
        ),
        offer,
    ])
}
