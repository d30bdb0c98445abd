//! The beds, the deck and the discards, and each seat's queens.

use cards::{Deck, PlayingCard, Spot, TableState, Target};
use judge::Seat;
use judge::queens::{Board, GIFT_POINTS, Phase, Queen, Slot};
use kit::i18n::{t, texts};
use kit::ui::{Art, Icon, dynamic, erased};
use leptos::prelude::*;

use super::cast;
use crate::QueensScreens;

texts! {
    ASLEEP: "Row {0}, bed {1}: a sleeping queen", "{0}번째 줄 {1}번 침대: 잠든 여왕";
    EMPTY: "Row {0}, bed {1}: empty", "{0}번째 줄 {1}번 침대: 비어 있음";
    DISCARDS: "Discard pile", "버린 카드";
    AWAKE: "{0}, {1} points", "{0}, 점수 {1}";
    GIFT: "A golden queen, given as a head start", "선물로 받은 황금 여왕";
    GOAL: "{0} queens or {1} points win", "여왕 {0}명이나 {1}점이면 이겨요";
}

const ROWS: Slot = 4;

#[component]
pub fn Bedchamber(table: TableState<QueensScreens>) -> impl IntoView {
    let board = table.view.read_untracked().board;
    let (columns, goal) = (board.slots / ROWS, board.goal);
    let top = Memo::new(move |_| table.landed.read().board.last_discard.map(cast::card));
    let goal_in_words = move || GOAL.with(&[&goal.queens, &goal.points]);
    let discards_in_words = move || match top.get() {
        Some(face) => format!("{}: {}", DISCARDS.get(), face.label()),
        None => DISCARDS.get(),
    };
    let bed = |place| view! { <Bed table place columns /> };
    view! {
        <div class="bedchamber" style=format!("--columns: {columns}")>
            <div class="beds">{erased((0..board.slots).map(bed))}</div>
            <div class="bedside">
                <Deck table />
                <Target table spot=Spot::Middle class="discards" label=discards_in_words>
                    <span class="card-space" data-empty=move || top.read().is_none()>
                        {dynamic(move || top.get().map(|face| view! { <PlayingCard face /> }))}
                    </span>
                    <b class="count">
                        <Icon name="bin" />
                    </b>
                </Target>
                <p class="goal" role="img" aria-label=goal_in_words>
                    <Art name="trophy" />
                    <span>
                        <Icon name="crown" />
                        {goal.queens.to_string()}
                    </span>
                    <span>
                        <Icon name="sparkle" />
                        {goal.points.to_string()}
                    </span>
                </p>
            </div>
        </div>
    }
}

/// A bed. Its row has a colour and its column has stars, so that it is known from any side.
#[component]
fn Bed(table: TableState<QueensScreens>, place: Slot, columns: Slot) -> impl IntoView {
    let (row, column) = (place / columns + 1, place % columns + 1);
    let is_asleep = Memo::new(move |_| table.resting(|view| view.board.is_asleep(place)));
    let is_chosen = move || {
        let phase = table.view.read().board.phase;
        matches!(phase, Phase::Show(bed) | Phase::Settle(_, bed, _) if bed == place)
    };
    let label = move || if is_asleep.get() { ASLEEP } else { EMPTY }.with(&[&row, &column]);
    view! {
        <Target table spot=Spot::Place(place) class="bed" label>
            <span
                class="bed-face"
                data-row=row
                data-asleep=move || is_asleep.get()
                data-chosen=is_chosen
            >
                <Art name="asleep" />
                <span class="bed-stars">{erased((0..column).map(|_| view! { <i></i> }))}</span>
            </span>
        </Target>
    }
}

#[component]
pub fn Throne(table: TableState<QueensScreens>, seat: Seat) -> impl IntoView {
    let queens = move || {
        let landed = table.landed.read().board.court(seat);
        let court = table.view.read().board.court(seat);
        let arrived = court.queens().filter(|&queen| landed.has(queen));
        arrived.collect::<Vec<_>>()
    };
    let portrait = move |queen: Queen| {
        let face = cast::queen(queen);
        let is_threatened = move || match table.view.read().board.phase {
            Phase::Answer(attack) | Phase::Bed(attack) | Phase::Steal(attack) => {
                attack.queen == queen
            }
            _ => false,
        };
        view! {
            <Target
                table
                spot=Spot::Piece(queen as u8)
                class="held-queen"
                label=move || AWAKE.with(&[&face.name.get(), &queen.points()])
            >
                <span data-card=face.id data-threatened=is_threatened>
                    <Art name=face.id />
                </span>
                <b class="count">{queen.points().to_string()}</b>
            </Target>
        }
    };
    let gift = |_| {
        view! {
            <span class="held-queen" role="img" aria-label=t(GIFT)>
                <span data-card="gift-queen">
                    <Art name="gift-queen" />
                </span>
                <b class="count">{GIFT_POINTS.to_string()}</b>
            </span>
        }
    };
    let gifts = table.view.read_untracked().board.gifts.of(seat);
    view! {
        {erased((0..gifts).map(gift))}
        <For each=queens key=|queen| *queen as u8 children=portrait />
    }
}

pub fn portraits(board: &Board, seat: Seat) -> AnyView {
    let portrait = |queen| {
        let face = cast::queen(queen);
        view! {
            <span role="img" aria-label=move || face.name.get()>
                <Art name=face.id />
            </span>
        }
    };
    let gift = |_| {
        view! {
            <span role="img" aria-label=t(GIFT)>
                <Art name="gift-queen" />
            </span>
        }
    };
    view! {
        <span class="portraits">
            {erased((0..board.gifts.of(seat)).map(gift))}
            {erased(board.court(seat).queens().map(portrait))}
        </span>
    }
    .into_any()
}
