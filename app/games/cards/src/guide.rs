//! The lessons that every card game's guide shares.

use kit::i18n::texts;
use leptos::prelude::*;
use play::Lesson;

use crate::{Face, fan};

texts! {
    TAP: "Tap the cards that you want to play. Then tap the place that glows.", "낼 카드를 눌러요. 그다음 반짝이는 곳을 눌러요.";
    DRAG: "You can also drag the cards there.", "카드를 끌어다 놓아도 돼요.";
    EYE: "Are your cards covered? Hold the eye to peek.", "카드가 가려져 있나요? 눈 버튼을 꾹 누르면 살짝 보여요.";
    LOCK: "Tap the lock to open your hand. Tap it again to cover it.", "자물쇠를 누르면 내 카드가 다 보여요. 다시 누르면 가려져요.";
}

/// How to make a move and to look at a covered hand, shown with the card `sample`.
pub fn handling_lessons(sample: Face) -> Vec<Lesson> {
    let (sign, art) = (Lesson::sign, Lesson::art);
    let card = || fan([sample].into_iter());
    let button = |icon| view! { <span class="lesson-button">{sign(icon)}</span> }.into_any();
    let trail = view! { <span class="lesson-trail"></span> }.into_any();
    let (back, lit, hand) = (
        || art("place-back"),
        || art("place-lit"),
        || art("mark-hand"),
    );
    let lessons = [
        (TAP, vec![card(), hand(), sign("arrow"), lit(), hand()]),
        (DRAG, vec![card(), hand(), trail, lit()]),
        (
            EYE,
            vec![back(), button("eye"), hand(), sign("arrow"), card()],
        ),
        (
            LOCK,
            vec![
                back(),
                button("lock"),
                hand(),
                sign("arrow"),
                button("unlock"),
                card(),
            ],
        ),
    ];
    lessons
        .map(|(caption, picture)| Lesson { picture, caption })
        .into()
}
