use judge::Game;
use judge::alkkagi::{Alkkagi, Card};
use kit::i18n::texts;
use leptos::prelude::*;
use play::{Lesson, lessons_button};

use super::cards::{CardFace, print};

texts! {
    PLACE: "Set out your stones on your own half, in secret.", "내 쪽에 알을 몰래 놓아요.";
    PULL: "Pull a stone back, and let go. A longer pull is stronger.", "알을 뒤로 당겼다가 놓아요. 많이 당길수록 세게 나가요.";
    KNOCK: "Knock all their stones off to win. Keep yours on!", "상대 알을 모두 떨어뜨리면 이겨요. 내 알도 조심!";
}

pub fn button() -> AnyView {
    lessons_button(Alkkagi::ID, || {
        let steps = [
            ("lesson-place", PLACE),
            ("lesson-pull", PULL),
            ("lesson-knock", KNOCK),
        ];
        let step = |(art, caption)| Lesson {
            picture: vec![Lesson::art(art)],
            caption,
        };
        let card = |card| Lesson {
            picture: vec![view! { <CardFace card /> }.into_any()],
            caption: print(card).effect,
        };
        steps
            .map(step)
            .into_iter()
            .chain(Card::ALL.map(card))
            .collect()
    })
}
