//! What can be looked up about the council at any time.

use judge::bureau::{Cause, Deal, Disposition, Event, Forecast, Member, Office, Tier, Token, View};
use kit::i18n::texts;
use kit::ui::{erased, icon};
use leptos::prelude::*;

use super::members::reason;
use super::{deals_done, forecast, last_vote_chance, percent};
use crate::picture::{chip, face, item};
use crate::{names, words};

texts! {
    CHAIR: "Chair: {0}", "의장: {0}";
    ADMIRES: "Admires {0}", "{0:을/를} 좋아해요";
    CHANCE: "Chance of impeachment: {0}", "탄핵 확률 {0}";
    LAST_VOTE: "Impeachment in week 4: {0}", "이대로면 4주차 탄핵 확률 {0}";
    LAST_VOTE_LINE: "The board loses patience every week, and all the faster when Risk is high.", "이사들은 주마다 인내심을 잃어요. 위험 수용이 높으면 더 빨라요.";
    COOK_IT: "You are still in debt. Cook the books to wipe it out!", "아직 빚이 있어요. 장부 조작으로 빚을 지울 수 있어요!";
    SEVEN: "Each member rolls a die. 7 votes against, and you are out.", "위원마다 주사위를 굴려요. 반대가 7표면 쫓겨나요.";
    WARNING: "Debt! This time it is a warning. Next time it is a hearing.", "빚 때문에 경고를 받아요. 다음에도 빚이 있으면 청문회예요.";
    BLAME: "Bankrupt too often! Every gauge will rise, and that will cost you your Deputy.", "파산 횟수가 차서 모든 게이지가 오르고, 부국장이 책임지고 떠나요.";
    WARNED_TOO: "Your debt also earns a warning.", "빚 때문에 경고도 받아요.";
    LIKES: "Wants you to be {0}. {1}", "{0} 성향을 좋아해요. {1}";
    HEARING: "A hearing will end your run!", "이대로면 청문회로 끝나요!";
    HEARING_LINE: "You were warned, and you are still in debt.", "경고를 받고도 아직 빚이 있어요.";
    RAISED: "Bankrupt too often! Every gauge will rise by 1.", "파산 횟수가 차서 모든 게이지가 1씩 올라요.";
    COLLAPSE: "{0} will collapse!", "이대로면 {0} 붕괴로 끝나요!";
    STILL_WARNED: "You have had a warning. Debt at the next council means a hearing.", "경고를 받은 상태예요. 다음 위원회 때 빚이 있으면 청문회예요.";
    DISPOSITION: "Your disposition", "국장의 성향";
    DISPOSITION_RULE: "Each swipe left or right is a step. At 2 steps, the board notices.", "좌우로 결재할 때마다 한 걸음씩 기울어요. 2부터 이사들이 알아봐요.";
    BOARD_RULE: "Wants you to be {0}, not {1}. Board members lose patience with time, Risk and debt.",
        "{0} 성향을 좋아하고 {1} 성향을 싫어해요. 이사들은 주가 지날수록, 위험 수용이 높을수록, 빚이 있을수록 인내심을 잃어요.";
    ODDS: "The chance of a vote against you is {0} in 6.", "주사위 여섯 눈 가운데 {0}개가 반대표예요.";
}

pub fn chair(office: &Office) -> AnyView {
    let (id, tag) = (office.chair.id(), names::tag(office.chairs_tag).get());
    item(
        face(id),
        CHAIR.with(&[&words::face_name(id)]),
        ADMIRES.with(&[&tag]),
    )
}

/// A heading and a line for what the council is about to do.
pub fn outlook(forecast: &Forecast, deals: &[Deal]) -> (String, String) {
    let reprimand = forecast.reprimand;
    let chance = || CHANCE.with(&[&percent(forecast.impeachment_chance())]);
    match reprimand.finish.map(|finish| finish.cause) {
        Some(Cause::Reprimand(gauge)) => {
            (COLLAPSE.with(&[&names::gauge(gauge).get()]), RAISED.get())
        }
        Some(_) if could_cook(&forecast.office, deals) => (HEARING.get(), COOK_IT.get()),
        Some(_) => (HEARING.get(), HEARING_LINE.get()),
        None if reprimand.blamed.is_some() => (chance(), BLAME.get()),
        None if reprimand.raises_gauges && reprimand.warns => {
            (chance(), format!("{} {}", RAISED.get(), WARNED_TOO.get()))
        }
        None if reprimand.raises_gauges => (chance(), RAISED.get()),
        None if reprimand.warns => (chance(), WARNING.get()),
        None => (chance(), SEVEN.get()),
    }
}

