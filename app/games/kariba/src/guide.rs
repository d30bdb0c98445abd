use cards::{CardGame, fan};
use judge::kariba::Animal::{self, Elephant, Giraffe, Meerkat, Mouse, Rhino, Zebra};
use kit::i18n::texts;
use leptos::prelude::*;
use play::Lesson;

use crate::KaribaScreens;

texts! {
    PLAY: "Play one or more cards of one animal at the water hole.", "같은 동물 카드를 한 장이나 여러 장 물웅덩이에 내요.";
    CHASE: "Three or more chase the nearest weaker animal. You take those cards.", "세 장 이상 모이면 가장 가까운 약한 동물을 쫓아내고, 그 카드를 가져요.";
    MOUSE: "Mice chase only one animal: elephants!", "생쥐는 코끼리만 쫓아낼 수 있어요!";
    WIN: "When the cards run out, whoever took the most wins.", "카드가 다 떨어지면, 가장 많이 모은 사람이 이겨요.";
}

pub fn lessons() -> Vec<Lesson> {
    let cards =
        |animals: &[Animal]| -> AnyView { fan(animals.iter().copied().map(KaribaScreens::face)) };
    let arrow = || Lesson::sign("arrow");
    vec![
        Lesson {
            picture: vec![cards(&[Zebra, Zebra]), arrow(), Lesson::art("pond")],
            caption: PLAY,
        },
        Lesson {
            picture: vec![cards(&[Giraffe; 3]), arrow(), cards(&[Meerkat; 2])],
            caption: CHASE,
        },
        Lesson {
            picture: vec![cards(&[Mouse; 3]), arrow(), cards(&[Elephant; 2])],
            caption: MOUSE,
        },
        Lesson {
            picture: vec![
                cards(&[Meerkat, Zebra, Rhino, Elephant]),
                Lesson::art("trophy"),
            ],
            caption: WIN,
        },
    ]
}
