use judge::halli::sums;
use kit::device::audio;
use kit::i18n::{t, texts};
use kit::ui::{Art, dynamic, erased};
use leptos::ev::MouseEvent;
use leptos::prelude::*;

use super::examples;
use crate::card::{CardFace, Sums, describe};
use crate::sounds;

texts! {
    TITLE: "Try it!", "직접 해 봐요!";
    PROMPT: "Flip a card from the pile. Ring when you see {0}.", "카드를 뒤집고, 딱 {0}만큼 모이면 종을 쳐요.";
    RIGHT: "Yes, exactly {0}!", "맞아요, 딱 {0}!";
    WRONG: "Not yet. Flip another card.", "아직 아니에요. 한 장 더 뒤집어요.";
    FLIP: "Flip a card", "카드 뒤집기";
    RING: "Ring the bell", "종 치기";
}

#[component]
pub fn Practice(target: u8) -> impl IntoView {
    let (hand, has_rung) = (RwSignal::new(0), RwSignal::new(false));
    let hands = StoredValue::new(examples::practice_hands(target));
    let cards = move || hands.with_value(|hands| hands[hand.get() % hands.len()].clone());
    let count = untrack(cards).len();
    let totals = move || sums(cards(), target);
    let is_right = move || totals().iter().any(|sum| sum.on_target);
    let verdict = move || has_rung.get().then(is_right);

    let flip = move || {
        audio::unlock();
        audio::play(&sounds::SWISH);
        has_rung.set(false);
        *hand.write() += 1;
    };
    // A slide ends in `pointerup` and no click; a key or a screen reader gives only the click.
    let flip_by_key = move |event: MouseEvent| {
        if event.detail() == 0 {
            flip();
        }
    };
    let ring = move |_| {
        audio::sample();
        if !has_rung.get_untracked() {
            audio::play(if untrack(is_right) {
                &sounds::FANFARE
            } else {
                &sounds::BOO
            });
        }
        has_rung.set(true);
    };
    let face = move |place: usize| {
        let card = Signal::derive(move || cards().get(place).copied());
        view! {
            <div class="practice-card" role="img" aria-label=move || describe(card.get())>
                <CardFace card />
            </div>
        }
    };
    let feedback = move || {
        let (art, message) = match verdict() {
            None => ("pudding", PROMPT),
            Some(true) => ("pudding-cheer", RIGHT),
            Some(false) => ("cross", WRONG),
        };
        view! {
            <Art name=art />
            {erased(verdict().map(|_| view! { <Sums sums=totals() /> }))}
            <p>{move || message.with(&[&examples::in_words(target)])}</p>
        }
    };
    view! {
        <section class="practice" data-right=move || verdict().map(|right| right.to_string())>
            <h3>{t(TITLE)}</h3>
            <div class="practice-table" data-cards=count.to_string()>
                <button
                    class="practice-card"
                    data-action="practice-flip"
                    data-own-press
                    aria-label=t(FLIP)
                    on:pointerup=move |_| flip()
                    on:click=flip_by_key
                >
                    <span class="card back"></span>
                    <Art name="arrow" />
                </button>
                {erased((0..count).map(face))}
                <button
                    class="practice-bell"
                    data-action="practice-ring"
                    aria-label=t(RING)
                    on:click=ring
                >
                    <Art name="bell" />
                    <Art name="heart" />
                </button>
            </div>
            <div class="practice-feedback" role="status">
                {dynamic(move || [feedback()])}
            </div>
        </section>
    }
}
