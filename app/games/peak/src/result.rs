//! How a run ended, and a lost fight that may be tried again.

use judge::peak::{Action, Ending, Member, Run};
use kit::i18n::{Text, t, texts};
use kit::ui::{self, dynamic, erased, icon, picture};
use leptos::prelude::*;
use play::{Names, Results};

use crate::describe;
use crate::front::{DAILY, STEP};
use crate::map::COSY;
use crate::offers::WAITING;
use crate::parts::{count, group, hero_picture, text};
use crate::table::{Table, bar};

texts! {
    WON_SHORT: "You beat the boss!", "대장을 이겼어요!";
    WON_FULL: "You reached the summit!", "꼭대기에 올랐어요!";
    LOST: "Time for a nap", "스르르 잠들었어요";
    GIVEN_UP: "Home for today", "오늘은 여기까지";
    SCORE: "Score", "점수";
    ROOMS: "Stops", "지나온 곳";
    STARS: "Stars", "만든 별";
    REPEAT: "Repeat try", "다시 도전";
    NEXT_STEP: "You can choose step {0} under Options.", "놀이 설정에서 {0}단계를 고를 수 있어요.";
    DEFEAT: "Everyone fell asleep. Try this fight again, with full hearts?", "모두 잠들었어요. 하트를 가득 채우고 다시 싸워 볼까요?";
    RETRY: "Try again", "다시 싸우기";
    GIVE_UP: "Stop here", "그만하기";
}

const CONFETTI: usize = 24;

pub fn headline(run: &Run) -> Option<Text> {
    Some(match run.ending()? {
        Ending::Won if run.acts == 1 => WON_SHORT,
        Ending::Won => WON_FULL,
        Ending::Lost => LOST,
        Ending::GivenUp => GIVEN_UP,
    })
}

fn closing_picture(run: &Run) -> AnyView {
    let has_won = run.ending() == Some(Ending::Won);
    picture("places", if has_won { "summit" } else { "asleep" })
}

/// What lies under the result, and is all that a replay shows of it.
pub fn still(table: Table) -> AnyView {
    let picture = group("vignette", [closing_picture(&table.run.read())]);
    view! {
        {bar::party(table)}
        <div class="main stall">{picture}</div>
    }
    .into_any()
}

pub fn defeat(table: Table) -> AnyView {
    table.tell(|| DEFEAT.get());
    // It appears under fingers that were busy with the fight.
    let is_settled = ui::use_delay(ui::HANDS_OFF_MS);
    let words = move || {
        if table.member(|member| member.is_done) {
            WAITING
        } else {
            DEFEAT
        }
        .get()
    };
    view! {
        {bar::party(table)}
        <div class="main stall">
            {group("vignette", [picture("places", "asleep")])}
            <p class="caption" role="status">{words}</p>
            <div class="answers" hidden=move || !table.is_open() inert=move || !is_settled.get()>
                <button
                    class="button"
                    data-action="give-up"
                    disabled=move || !table.can_act()
                    on:click=move |_| table.act(Action::Leave)
                >
                    {icon("nap")}
                    {t(GIVE_UP)}
                </button>
                <button
                    class="button primary large"
                    data-action="retry"
                    on:click=move |_| table.act(Action::Retry)
                >
                    {icon("retry")}
                    {t(RETRY)}
                </button>
            </div>
        </div>
    }
    .into_any()
}

pub fn results(run: &Run, names: Names) -> Results {
    let (headline, has_won) = (
        headline(run).unwrap_or(LOST),
        run.ending() == Some(Ending::Won),
    );
    let confetti = has_won.then(|| {
        view! { <div class="confetti">{erased([(); CONFETTI].map(|()| view! { <i></i> }))}</div> }
    });
    let art = view! {
        <div class="closing" data-won=has_won>
            {closing_picture(run)}
            {erased(confetti)}
        </div>
    };
    let (for_detail, for_standings) = (run.clone(), run.clone());
    let detail = move || match crate::notes::step_opened_by(&for_detail) {
        Some(step) => NEXT_STEP.with(&[&step]),
        None => describe::place(&for_detail),
    };
    Results {
        headline: Signal::derive(move || headline.get()),
        detail: Signal::derive(detail),
        cheered: Vec::new(),
        runners_up: Vec::new(),
        standings: dynamic(move || [standings(&for_standings, names)]),
        is_sudden: false,
        picture: Some(art.into_any()),
    }
}

fn standings(run: &Run, names: Names) -> AnyView {
    let figure = |id, name: Text, value: u32| {
        group(
            "tally",
            [
                icon(id),
                text("number", value.to_string()),
                text("words", name.get()),
            ],
        )
    };
    let figures = [
        figure("win", SCORE, run.score()),
        figure("map", ROOMS, run.rooms_cleared.into()),
        figure("star", STARS, run.stars.into()),
    ];
    let marks = [
        run.day.map(|_| ("daily", DAILY.get())),
        (run.step > 0).then(|| ("step", STEP.with(&[&run.step]))),
        run.party
            .iter()
            .any(|member| member.is_cosy)
            .then(|| ("cosy", COSY.get())),
        (run.is_repeat || run.retries > 0).then(|| ("retry", REPEAT.get())),
    ];
    let mark = |(id, words)| group("tag", [icon(id), text("words", words)]);
    let climber = |member: &Member| {
        let name = match names.sitter(member.seat) {
            None if !names.is_bot(member.seat) => describe::hero_name(member.hero),
            _ => names.of(member.seat),
        };
        view! {
            <span class="climber" data-owner=member.seat.0>
                {hero_picture(member.hero)}
                {text("name", name)}
                {count("deck", member.deck.len())}
                {count("relic", member.relics.len())}
            </span>
        }
        .into_any()
    };
    view! {
        <div class="praise run-summary">
            {group("tallies", figures)}
            {group("tags", marks.into_iter().flatten().map(mark))}
            {group("climbers", run.party.iter().map(climber))}
        </div>
    }
    .into_any()
}
