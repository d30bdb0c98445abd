//! The line over the paper. It tells what the choice in hand would do, or else what has just come
//! of the last one, or else some advice, or else who will be judging.

use judge::bureau::{Action, Asset, Event, Power, Refusal, View};
use kit::i18n::texts;
use kit::ui::{dynamic, erased, icon, picture};
use leptos::prelude::*;

use super::Table;
use crate::changes::Preview;
use crate::picture::{chip, face, item};
use crate::{council, names, words};

texts! {
    NEW_STORY: "New story: {0}", "새 이야기: {0}";
    NEW_ASSET: "New asset: {0}", "새 자산: {0}";
    CHAIN: "Chain reaction!", "연쇄 반응!";
    CHAIN_LINE: "{0} assets fired, one after another.", "자산 {0}개가 잇따라 움직였어요.";
    NEEDS_TAG: "Swiping this up needs {0} {1}. You have {2}.", "위로 밀려면 {0} {1:이/가} 필요해요. 지금은 {2}.";
    ODDS: "Last vote's danger: {0} to {1}", "마지막 탄핵 확률 {0}에서 {1}";
    REMEDY: "The {0} on your shelf could deal with this paper.", "선반의 {0:으로/로} 이 서류를 치울 수 있어요.";
    MURMURS: "The council is muttering. Tap the ballot box to see why.", "위원들이 수군거려요. 위의 투표함을 눌러 보세요.";
    TRY_ASSET: "{0} would do it.", "{0:을/를} 쓰면 돼요.";
}

/// In thousandths. A smaller change in the last vote's chance is left unsaid.
const NOTABLE_CHANGE: u16 = 50;

pub struct Toast {
    folder: &'static str,
    id: &'static str,
    heading: String,
    pub line: String,
    /// For `data-toast`, if this is a new story tag.
    new_story: Option<&'static str>,
}

/// The best thing that the last paper brought.
pub fn latest(view: &View) -> Option<Toast> {
    let Event::Decided(turn) = view.chronicle.last()? else {
        return None;
    };
    let story = turn.story.and_then(|(story, nth)| {
        let name = words::story(story, "name");
        Some(Toast {
            folder: "stories",
            id: story.id(),
            heading: if nth == 1 {
                NEW_STORY.with(&[&name])
            } else {
                name
            },
            line: words::story_line(story, nth)?,
            new_story: (nth == 1).then_some(story.id()),
        })
    });
    let asset = turn.new_asset.map(|asset| Toast {
        folder: "assets",
        id: asset.id(),
        heading: NEW_ASSET.with(&[&words::asset(asset, "name")]),
        line: words::asset(asset, "about"),
        new_story: None,
    });
    let chain = turn.is_chain_reaction().then(|| Toast {
        folder: "icons",
        id: "asset",
        heading: CHAIN.get(),
        line: CHAIN_LINE.with(&[&turn.fired.len()]),
        new_story: None,
    });
    story.or(asset).or(chain)
}

pub fn toast(view: &View) -> Option<AnyView> {
    let toast = latest(view)?;
    let content = item(picture(toast.folder, toast.id), toast.heading, toast.line);
    Some(view! { <div class="toast" data-toast=toast.new_story>{content}</div> }.into_any())
}

#[component]
pub fn MemoLine(table: Table) -> impl IntoView {
    let obstacle = Memo::new(move |_| {
        let aimed = || table.view.read().preview(table.aim.get()?).err();
        table.refusal.get().or_else(aimed)
    });
    let urgent = move || match (obstacle.get(), &*table.preview.read()) {
        (Some(refusal), _) => Some(explain(&table.view.read(), refusal)),
        (_, Some(preview)) => Some(consequences(&table.view.read(), preview)),
        _ => None,
    };
    let resting = move || {
        let view = table.view.read();
        [toast(&view)
            .or_else(|| advice(&view))
            .unwrap_or_else(|| line_up(&view))]
    };
    view! {
        <div class="memo">
            <div class="memo-resting" role="status">{dynamic(resting)}</div>
            <div class="memo-urgent" aria-live="polite">{dynamic(urgent)}</div>
        </div>
    }
}

fn consequences(view: &View, preview: &Preview) -> AnyView {
    let [from, to] = [&view.office, &preview.office].map(council::last_vote_chance);
    // A bursting gauge is previewed at its top, where no council will ever find it.
    let odds = (from.abs_diff(to) >= NOTABLE_CHANGE && preview.bursting.is_none()).then(|| {
        let words = ODDS.with(&[&council::percent(from), &council::percent(to)]);
        chip(icon("vote"), words, if to < from { "good" } else { "bad" })
    });
    view! {
        <p class="chips">
            {preview.in_words()}
            {erased(odds)}
        </p>
    }
    .into_any()
}

/// An asset that would get rid of this paper, or else a last vote that is going badly.
fn advice(view: &View) -> Option<AnyView> {
    let is_remedy = |(place, asset): &(u8, &Asset)| {
        asset.power() != Power::Override && view.preview(Action::Use(*place)).is_ok()
    };
    if let Some((_, &asset)) = (0..).zip(&view.office.assets).find(is_remedy) {
        let line = REMEDY.with(&[&words::asset(asset, "name")]);
        return Some(item(
            picture("assets", asset.id()),
            names::power(asset.power()).get(),
            line,
        ));
    }
    let chance = council::last_vote_chance(&view.office);
    (chance >= council::PERILOUS).then(|| {
        let heading = council::LAST_VOTE.with(&[&council::percent(chance)]);
        item(icon("vote"), heading, MURMURS.get())
    })
}

fn line_up(view: &View) -> AnyView {
    let chiefs = view.office.chiefs.map(|chief| face(chief.id()));
    view! {
        <div class="line-up">
            {council::chair(&view.office)}
            <span class="chiefs">{erased(chiefs)}</span>
        </div>
    }
    .into_any()
}

fn explain(view: &View, refusal: Refusal) -> AnyView {
    let office = &view.office;
    let Some(paper) = view.paper().filter(|_| refusal == Refusal::TagTooLow) else {
        return item(
            icon("warning"),
            String::new(),
            names::refusal(refusal).get(),
        );
    };
    let (tag, needed) = (names::tag(paper.tag).get(), paper.authority_needed());
    let mut assets = office.assets.iter().copied();
    let helper = assets.find(|asset| asset.power() == Power::Override);
    let advice = helper.map(|asset| TRY_ASSET.with(&[&words::asset(asset, "name")]));
    let why = NEEDS_TAG.with(&[&tag, &needed, &office.tags[paper.tag]]);
    item(icon(paper.tag.id()), why, advice.unwrap_or_default())
}
