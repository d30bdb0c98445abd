//! What each card is called, and how it looks.

use judge::alkkagi::Card;
use kit::i18n::{Text, t, texts};
use kit::ui::Art;
use leptos::prelude::*;

texts! {
    // With soft hyphens, since a card is narrower than the word.
    REINFORCEMENT: "Rein\u{ad}force\u{ad}ment", "신병";
    NEW_FRIEND: "New friend", "새 친구";
    REINFORCEMENT_DOES: "Add a stone anywhere. You can shoot it from your next turn.", "아무 데나 내 알을 하나 더 놓아요. 다음 차례부터 쏠 수 있어요.";
    ROCKFALL: "Rockfall", "낙석";
    BIG_ROCK: "Big rock", "바위 쿵";
    ROCKFALL_DOES: "Drop a rock. Nothing can move it.", "꿈쩍도 하지 않는 바위를 떨어뜨려요.";
    INVINCIBLE: "Invincible", "무적";
    SHIELD: "Shield", "방패";
    INVINCIBLE_DOES: "In their next turn, nothing can move your stones.", "상대가 다음에 쏠 때 내 알은 꿈쩍도 안 해요.";
    SHOCKWAVE: "Shockwave", "충격파";
    BOOM: "Boom!", "펑!";
    SHOCKWAVE_DOES: "Each hit pushes away the stones nearby, yours too.", "부딪칠 때마다 가까운 알을 밀어내요. 내 알도 밀려요.";
    AGILE: "Agile", "날렵함";
    TWO_SHOTS: "Two shots", "두 번 쏘기";
    AGILE_DOES: "Shoot twice this turn.", "이번 차례에 두 번 쏴요.";
}

#[derive(Clone, Copy)]
pub struct Print {
    /// Also the name of its picture.
    pub id: &'static str,
    pub name: Text,
    /// What a child would call it.
    pub nickname: Text,
    pub effect: Text,
}

pub fn print(card: Card) -> Print {
    let (id, name, nickname, effect) = match card {
        Card::Reinforcement => (
            "reinforcement",
            REINFORCEMENT,
            NEW_FRIEND,
            REINFORCEMENT_DOES,
        ),
        Card::Rockfall => ("rockfall", ROCKFALL, BIG_ROCK, ROCKFALL_DOES),
        Card::Invincible => ("invincible", INVINCIBLE, SHIELD, INVINCIBLE_DOES),
        Card::Shockwave => ("shockwave", SHOCKWAVE, BOOM, SHOCKWAVE_DOES),
        Card::Agile => ("agile", AGILE, TWO_SHOTS, AGILE_DOES),
    };
    Print {
        id,
        name,
        nickname,
        effect,
    }
}

#[component]
pub fn CardFace(card: Card) -> impl IntoView {
    let Print {
        id, name, nickname, ..
    } = print(card);
    view! {
        <span class="ability" data-ability=id>
            <Art name=id />
            <b>{t(name)}</b>
            <small>{t(nickname)}</small>
        </span>
    }
}