/// Whether cooking the books would clear every debt.
fn could_cook(office: &Office, done: &[Deal]) -> bool {
    let cooked = Token::ALL.map(|token| office.after_deal(done, Deal::CookDebt(token)));
    cooked.iter().flatten().any(|office| !office.is_in_debt())
}

/// Where each member stands, or stood when they voted.
fn tiers(view: &View, coming: Option<&Forecast>) -> Vec<(Member, Tier)> {
    let last_vote = || {
        let vote = view.chronicle.iter().rev().find_map(|event| match event {
            Event::Voted(vote) => Some(vote),
            _ => None,
        });
        let ballots = vote.into_iter().flat_map(|vote| &vote.ballots);
        ballots.map(|ballot| (ballot.member, ballot.tier)).collect()
    };
    coming.map_or_else(last_vote, |coming| coming.tiers.clone())
}

pub fn briefing(view: &View) -> Vec<AnyView> {
    let (office, mut parts) = (&view.office, Vec::new());
    let coming = forecast(view);
    if let Some((heading, line)) = coming
        .as_ref()
        .map(|coming| outlook(coming, deals_done(view)))
    {
        parts.push(item(icon("vote"), heading, line));
    }
    if !view.is_last_week() {
        let heading = LAST_VOTE.with(&[&percent(last_vote_chance(office))]);
        parts.push(item(icon("risk"), heading, LAST_VOTE_LINE.get()));
    }
    if office.is_warned {
        parts.push(item(icon("warning"), String::new(), STILL_WARNED.get()));
    }
    parts.push(chair(office));
    parts.extend(dispositions(office));
    parts.push(view! { <hr /> }.into_any());
    let judged = coming.as_ref().map_or(office, |coming| &coming.office);
    for (member, tier) in tiers(view, coming.as_ref()) {
        let line = match member.liking() {
            Some(liking) => {
                LIKES.with(&[&names::disposition(liking).get(), &reason(judged, member).1])
            }
            None => words::member(member.id(), "about"),
        };
        parts.push(ranked(
            tier,
            item(face(member.id()), heading(member, tier), line),
        ));
    }
    parts
}

pub fn dispositions(office: &Office) -> [AnyView; 2] {
    let leaning = |leaning: Disposition| {
        let (name, steps) = (
            names::disposition(leaning).get(),
            office.leanings[leaning].max(0),
        );
        let tone = if office.holds(leaning) {
            "alarm"
        } else {
            "plain"
        };
        chip(icon(leaning.id()), format!("{name} {steps}"), tone)
    };
    [
        item(icon("seal"), DISPOSITION.get(), DISPOSITION_RULE.get()),
        view! { <p class="chips">{erased(Disposition::ALL.map(leaning))}</p> }.into_any(),
    ]
}

pub fn dossier(view: &View, member: Member) -> Vec<AnyView> {
    let standings = tiers(view, forecast(view).as_ref());
    let standing = standings.into_iter().find(|&(other, _)| other == member);
    let (id, tier) = (
        member.id(),
        standing.map_or(Tier::Neutral, |(_, tier)| tier),
    );
    let about = item(face(id), words::face_name(id), words::member(id, "about"));
    let odds = ODDS.with(&[&tier.faces_against()]);
    let mut parts = vec![
        view! { <div class="headline">{about}</div> }.into_any(),
        ranked(tier, item(icon("vote"), names::tier(tier).get(), odds)),
    ];
    if let Some(liking) = member.liking() {
        let [liked, disliked] =
            [liking, liking.opposite()].map(|way| names::disposition(way).get());
        parts.push(item(
            icon(liking.id()),
            String::new(),
            BOARD_RULE.with(&[&liked, &disliked]),
        ));
    }
    parts.extend((member == view.office.chair).then(|| chair(&view.office)));
    parts
}

fn heading(member: Member, tier: Tier) -> String {
    format!(
        "{}: {}",
        words::face_name(member.id()),
        names::tier(tier).get()
    )
}

fn ranked(tier: Tier, content: AnyView) -> AnyView {
    view! { <div class="ranked" data-tier=tier.id()>{content}</div> }.into_any()
}
