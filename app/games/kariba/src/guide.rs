use cards::{CardGame, fan, handling_lessons};
use judge::kariba::Animal::{self, Elephant, Giraffe, Meerkat, Mouse, Ostrich, Rhino, Zebra};
use kit::i18n::{Text, texts};
use leptos::prelude::*;
use play::Lesson;

use crate::KaribaScreens;

texts! {
    STRENGTH: "The bigger the number, the stronger the animal.", "숫자가 클수록 힘이 센 동물이에요.";
    PLAY: "On your turn, play one or more cards of one animal at the water hole.", "내 차례에 같은 동물을 한 장이나 여러 장 물웅덩이에 내요.";
    CHASE: "Three or more of one animal chase a weaker animal away.", "같은 동물이 세 장 이상 모이면 약한 동물을 쫓아내요.";
    PILE: "Cards that are already at the water hole count too.", "물웅덩이에 먼저 놓여 있던 카드도 함께 세어요.";
    WHICH: "Of the weaker animals there, only the strongest is chased.", "물웅덩이에서 나보다 작은 수 중 제일 큰 동물만 쫓아내요.";
    TAKE: "You take all the chased cards. The chasers stay at the water hole.", "쫓겨난 카드는 모두 내가 가져요. 쫓아낸 동물은 물웅덩이에 남아요.";
    MOUSE: "Little mice chase elephants, and nothing else!", "꼬마 생쥐가 코끼리를 쫓아내요! 다른 동물은 못 쫓아내요.";
    REFILL: "After you play, your hand fills up to five cards from the deck.", "카드를 내고 나면 다시 다섯 장이 되게 더미에서 받아요.";
    END: "The game ends when the deck is empty and someone plays their last card.", "더미가 다 떨어지고, 누군가 마지막 카드를 내면 끝나요.";
    WIN: "Whoever took the most cards wins. A tie is a shared win.", "카드를 가장 많이 모은 사람이 이겨요. 똑같으면 함께 이겨요.";
    EXPERT: "With “Pick your own”, choose new cards from three open ones or the deck.", "‘직접 골라서’로 하면 펼친 세 장이나 더미에서 새 카드를 골라요.";
    MATCH: "With “Three games”, the three scores are added up.", "‘세 판’으로 하면 세 판의 점수를 더해요.";
}

pub fn lessons() -> Vec<Lesson> {
    let handling = handling_lessons(KaribaScreens::face(Zebra));
    [playing(), chasing(), ending(), handling, options()]
        .into_iter()
        .flatten()
        .collect()
}

fn lesson(caption: Text, picture: Vec<AnyView>) -> Lesson {
    Lesson { picture, caption }
}

fn cards(animals: &[Animal]) -> AnyView {
    fan(animals.iter().copied().map(KaribaScreens::face))
}

fn playing() -> Vec<Lesson> {
    let (sign, art) = (Lesson::sign, Lesson::art);
    let animals = Vec::from([Mouse, Zebra, Ostrich, Elephant].map(|animal| cards(&[animal])));
    let rising = view! { <span class="lesson-rising">{animals}</span> }.into_any();
    vec![
        lesson(STRENGTH, vec![rising]),
        lesson(PLAY, vec![cards(&[Zebra; 2]), sign("arrow"), art("pond")]),
        lesson(
            REFILL,
            vec![
                art("place-back"),
                sign("arrow"),
                cards(&[Mouse, Meerkat, Giraffe, Ostrich, Rhino]),
            ],
        ),
    ]
}

fn chasing() -> Vec<Lesson> {
    let (sign, art) = (Lesson::sign, Lesson::art);
    let giraffes = || cards(&[Giraffe; 3]);
    vec![
        lesson(CHASE, vec![giraffes(), sign("arrow"), cards(&[Meerkat; 2])]),
        lesson(
            PILE,
            vec![
                cards(&[Giraffe; 2]),
                art("mark-pond"),
                sign("plus"),
                cards(&[Giraffe]),
                art("mark-hand"),
                sign("equals"),
                giraffes(),
            ],
        ),
        lesson(
            WHICH,
            vec![
                giraffes(),
                sign("arrow"),
                cards(&[Meerkat]),
                art("mark-yes"),
                cards(&[Mouse]),
                art("mark-no"),
            ],
        ),
        lesson(
            TAKE,
            vec![
                giraffes(),
                art("mark-pond"),
                cards(&[Meerkat; 2]),
                art("mark-hand"),
                sign("arrow"),
                art("kitty-cheer"),
            ],
        ),
        lesson(
            MOUSE,
            vec![cards(&[Mouse; 3]), sign("arrow"), cards(&[Elephant; 2])],
        ),
    ]
}

fn ending() -> Vec<Lesson> {
    let (sign, art) = (Lesson::sign, Lesson::art);
    vec![
        lesson(
            END,
            vec![
                art("place-back"),
                art("mark-no"),
                sign("plus"),
                art("kitty"),
                art("place-empty"),
                sign("arrow"),
                sign("flag"),
            ],
        ),
        lesson(
            WIN,
            vec![cards(&[Meerkat, Zebra, Rhino, Elephant]), art("trophy")],
        ),
    ]
}

fn options() -> Vec<Lesson> {
    let (sign, art) = (Lesson::sign, Lesson::art);
    vec![
        lesson(
            EXPERT,
            vec![
                art("place-back"),
                cards(&[Zebra]),
                cards(&[Rhino]),
                art("mark-hand"),
                cards(&[Mouse]),
                sign("question"),
            ],
        ),
        lesson(
            MATCH,
            vec![
                art("pond"),
                art("mark-count-1"),
                sign("plus"),
                art("pond"),
                art("mark-count-2"),
                sign("plus"),
                art("pond"),
                art("mark-count-3"),
            ],
        ),
    ]
}
