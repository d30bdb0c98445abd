//! Keeping some of the cards that were dealt.

use judge::Seat;
use judge::alkkagi::{Action, Card};
use kit::i18n::{t, texts};
use kit::ui::{Icon, erased};
use leptos::prelude::*;

use super::controls::Controls;
use super::countdown::Countdown;
use super::state::TableState;
use crate::cards::{CardFace, print};
use crate::text::READY;

texts! {
    KEEP_ONE: "Keep one card", "카드를 한 장 골라요";
    KEEP_SOME: "Keep {0} cards", "카드를 {0}장 골라요";
}

#[component]
pub fn Choosing(table: TableState, controls: Controls, seat: Seat) -> impl IntoView {
    let dealt = untrack(|| table.own(seat, |view| view.dealt.clone())).unwrap_or_default();
    let (count, is_timed) = table
        .view
        .with_untracked(|view| (view.cards_to_keep(seat), view.until.is_some()));
    let picked = table
        .hosting()
        .drafts
        .signal::<Vec<Card>>(&format!("picks-{seat}"));
    // One too many takes the place of the earliest.
    let toggle = move |card: Card| {
        *controls.progress.write() += 1;
        let mut picked = picked.write();
        if picked.contains(&card) {
            picked.retain(|&other| other != card);
        } else {
            picked.push(card);
            let surplus = picked.len().saturating_sub(count);
            picked.drain(..surplus);
        }
    };
    // The judge would keep the first that were dealt, and not what has been picked.
    let in_order = StoredValue::new(dealt.clone());
    let on_last_call = Callback::new(move |()| {
        let picked = picked.get();
        let others = in_order
            .get_value()
            .into_iter()
            .filter(|card| !picked.contains(card));
        let kept = picked.iter().copied().chain(others).take(count).collect();
        if !picked.is_empty() {
            controls.send(seat, Action::Keep(kept));
        }
    });
    let offer = move |card: Card| {
        view! {
            <button
                class="offer"
                data-dealt=print(card).id
                aria-pressed=move || picked.read().contains(&card).to_string()
                on:click=move |_| toggle(card)
            >
                <CardFace card />
                <span>{t(print(card).effect)}</span>
            </button>
        }
    };
    let countdown = || view! { <Countdown table is_heard=true on_last_call /> };
    let clock = erased(is_timed.then(countdown));
    let pip = move |index| view! { <i data-filled=move || { index < picked.read().len() }></i> };
    view! {
        <div class="alkkagi-sheet" data-owner=seat.0 data-away=table.faces_away(seat)>
            <div class="panel">
                <h2>
                    {move || if count == 1 { KEEP_ONE.get() } else { KEEP_SOME.with(&[&count]) }}
                    <span class="pips">{erased((0..count).map(pip))}</span>
                    {clock}
                </h2>
                <div class="offers">{erased(dealt.into_iter().map(offer))}</div>
                <button
                    class="button primary large"
                    data-action="keep"
                    disabled=move || picked.read().len() != count
                    on:click=move |_| controls.send(seat, Action::Keep(picked.get()))
                >
                    <Icon name="tick" />
                    {t(READY)}
                </button>
            </div>
        </div>
    }
}
