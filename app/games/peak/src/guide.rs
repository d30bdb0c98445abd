//! How to play, in pictures.

use kit::i18n::texts;
use kit::ui::{icon, picture};
use play::Lesson;

use crate::parts::count;

texts! {
    ATTACK: "Drag an Attack onto a monster, or tap the card and then the monster. At 0 hearts it turns into a star.",
        "공격 카드를 몬스터에게 끌어다 놓아요. 카드를 누르고 몬스터를 눌러도 돼요. 몬스터는 하트가 다 없어지면 별이 돼요.";
    INTENT: "Each monster shows what it will do next. Slide a Shield card upward to block that.",
        "몬스터 머리 위에 이번에 할 일이 보여요. 방패 카드를 위로 밀어서 막아요.";
    ENERGY: "You have 3 energy a turn, and each dot on a card costs one. Then tap the moon to end your turn.",
        "차례마다 기운이 세 개 생겨요. 카드의 점 하나에 기운 하나가 들어요. 다 쓰면 달을 눌러 차례를 마쳐요.";
    HOLD: "Hold your finger on any card, monster or treasure to learn what it does.",
        "카드나 몬스터나 보물을 꾹 누르고 있으면 설명이 나와요.";
    CLIMB: "Choose your way up the map, and collect cards and treasures. Beat the last boss to win.",
        "지도에서 길을 고르고 카드와 보물을 모아요. 마지막 대장까지 물리치면 이겨요.";
    HEROES: "Each hero has a trick: paw prints, a Shield that stays, three notes, or an oven.",
        "친구마다 재주가 달라요. 발자국을 찍거나, 방패를 남기거나, 음표를 켜거나, 카드를 구워요.";
    TOGETHER: "Together, everyone plays in the same turn. Drop a Shield or a Heal on a friend to give it to them.",
        "여럿이 할 때는 다 같이 카드를 내요. 방패나 하트 카드를 친구에게 끌어다 놓으면 선물이 돼요.";
    COSY: "Cosy gives 3 Shield every turn, and lets you try a lost fight again. Choose it on the first map.",
        "포근 모드에서는 차례마다 방패 3을 받고, 져도 다시 싸울 수 있어요. 첫 지도에서 켜요.";
    KEYS: "Keys: 1 to 8 pick a card, the arrows aim, Enter plays, Esc puts it back, and E ends the turn.",
        "키보드에서는 숫자 1부터 8까지로 카드를 고르고, 방향키로 겨누고, 엔터로 내요. Esc를 누르면 카드를 내려놓고, E를 누르면 차례를 마쳐요.";
}

pub fn lessons() -> Vec<Lesson> {
    let lesson = |picture: &[(&str, &str)], caption| Lesson {
        picture: picture
            .iter()
            .map(|&(folder, id)| self::picture(folder, id))
            .collect(),
        caption,
    };
    vec![
        lesson(
            &[("cards", "bop"), ("monsters", "sock"), ("icons", "star")],
            ATTACK,
        ),
        Lesson {
            picture: vec![
                count("hit", 3),
                picture("monsters", "puff"),
                count("shield", 3),
            ],
            caption: INTENT,
        },
        Lesson {
            picture: vec![count("energy", 3), icon("leave"), icon("end-turn")],
            caption: ENERGY,
        },
        Lesson {
            picture: vec![Lesson::art("hand"), picture("relics", "nightcap")],
            caption: HOLD,
        },
        lesson(
            &[("icons", "map"), ("icons", "chest"), ("monsters", "vacuum")],
            CLIMB,
        ),
        lesson(
            &[
                ("icons", "paw"),
                ("icons", "shield"),
                ("icons", "note"),
                ("icons", "oven"),
            ],
            HEROES,
        ),
        lesson(
            &[
                ("heroes", "pudding"),
                ("icons", "shield"),
                ("heroes", "melody"),
            ],
            TOGETHER,
        ),
        lesson(&[("icons", "cosy"), ("icons", "retry")], COSY),
        lesson(&[("icons", "cards")], KEYS),
    ]
}
