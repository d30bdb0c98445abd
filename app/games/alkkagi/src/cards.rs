//! What each card is called, and how it looks.

use judge::alkkagi::Card;
use kit::i18n::{Text, t, texts};
use kit::ui::Art;
use leptos::prelude::*;

texts! {
    // With soft hyphens, since a card is narrower than the word.
    REINFORCEMENT: "Rein\u{ad}force\u{ad}ment", "신병";
    REINFORCEMENT_DOES: "Add a stone anywhere. You can shoot it from your next turn.", "아무 데나 내 알을 하나 더 놓아요. 다음 차례부터 쏠 수 있어요.";
    ROCKFALL: "Rockfall", "낙석";
    ROCKFALL_DOES: "Drop a rock. Nothing can move it.", "꿈쩍도 하지 않는 바위를 떨어뜨려요.";
    INVINCIBLE: "Invincible", "무적";
    INVINCIBLE_DOES: "In their next turn, nothing can move your stones.", "상대의 다음 차례에 내 알이 꿈쩍도 하지 않아요.";
    SHOCKWAVE: "Shockwave", "충격파";
    SHOCKWAVE_DOES: "Each hit pushes away the stones nearby, yours too.", "부딪칠 때마다 가까운 알을 밀어내요. 내 알도 밀려요.";
    AGILE: "Agile", "날렵함";
    AGILE_DOES: "Shoot twice this turn.", "이번 차례에 두 번 쏴요.";
}

#[derive(Clone, Copy)]
pub struct Print {
    /// Also the name of its picture.
    pub id: &'static str,
    pub name: Text,
    pub effect: Text,
}

pub fn print(card: Card) -> Print {
    let (id, name, effect) = match card {
        Card::Reinforcement => ("reinforcement", REINFORCEMENT, REINFORCEMENT_DOES),
        Card::Rockfall => ("rockfall", ROCKFALL, ROCKFALL_DOES),
        Card::Invincible => ("invincible", INVINCIBLE, INVINCIBLE_DOES),
        Card::Shockwave => ("shockwave", SHOCKWAVE, SHOCKWAVE_DOES),
        Card::Agile => ("agile", AGILE, AGILE_DOES),
    };
    Print { id, name, effect }
}

#[component]
pub fn CardFace(card: Card) -> impl IntoView {
    let Print { id, name, .. } = print(card);
    view! {
        <span class="ability" data-ability=id>
            <Art name=id />
            <b>{t(name)}</b>
        </span>
    }
}
