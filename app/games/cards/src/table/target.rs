use leptos::prelude::*;

use super::TableState;
use crate::{Back, CardGame, Spot, text};

/// Something that cards can be played on. It glows when a tap or a drop there would be a move.
#[component]
pub fn Target<G: CardGame>(
    table: TableState<G>,
    spot: Spot,
    class: &'static str,
    #[prop(into)] label: Callback<(), String>,
    children: Children,
) -> impl IntoView {
    let player = table.player();
    let is_lit = Memo::new(move |_| player.may_aim_at(spot));
    view! {
        <button
            class=format!("target {class}")
            data-spot=spot.id()
            data-lit=move || is_lit.get()
            data-waiting=move || player.is_waiting(spot)
            aria-label=move || label.run(())
            // So that the keyboard goes from the hand straight to where a card can be played.
            tabindex=move || if is_lit.get() { "0" } else { "-1" }
            on:click=move |_| player.aim_at(spot)
        >
            {children()}
        </button>
    }
}

#[component]
pub fn Deck<G: CardGame>(table: TableState<G>) -> impl IntoView {
    let count = Memo::new(move |_| table.view.read().deck);
    let label = move || text::DECK.with(&[&count.get()]);
    view! {
        <Target table spot=Spot::Deck class="card-deck" label>
            <span class="card-space" data-empty=move || count.get() == 0>
                <Back />
            </span>
            <b class="count">{move || count.get().to_string()}</b>
        </Target>
    }
}
