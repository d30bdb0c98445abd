//! The end of a game: why it ended, and how everyone did.

use judge::halli::{Finish, SEATS, Standing, View};
use kit::i18n::{Text, texts};
use kit::ui::{Art, erased, exact_seconds};
use leptos::prelude::*;
use play::{LEFT, Names, Ranked, Ranking, Results};

use crate::screens::HalliScreens;

texts! {
    ONE_LEFT: "The last one holding cards", "끝까지 카드를 지켰어요";
    FINAL_BELL: "Most cards after the final bell", "마지막 종이 울렸어요. 카드 수로 정했어요";
    TIME_UP: "Time is up: most cards wins", "시간이 다 돼서 카드 수로 정했어요";
    NOBODY_RANG: "Nobody rang for three rounds: most cards wins", "세 바퀴 동안 종이 울리지 않아 카드 수로 정했어요";
    CALLED: "Finished early: most cards wins", "일찍 끝내서 카드 수로 정했어요";
    EVERYONE: "Well played, everyone!", "모두 잘했어요!";
    RANG_RIGHT: "Bells won: {0}", "종을 {0}번 맞혔어요";
    KEPT_GOING: "Kept going to the end", "끝까지 함께했어요";
    JOINED_IN: "Played with us for a while", "중간까지 함께했어요";
    CARDS: "Cards", "카드";
    FASTEST: "Fastest", "최고 기록";
    ACCURACY: "Accuracy", "맞힌 비율";
}

/// With gentle rules everyone is celebrated, and nobody is ranked.
pub fn results(view: &View, is_gentle: bool, names: Names) -> Results {
    let outcome = view.outcome();
    let finish = outcome.map(|outcome| outcome.finish);
    let standings = outcome.map_or_else(Vec::new, |outcome| outcome.standings.clone());
    let seat = |standing: &Standing| standing.seat;
    let winners = in_seat_order(&standings).filter(|standing| standing.rank == 1);
    let winners = winners.map(seat).collect();
    let everyone = in_seat_order(&standings).map(seat).collect();
    let others = standings.iter().filter(|standing| standing.rank > 1);
    let runners_up = others.map(seat).collect();
    let standings = if is_gentle {
        view! { <Praise standings names /> }.into_any()
    } else {
        ranking(standings, names)
    };
    let detail = Signal::derive(move || finish.map_or(CALLED, reason).get());
    let mut results = Results::new::<HalliScreens>(winners, names, detail, standings);
    // Time runs out without warning, and the buttons appear where hands are about to slap.
    results.is_sudden = finish == Some(Finish::TimeUp);
    if is_gentle {
        results.detail = results.headline;
        results.headline = Signal::derive(|| EVERYONE.get());
        results.cheered = everyone;
    } else {
        results.runners_up = runners_up;
    }
    results
}

fn reason(finish: Finish) -> Text {
    match finish {
        Finish::OneLeft => ONE_LEFT,
        Finish::FinalBell => FINAL_BELL,
        Finish::TimeUp => TIME_UP,
        Finish::NobodyRang => NOBODY_RANG,
        Finish::Called => CALLED,
    }
}

fn in_seat_order(standings: &[Standing]) -> impl Iterator<Item = &Standing> {
    let standing = |seat: &judge::Seat| standings.iter().find(|standing| standing.seat == *seat);
    SEATS.iter().filter_map(standing)
}

/// Something good about everyone, in seat order.
#[component]
fn Praise(standings: Vec<Standing>, names: Names) -> impl IntoView {
    let item = |standing: &Standing| {
        let Standing {
            seat,
            right_rings,
            rank,
            has_left,
            ..
        } = *standing;
        let praise = move || match right_rings {
            0 if has_left => JOINED_IN.get(),
            0 => KEPT_GOING.get(),
            rings => RANG_RIGHT.with(&[&rings]),
        };
        view! {
            <li data-owner=seat.0>
                {names.portrait(seat)}
                <span class="name">{move || names.of(seat)}</span>
                <small>{praise}</small>
                {erased((rank == 1).then(|| view! { <Art name="trophy" /> }))}
            </li>
        }
    };
    view! { <ul class="praise">{erased(in_seat_order(&standings).map(item))}</ul> }
}

fn ranking(standings: Vec<Standing>, names: Names) -> AnyView {
    let row = move |standing: Standing| {
        let cards = move || {
            if standing.has_left {
                LEFT.get()
            } else {
                standing.cards.to_string()
            }
        };
        let fastest = move || match standing.fastest {
            Some(millis) => exact_seconds(millis),
            None => "-".to_owned(),
        };
        Ranked {
            seat: standing.seat,
            rank: standing.rank,
            cells: vec![
                cards.into_any(),
                fastest.into_any(),
                accuracy(&standing).into_any(),
            ],
        }
    };
    let rows = standings.into_iter().map(row).collect();
    view! { <Ranking headings=vec![CARDS, FASTEST, ACCURACY] rows names /> }.into_any()
}

fn accuracy(standing: &Standing) -> impl IntoView + use<> {
    let (right, wrong) = (standing.right_rings, standing.wrong_rings);
    let (share, counts) = match percent(right, wrong) {
        Some(percent) => (percent, format!(" {right}/{}", right + wrong)),
        None => ("-".to_owned(), String::new()),
    };
    view! {
        {share}
        <small>{counts}</small>
    }
}

/// The share of rings that were right, if there were any.
pub fn percent(right: u32, wrong: u32) -> Option<String> {
    let (right, rings) = (u64::from(right), u64::from(right) + u64::from(wrong));
    let share = (right * 100 + rings / 2).checked_div(rings)?;
    Some(format!("{share}%"))
}
