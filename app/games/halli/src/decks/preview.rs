//! How a deck will look, and how it will play.

use judge::halli::Deck;
use judge::halli::design::Design;
use kit::ui::dynamic;
use leptos::prelude::*;

use super::text;
use crate::card::CardFace;

#[component]
pub fn Preview(design: RwSignal<Design>) -> impl IntoView {
    let numbers = Memo::new(move |_| (design.read().deck(), design.read().target));
    let cards = move || {
        let mut kinds = numbers.get().0.cards();
        kinds.dedup();
        kinds.into_iter().map(|card| {
            view! {
                <div class="deck-card">
                    <CardFace card=Some(card) />
                </div>
            }
        })
    };
    let odds = move || {
        let (deck, target) = numbers.get();
        [2, 3, 4].map(|players| {
            view! {
                <div>
                    <dt>{text::PLAYERS.with(&[&players])}</dt>
                    <dd>{how_often(deck, players, target)}</dd>
                </div>
            }
        })
    };
    let kinds = move || {
        let (deck, _) = numbers.get();
        deck.copies.iter().filter(|&&copies| copies > 0).count()
    };
    view! {
        <h2>{move || text::HOW_OFTEN.get()}</h2>
        <dl class="tiles odds">{dynamic(odds)}</dl>
        <h2>{move || text::ALL_CARDS.with(&[&numbers.get().0.cards().len()])}</h2>
        <div
            class="deck-preview"
            aria-hidden="true"
            style=move || format!("--kinds:{}", kinds().max(1))
        >
            {dynamic(cards)}
        </div>
    }
}

#[expect(
    clippy::cast_possible_truncation,
    clippy::cast_sign_loss,
    reason = "it saturates"
)]
fn how_often(deck: Deck, players: usize, target: u8) -> String {
    if deck.check(players, target).is_err() {
        return text::CANNOT_PLAY.get();
    }
    match deck.chance(players, target) {
        0.0 => text::RARELY.get(),
        chance if chance > 0.6 => text::MOSTLY.get(),
        chance => text::ONE_IN.with(&[&(chance.recip().round() as u32)]),
    }
}
