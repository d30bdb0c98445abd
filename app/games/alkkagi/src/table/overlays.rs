//! What lies over the board for a while: the toss, the hand-over, choosing, a played card.

use judge::Seat;
use judge::alkkagi::numbers::TIME_OUTS;
use judge::alkkagi::{Card, Event, Refusal, Stage, other};
use kit::i18n::{t, texts};
use kit::ui::{self, Art, Flash, Icon, dynamic};
use leptos::prelude::*;
use play::hosting::{Feed, Notice};

use super::choosing::Choosing;
use super::controls::Controls;
use super::state::{Company, TableState};
use crate::cards::CardFace;
use crate::sounds;

texts! {
    GOES_FIRST: "{0} goes first!", "{0} 먼저!";
    ONLY_FOR: "Only for {0}", "{0}만 봐요";
    LOOK_AWAY: "{0}, no peeking!", "{0:은/는} 눈을 가려요!";
    SET_OUT: "Set out my stones", "내 알 놓기";
    TIME_IS_UP: "Time's up!", "시간이 다 됐어요!";
    TIME_OUTS_LOSE: "{0} in a row and you lose.", "{0}번 연달아 넘기면 져요.";
    CHOOSE: "Choose my cards", "내 카드 고르기";
}

/// When the coin lands. It matches the style sheet.
const COIN_FLIGHT_MS: i64 = 1_500;
const CARD_SHOWN_MS: u64 = 1_300;
const TIME_OUT_SHOWN_MS: u64 = 2_500;

#[component]
pub fn Overlays(
    table: TableState,
    controls: Controls,
    notices: Feed<Notice<Event, Refusal>>,
) -> impl IntoView {
    let played = Flash::<(Seat, Card)>::default();
    let timed_out = Flash::<Seat>::default();
    notices.listen(move |notice| match notice {
        Notice::Happened(Event::TimedOut(seat)) if untrack(|| table.is_own(seat)) => {
            timed_out.show(seat, TIME_OUT_SHOWN_MS);
        }
        // Whoever plays alone knows what they have played.
        Notice::Happened(Event::Played(seat, card))
            if !table.is_alone_in(seat) && table.company != Company::Practice =>
        {
            played.show((seat, card), CARD_SHOWN_MS);
        }
        _ => {}
    });
    let spotlight = move |(seat, card)| {
        view! {
            <div class="card-shown" aria-hidden="true" data-away=table.faces_away(other(seat))>
                <CardFace card />
            </div>
        }
    };
    let alarm = move |seat| {
        view! {
            <div class="time-up" role="status" data-away=table.faces_away(seat)>
                <p>
                    <Icon name="clock" />
                    <b>{t(TIME_IS_UP)}</b>
                    {move || TIME_OUTS_LOSE.with(&[&TIME_OUTS])}
                </p>
            </div>
        }
    };
    let is_toss = Memo::new(move |_| table.stage.get() == Stage::Toss);
    let veiled = Memo::new(move |_| controls.veiled());
    let chooser = Memo::new(move |_| controls.doing(Stage::Choosing));
    let veil = move |seat| view! { <Veil table controls seat /> };
    let choosing = move |seat| view! { <Choosing table controls seat /> };
    view! {
        {dynamic(move || is_toss.get().then(|| view! { <Toss table /> }))}
        <For each=move || veiled.get() key=|seat| *seat children=veil />
        <For each=move || chooser.get() key=|seat| *seat children=choosing />
        {dynamic(move || played.get().map(spotlight))}
        {dynamic(move || timed_out.get().map(alarm))}
    }
}

#[component]
fn Toss(table: TableState) -> impl IntoView {
    let (first, names) = (table.view.read_untracked().first, table.names);
    let time = table.hosting().time;
    // After a reload, the toss goes on from where it was.
    let elapsed = i64::from(time.now());
    let from = |start: i64| format!("animation-delay: {}ms", start - elapsed);
    ui::on_mount(move || (time.pace() > 0.0 && elapsed < COIN_FLIGHT_MS / 10).then(sounds::toss));
    let face = move |seat: Seat| {
        view! {
            <span data-owner=seat.0>
                {names.portrait(seat)}
            </span>
        }
    };
    view! {
        <div class="toss" data-first=first.0 data-away=table.faces_away(first)>
            <div class="coin" style=from(0)>
                {face(first)}
                {face(other(first))}
            </div>
            <p role="status" style=from(COIN_FLIGHT_MS)>
                {move || GOES_FIRST.with(&[&names.in_sentence(first)])}
            </p>
        </div>
    }
}

#[component]
fn Veil(table: TableState, controls: Controls, seat: Seat) -> impl IntoView {
    let names = table.names;
    let label = if table.stage.get_untracked() == Stage::Placing {
        SET_OUT
    } else {
        CHOOSE
    };
    view! {
        <div class="veil" data-owner=seat.0 data-away=table.faces_away(seat)>
            <div class="veil-other">
                <Art name="no-peeking" />
                <p>{move || LOOK_AWAY.with(&[&names.in_sentence(other(seat))])}</p>
            </div>
            <div class="veil-own">
                {names.portrait(seat)}
                <h2>{move || ONLY_FOR.with(&[&names.in_sentence(seat)])}</h2>
                <button
                    class="button primary large"
                    data-action="unveil"
                    on:click=move |_| controls.unveil()
                >
                    <Icon name="eye" />
                    {t(label)}
                </button>
            </div>
        </div>
    }
}
