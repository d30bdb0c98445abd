//! The dice, one by one, and then the bills.

use judge::bureau::{Action, Bill, Cause, Member, Stage, VOTES_TO_IMPEACH, Vote};
use kit::i18n::{t, texts};
use kit::ui::{dynamic, erased, icon};
use leptos::prelude::*;

use super::main_button;
use super::members::{Standing, place};
use crate::changes::Preview;
use crate::names;
use crate::picture::{item, label};
use crate::table::{Sheet, Table};

texts! {
    COUNT: "Against: {0} (it takes {1})", "반대 {0}표 ({1}표면 탄핵)";
    ROLLING: "The dice are falling.", "주사위가 구르고 있어요.";
    IMPEACHED: "You are impeached.", "탄핵안이 통과됐어요.";
    SERVED: "You have served your whole term!", "임기를 끝까지 마쳤어요!";
    CHOOSE: "You stay! Choose one of two bills.", "살아남았어요! 안건 둘 가운데 하나를 골라요.";
    IMPOSED: "You stay, but more than 3 were against, so the council picks the bill.", "살아남았지만, 반대가 3표를 넘어 안건은 위원회가 정해요.";
    FOR: "For", "찬성";
    AGAINST: "Against", "반대";
    WAITING: "Rolling", "굴리는 중";
    SKIP: "Show all the dice", "한꺼번에 보기";
    PACK: "Pack your things", "짐 싸기";
    GO_HOME: "Go home at last", "드디어 퇴근";
}

pub fn verdict(vote: &Vote) -> String {
    let words = match (vote.verdict(), vote.choices().len()) {
        (Some(Cause::Served), _) => SERVED,
        (Some(_), _) => IMPEACHED,
        (None, 1) => IMPOSED,
        (None, _) => CHOOSE,
    };
    words.get()
}

pub fn draw(table: Table) -> AnyView {
    let vote = Memo::new(move |_| match &table.view.read().stage {
        Stage::Voted(vote) => Some(vote.clone()),
        _ => None,
    });
    let is_falling = Memo::new(move |_| table.are_dice_falling());
    let against = move || {
        let (vote, fallen) = (vote.read(), table.dice.get());
        let ballots = vote.iter().flat_map(|vote| &vote.ballots).take(fallen);
        ballots.filter(|ballot| ballot.is_against()).count()
    };
    let banner = move || {
        let line = if is_falling.get() {
            ROLLING.get()
        } else {
            verdict(vote.read().as_ref()?)
        };
        Some(item(
            icon("vote"),
            COUNT.with(&[&against(), &VOTES_TO_IMPEACH]),
            line,
        ))
    };
    let office = table.view.read_untracked().office.clone();
    let on_tap = Callback::new(move |member| table.sheet.set(Some(Sheet::Member(member))));
    let seat = |(order, member): (usize, Member)| {
        let standing = Memo::new(move |_| standing(vote.read().as_ref()?, order, table.dice.get()));
        place(member, member == office.chair, standing, on_tap)
    };
    let buttons = move || match &*vote.read() {
        Some(_) if is_falling.get() => vec![skip_button(table)],
        Some(vote) => next_steps(table, vote),
        None => Vec::new(),
    };
    let is_alarming = move || against() + 2 >= VOTES_TO_IMPEACH.into();
    view! {
        <div
            class="banner"
            role="status"
            aria-busy=move || is_falling.get().to_string()
            data-alarm=is_alarming
        >
            {dynamic(banner)}
        </div>
        <div class="members" data-scrolls>
            {erased(office.members().enumerate().map(seat))}
        </div>
        <div class="council-buttons">{dynamic(buttons)}</div>
    }
    .into_any()
}

fn standing(vote: &Vote, order: usize, fallen: usize) -> Option<Standing> {
    let ballot = vote.ballots.get(order)?;
    let roll = (order < fallen).then(|| (ballot.roll, ballot.is_against()));
    let (icon, remark) = match roll {
        Some((_, true)) => ("warning", AGAINST),
        Some((_, false)) => ("seal", FOR),
        None => ("vote", WAITING),
    };
    Some(Standing {
        tier: ballot.tier,
        former: None,
        icon,
        remark: remark.get(),
        is_picked: None,
        roll,
    })
}

fn skip_button(table: Table) -> AnyView {
    view! {
        <button class="answer" data-action="skip-dice" on:click=move |_| table.skip_dice()>
            {label("words", t(SKIP))}
        </button>
    }
    .into_any()
}

fn next_steps(table: Table, vote: &Vote) -> Vec<AnyView> {
    let Some(cause) = vote.verdict() else {
        let offer = |&bill: &Bill| bill_button(table, bill, vote.choices().contains(&bill));
        return erased(vote.bills.iter().map(offer));
    };
    let has_served = cause == Cause::Served;
    vec![main_button(
        "continue",
        Signal::derive(t(if has_served { GO_HOME } else { PACK })),
        Signal::stored(!has_served),
        Callback::new(move |()| table.act(Action::Continue)),
    )]
}

fn bill_button(table: Table, bill: Bill, is_open: bool) -> AnyView {
    let action = Action::Pass(bill);
    let changes = move || {
        let preview = Preview::of(&table.view.read(), action);
        preview
            .map(|preview| preview.in_words())
            .unwrap_or_default()
    };
    view! {
        <button
            class="answer bill"
            data-bill=bill.id()
            disabled=!is_open
            on:click=move |_| table.act(action)
        >
            {label("words", t(names::bill(bill)))}
            <span class="chips">{dynamic(changes)}</span>
        </button>
    }
    .into_any()
}
