use judge::Game;
use judge::alkkagi::{Alkkagi, Card};
use kit::i18n::{Text, texts};
use leptos::prelude::*;
use play::{Lesson, lessons_button};

use super::cards::{CardFace, print};

texts! {
    READY: "In the plain game, the stones are already set out, and there are no cards.", "그냥 알까기는 알이 미리 놓여 있어요. 카드는 쓰지 않아요.";
    KNOCK: "Knock all their stones off to win. Keep yours on!", "상대 알을 모두 떨어뜨리면 이겨요. 내 알도 조심해요!";
    COIN: "A coin picks who goes first. Then you take turns, one shot each.", "동전을 던져서 먼저 할 사람을 정해요. 번갈아 한 번씩 쏴요.";
    PULL: "Pull a stone back, and let go. A longer pull is stronger.", "알을 뒤로 당겼다가 놓아요. 많이 당길수록 세게 나가요.";
    FLICK: "With “Flick forward” on, flick the stone the way it should go.", "‘앞으로 튕기기’를 켜면 알을 앞으로 휙 튕겨요.";
    TAP: "With it on, you can also tap a stone, and then tap where to shoot it.", "그때는 알을 누르고, 보낼 곳을 눌러도 돼요.";
    DRAW: "If both sides' last stones fall together, it is a draw.", "양쪽의 마지막 알이 함께 떨어지면 비겨요.";
    COUNT: "If no stone falls for 30 turns, more stones win, and a tie is a draw. A stone from a card does not count.", "30차례 동안 알이 안 떨어지면 알이 많은 쪽이 이기고, 똑같으면 비겨요. 카드로 받은 알은 빼고 세어요.";
    PLACE: "In the full game, set out your stones on your own half, in secret. A tap on the board puts one there.", "카드 알까기에서는 내 쪽에 알을 몰래 놓아요. 판을 누르면 그 자리에 알이 놓여요.";
    DEAL: "In the full game, the first player keeps one of two cards. The other keeps two of three.", "카드 알까기에서 먼저 하는 사람은 두 장 중 한 장을 골라요. 다른 사람은 세 장 중 두 장을 골라요.";
    PLAY: "In the full game, you may use up one card before you shoot. Tap it, then tap the tick.", "카드 알까기에서는 쏘기 전에 카드를 한 장 쓸 수 있어요. 카드를 누르고 ‘사용’을 눌러요.";
}

/// The plain game comes first, and then what the full game adds.
const STEPS: [(&str, Text); 11] = [
    ("lesson-ready", READY),
    ("lesson-knock", KNOCK),
    ("lesson-coin", COIN),
    ("lesson-pull", PULL),
    ("lesson-flick", FLICK),
    ("lesson-tap", TAP),
    ("lesson-draw", DRAW),
    ("lesson-count", COUNT),
    ("lesson-place", PLACE),
    ("lesson-deal", DEAL),
    ("lesson-card", PLAY),
];

pub fn button() -> AnyView {
    lessons_button(Alkkagi::ID, || {
        let step = |(art, caption)| Lesson {
            picture: vec![Lesson::art(art)],
            caption,
        };
        let card = |card| Lesson {
            picture: vec![view! { <CardFace card /> }.into_any()],
            caption: print(card).effect,
        };
        STEPS
            .map(step)
            .into_iter()
            .chain(Card::ALL.map(card))
            .collect()
    })
}
