//! What a player has to hand: formations while placing, and afterwards cards.

use judge::Seat;
use judge::alkkagi::{Action, Card, Formation, SEATS, Stage};
use kit::i18n::{Text, t, texts};
use kit::settings::use_settings;
use kit::ui::{Icon, dynamic, erased};
use leptos::prelude::*;

use super::controls::Controls;
use super::marks::place;
use super::state::{Company, TableState};
use crate::cards::{CardFace, print};
use crate::text::READY;

texts! {
    LINE: "Line", "한 줄";
    WEDGE: "Wedge", "화살촉";
    ZIGZAG: "Zigzag", "지그재그";
    RING: "Ring", "동그라미";
    WINGS: "Wings", "날개";
    PEEK: "Look at my cards", "내 카드 보기";
    HIDE: "Hide my cards", "내 카드 가리기";
    CARDS_HELD: "Cards: {0}", "카드 {0}장";
    USE: "Use it", "쓰기";
    PUT_BACK: "Put it back", "도로 넣기";
}

#[component]
pub fn Tray(table: TableState, controls: Controls, seat: Seat) -> impl IntoView {
    let is_placing = Memo::new(move |_| controls.doing(Stage::Placing) == Some(seat));
    let content = move || {
        [if is_placing.get() {
            view! { <Formations controls seat /> }.into_any()
        } else {
            view! { <Cards table controls seat /> }.into_any()
        }]
    };
    view! { <div class="alkkagi-tray">{dynamic(content)}</div> }
}

fn name(formation: Formation) -> Text {
    match formation {
        Formation::Line => LINE,
        Formation::Wedge => WEDGE,
        Formation::Zigzag => ZIGZAG,
        Formation::Ring => RING,
        Formation::Wings => WINGS,
    }
}

#[component]
fn Formations(controls: Controls, seat: Seat) -> impl IntoView {
    let button = move |formation: Formation| {
        let layout = formation.layout(seat);
        let dots = formation
            .layout(SEATS[0])
            .map(|spot| view! { <i style=place(spot.into())></i> });
        view! {
            <button
                class="formation"
                data-action="formation"
                data-revealing
                aria-label=t(name(formation))
                aria-pressed=move || (controls.draft() == Some((seat, layout))).to_string()
                on:click=move |_| controls.set_out(seat, layout)
            >
                {erased(dots)}
            </button>
        }
    };
    let submit = move |_| {
        if let Some((seat, layout)) = controls.draft() {
            controls.send(seat, Action::Place(layout));
        }
    };
    view! {
        {erased(Formation::ALL.map(button))}
        <button class="button primary" data-action="place" on:click=submit>
            <Icon name="tick" />
            {t(READY)}
        </button>
    }
}

#[component]
fn Cards(table: TableState, controls: Controls, seat: Seat) -> impl IntoView {
    let preferences = use_settings().preferences;
    let has_cover = move || table.company == Company::Shared && !preferences.read().open_hands;
    let is_open = move || !has_cover() || controls.is_peeking(seat);
    let open = Memo::new(move |_| {
        if is_open() {
            table.hand(seat)
        } else {
            Vec::new()
        }
    });
    let covered = Memo::new(move |_| {
        let cards = table.view.read().side(seat).cards;
        cards.saturating_sub(open.read().len())
    });
    let in_play = Memo::new(move |_| {
        let view = table.view.read();
        let is_shown = view.ending().is_none() && table.company != Company::Practice;
        view.turn
            .card
            .filter(|_| is_shown && view.turn.seat == seat)
    });
    let is_holding = move || controls.held_by(seat).is_some();
    let card = move |card: Card| {
        let is_held = move || {
            controls
                .held_by(seat)
                .is_some_and(|play| play.card() == card)
        };
        view! {
            <button
                data-hand-card=print(card).id
                aria-pressed=move || is_held().to_string()
                hidden=move || is_holding() && !is_held()
                on:click=move |_| controls.pick(seat, card)
            >
                <CardFace card />
            </button>
        }
    };
    let played = move |card| view! { <span class="in-play"><CardFace card /></span> };
    let hide = move |_| controls.peek(seat, false);
    view! {
        {dynamic(move || in_play.get().map(played))}
        <For each=move || open.get() key=|card| *card children=card />
        {dynamic(move || (covered.get() > 0).then(|| backs(table, controls, seat, covered.get())))}
        <button
            class="round-button"
            data-action="hide-cards"
            aria-label=t(HIDE)
            hidden=move || !has_cover() || !is_open() || is_holding()
            on:click=hide
        >
            <Icon name="lock" />
        </button>
        <button
            class="button primary"
            data-action="use-card"
            hidden=move || !is_holding()
            on:click=move |_| controls.play_held(seat)
        >
            <Icon name="tick" />
            {t(USE)}
        </button>
        <button
            class="round-button"
            data-action="cancel"
            aria-label=t(PUT_BACK)
            hidden=move || !is_holding()
            on:click=move |_| controls.hold(seat, None)
        >
            <Icon name="cross" />
        </button>
    }
}

fn backs(table: TableState, controls: Controls, seat: Seat, count: usize) -> AnyView {
    let backs =
        erased((0..count).map(|_| view! { <span class="ability" data-ability="back"></span> }));
    if untrack(|| table.is_own(seat)) {
        view! {
            <button
                class="covered"
                data-action="peek"
                aria-label=t(PEEK)
                on:click=move |_| controls.peek(seat, true)
            >
                {backs}
                <Icon name="eye" />
            </button>
        }
        .into_any()
    } else {
        view! {
            <span class="covered" role="img" aria-label=move || CARDS_HELD.with(&[&count])>
                {backs}
            </span>
        }
        .into_any()
    }
}
