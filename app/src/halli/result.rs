//! The end of a game: the winner, toward every side, and how everyone did.

use judge::halli::{Finish, Outcome, SEATS, Standing};
use leptos::html;
use leptos::prelude::*;

use super::cast::Names;
use super::text;
use crate::i18n::{Text, t, texts};
use crate::ui::{self, Art, Flash, Icon, MASCOTS, Mascots, all};

texts! {
    ONE_LEFT: "The last one holding cards", "끝까지 카드를 지켰어요";
    FINAL_BELL: "Most cards after the final bell", "마지막 종이 울렸어요. 카드가 가장 많아요";
    TIME_UP: "Time is up: most cards wins", "시간이 다 됐어요. 카드가 가장 많아요";
    NOBODY_RANG: "Nobody rang for three rounds: most cards wins", "세 바퀴 동안 종이 울리지 않아 카드 수로 정했어요";
    CALLED: "Finished early: most cards wins", "일찍 끝내서 카드 수로 정했어요";
    EVERYONE: "Well played, everyone!", "모두 잘했어요!";
    RANG_RIGHT: "Bells won: {0}", "종을 {0}번 맞혔어요";
    KEPT_GOING: "Kept going to the end", "끝까지 함께했어요";
    PLAYER: "Ranking", "순위";
    LEFT: "Left", "그만둠";
    CARDS: "Cards", "카드";
    FASTEST: "Fastest", "최고 기록";
    ACCURACY: "Accuracy", "정확도";
    AGAIN: "Play again", "한 판 더";
    SET_UP: "Change set-up", "자리 바꾸기";
}

const CONFETTI: usize = 24;

#[component]
pub fn ResultScreen(
    outcome: Outcome,
    names: Names,
    /// Then everyone is celebrated, and nobody is ranked.
    is_gentle: bool,
    /// Whether the game is saved.
    status: AnyView,
    /// The buttons.
    children: Children,
) -> impl IntoView {
    let outcome = StoredValue::new(outcome);
    let winners = move || names.announce_winners(&outcome.read_value());
    let headline = move || if is_gentle { EVERYONE.get() } else { winners() };
    let detail = move || {
        if is_gentle {
            winners()
        } else {
            reason(outcome.read_value().finish).get()
        }
    };
    let emblems = move || {
        let outcome = outcome.read_value();
        let cheered = in_seat_order(&outcome.standings).filter(|it| is_gentle || it.rank == 1);
        all(cheered.map(|it| view! { <Art name=names.picture(it.seat) /> }))
    };
    let standings = outcome.get_value().standings;
    let details = if is_gentle {
        view! { <Praise standings names /> }.into_any()
    } else {
        view! { <Ranking standings names /> }.into_any()
    };
    let cheer = move |mascot: &'static str| {
        view! {
            <div class="cheer" aria-hidden="true">
                <Art name=mascot />
                <p>{emblems()} <span class="name">{headline}</span></p>
            </div>
        }
    };
    // Not the button: the Enter that someone is still pressing must not start another game.
    let panel = NodeRef::<html::Section>::new();
    ui::on_mount(move || panel.get_untracked().map(|panel| panel.focus()));
    // Time runs out without warning, and the buttons appear where hands are about to slap.
    let too_soon = Flash::new();
    if outcome.read_value().finish == Finish::TimeUp {
        too_soon.show("slap", 1_200);
    }
    view! {
        <div class="result">
            <div class="confetti">{all([(); CONFETTI].map(|()| view! { <i></i> }))}</div>
            {all(MASCOTS.map(|(_, cheering)| cheer(cheering)))}
            <section class="panel" tabindex="-1" aria-label=headline node_ref=panel>
                <div class="mascot-row">
                    <Mascots cheering=true />
                </div>
                <header>
                    <Art name="trophy" />
                    <h2>{headline}</h2>
                    <p class="note">{detail}</p>
                </header>
                {details}
                <div class="button-row" inert=move || too_soon.get().is_some()>
                    {children()}
                </div>
                {status}
            </section>
        </div>
    }
}

/// After a game on this device.
#[component]
pub fn NextSteps(on_again: Callback<()>, on_set_up: Callback<()>) -> impl IntoView {
    view! {
        <button
            class="button primary large"
            data-action="again"
            on:click=move |_| on_again.run(())
        >
            <Icon name="again" />
            {t(AGAIN)}
        </button>
        <button class="button" data-action="set-up" on:click=move |_| on_set_up.run(())>
            <Icon name="person" />
            {t(SET_UP)}
        </button>
        <a class="button" data-action="menu" href="/">
            <Icon name="home" />
            {t(text::MENU)}
        </a>
    }
}

fn reason(finish: Finish) -> Text {
    match finish {
        Finish::OneLeft => ONE_LEFT,
        Finish::FinalBell => FINAL_BELL,
        Finish::TimeUp => TIME_UP,
        Finish::NobodyRang => NOBODY_RANG,
        _ => CALLED,
    }
}

fn in_seat_order(standings: &[Standing]) -> impl Iterator<Item = &Standing> {
    let standing = |seat: &judge::Seat| standings.iter().find(|it| it.seat == *seat);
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
            ..
        } = *standing;
        let praise = move || match right_rings {
            0 => KEPT_GOING.get(),
            rings => RANG_RIGHT.with(&[&rings]),
        };
        view! {
            <li data-owner=seat.0>
                <Art name=names.picture(seat) />
                <span class="name">{move || names.of(seat)}</span>
                <small>{praise}</small>
                {all((rank == 1).then(|| view! { <Art name="trophy" /> }))}
            </li>
        }
    };
    view! { <ul class="praise">{all(in_seat_order(&standings).map(item))}</ul> }
}

#[component]
fn Ranking(standings: Vec<Standing>, names: Names) -> impl IntoView {
    let row = move |standing: Standing| {
        let Standing { seat, rank, .. } = standing;
        let cards = move || {
            if standing.has_left {
                LEFT.get()
            } else {
                standing.cards.to_string()
            }
        };
        let fastest = move || match standing.fastest {
            Some(millis) => text::MILLISECONDS.with(&[&millis]),
            None => "-".to_owned(),
        };
        view! {
            <tr data-owner=seat.0 data-rank=rank>
                <th scope="row">
                    <div>
                        <span class="medal">{rank.to_string()}</span>
                        <Art name=names.picture(seat) />
                        <span class="name">{move || names.of(seat)}</span>
                    </div>
                </th>
                <td>{cards}</td>
                <td>{fastest}</td>
                <td>{accuracy(&standing)}</td>
            </tr>
        }
    };
    let heading = |label: Text| view! { <th scope="col">{t(label)}</th> };
    view! {
        <table class="ranking">
            <thead>
                <tr>{all([PLAYER, CARDS, FASTEST, ACCURACY].map(heading))}</tr>
            </thead>
            <tbody>{all(standings.into_iter().map(row))}</tbody>
        </table>
    }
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
    Some(format!(
        "{}%",
        (right * 100 + rings / 2).checked_div(rings)?
    ))
}
