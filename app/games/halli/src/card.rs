use judge::halli::{Card, Sum};
use kit::i18n::texts;
use kit::ui::{Art, erased};
use leptos::prelude::*;

use super::cast;

texts! {
    FIGURES: "{0} × {1}", "{0} {1}";
    NO_CARD: "No card", "카드 없음";
}

#[expect(
    clippy::unnecessary_wraps,
    reason = "it is shorthand for what `CardFace` takes"
)]
pub const fn card(character: u8, count: u8) -> Option<Card> {
    Some(Card { character, count })
}

/// A card's face. It always holds five figures, which the style sheet arranges and hides, so
/// showing another card needs no layout.
#[component]
pub fn CardFace(#[prop(into)] card: Signal<Option<Card>>) -> impl IntoView {
    view! {
        <div
            class="card"
            data-character=move || card.get().map(|card| cast::art(card.character))
            data-count=move || card.get().map(|card| card.count.to_string())
        >
            <i></i>
            <i></i>
            <i></i>
            <i></i>
            <i></i>
        </div>
    }
}

/// The working behind a verdict: "2 + 3 = 5" for a five, and otherwise every character's total.
#[component]
pub fn Sums(sums: Vec<Sum>) -> impl IntoView {
    let line = |sum: Sum| {
        let parts: Vec<String> = sum.parts.iter().map(ToString::to_string).collect();
        let working = if sum.on_target && parts.len() > 1 {
            format!("{} = {}", parts.join(" + "), sum.total)
        } else {
            sum.total.to_string()
        };
        view! {
            <span class="sum" data-terms=working.split('+').count().to_string()>
                <Art name=cast::art(sum.character) />
                {working.clone()}
            </span>
        }
    };
    view! { <div class="sums">{erased(telling(sums).into_iter().map(line))}</div> }
}

/// The sums that explain a verdict.
pub fn telling(mut sums: Vec<Sum>) -> Vec<Sum> {
    if sums.iter().any(|sum| sum.on_target) {
        sums.retain(|sum| sum.on_target);
    }
    sums
}

/// A card, or a total, in words for a screen reader.
pub fn describe(card: Option<Card>) -> String {
    match card {
        Some(card) => FIGURES.with(&[&cast::character_name(card.character), &card.count]),
        None => NO_CARD.get(),
    }
}
