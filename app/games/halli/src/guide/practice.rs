use judge::halli::{Card, Config, sums};
use kit::device::audio;
use kit::i18n::{t, texts};
use kit::ui::{Art, dynamic, erased};
use leptos::ev::MouseEvent;
use leptos::prelude::*;

use crate::card::{CardFace, Sums, card, describe};
use crate::sounds;

texts! {
    TITLE: "Try it!", "직접 해 봐요!";
    PROMPT: "Slide a card off the pile. Ring when you see five.", "카드를 밀어서 뒤집고, 다섯이 되면 종을 쳐요.";
    RIGHT: "Yes, exactly five!", "맞아요, 딱 다섯!";
    WRONG: "Not five yet. Flip another card.", "다섯이 아니에요. 한 장 더 뒤집어요.";
    FLIP: "Flip a card", "카드 뒤집기";
    RING: "Ring the bell", "종 치기";
}

/// Each hand changes one card of the one before, and together they meet every kind of trap.
const HANDS: [[Option<Card>; 2]; 8] = [
    [card(0, 2), card(3, 1)],
    [card(0, 2), card(0, 3)],
    [card(1, 2), card(0, 3)],
    [card(1, 2), card(1, 4)],
    [card(1, 1), card(1, 4)],
    [card(1, 1), card(2, 3)],
    [card(3, 5), card(2, 3)],
    [card(3, 5), card(3, 1)],
];

#[component]
pub fn Practice() -> impl IntoView {
    let (hand, has_rung) = (RwSignal::new(0), RwSignal::new(false));
    let cards = move || HANDS[hand.get() % HANDS.len()];
    let totals = move || sums(cards().into_iter().flatten(), Config::default().target);
    let is_five = move || totals().iter().any(|sum| sum.on_target);
    let verdict = move || has_rung.get().then(is_five);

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
            audio::play(if untrack(is_five) {
                &sounds::FANFARE
            } else {
                &sounds::BOO
            });
        }
        has_rung.set(true);
    };
    let face = move |place: usize| {
        let card = Signal::derive(move || cards()[place]);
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
            <p>{t(message)}</p>
        }
    };
    view! {
        <section class="practice" data-right=move || verdict().map(|right| right.to_string())>
            <h3>{t(TITLE)}</h3>
            <div class="practice-table">
                <button
                    class="practice-card"
                    data-action="practice-flip"
                    aria-label=t(FLIP)
                    on:pointerup=move |_| flip()
                    on:click=flip_by_key
                >
                    <span class="card back"></span>
                    <Art name="arrow" />
                </button>
                {erased([0, 1].map(face))}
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
