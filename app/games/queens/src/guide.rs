use cards::{fan, handling_lessons};
use judge::queens::Card::{
    self, Dragon, Five, Four, Jester, King, Knight, One, Potion, Seven, Three, Two, Wand,
};
use judge::queens::Queen::{
    self, Cake, Cat, Dog, Heart, Ladybug, Moon, Pancake, Rose, Strawberry, Sunflower,
};
use kit::i18n::{Text, texts};
use leptos::prelude::*;
use play::Lesson;

use super::cast;

texts! {
    KING: "A king wakes a sleeping queen for you. Her number is her points.", "왕을 내면 잠든 여왕을 깨워서 가져요. 여왕의 숫자가 점수예요.";
    GOAL_OF_FEW: "With two or three players, the first to 5 queens or 50 points wins.", "둘이나 셋이 할 때는 여왕 5명이나 50점을 먼저 모으면 이겨요.";
    GOAL_OF_MANY: "With four or five players, the first to 4 queens or 40 points wins.", "넷이나 다섯이 할 때는 여왕 4명이나 40점을 먼저 모으면 이겨요.";
    ONE_PLAY: "You get one move a turn: play a card, or discard.", "내 차례에는 한 가지만 해요. 카드를 한 장 내거나, 카드를 버려요.";
    REFILL: "Then your hand fills up to five. If the deck runs out, the discards are shuffled.", "그다음 다섯 장이 되게 새로 받아요. 더미가 떨어지면 버린 카드를 섞어요.";
    DISCARD: "You may discard any one card, or two equal numbers.", "아무 카드나 한 장 버릴 수 있어요. 같은 숫자는 두 장을 함께 버려도 돼요.";
    SUM: "Numbers that make a sum can be discarded together.", "덧셈이 되는 숫자는 함께 버릴 수 있어요.";
    LONG_SUM: "A sum can use four cards, or even all five!", "네 장이나 다섯 장으로 덧셈을 만들어도 돼요!";
    KNIGHT: "A knight steals another player's queen for you.", "기사는 다른 사람의 여왕을 데려와요.";
    DRAGON: "A dragon stops a knight. Play it at once, though it is not your turn.", "용은 기사를 막아요. 내 차례가 아니어도 바로 낼 수 있어요.";
    POTION: "A potion puts another player's queen back to sleep.", "물약은 다른 사람의 여왕을 다시 재워요.";
    BED: "Whoever played the potion picks an empty bed for her.", "물약을 낸 사람이 여왕을 재울 빈 침대를 골라요.";
    WAND: "A wand stops a potion. Blocking never uses up your turn.", "요술봉은 물약을 막아요. 용이나 요술봉으로 막아도 내 차례는 그대로 와요.";
    JESTER: "A jester turns up the top card. If it is a picture, keep it and play again.", "광대는 더미의 맨 위 카드를 뒤집어요. 그림 카드면 내가 갖고 한 번 더 해요.";
    COUNT: "If it is a number, count clockwise, with yourself as 1. Whoever you reach wakes a queen.", "숫자 카드면 나부터 시계 방향으로 그만큼 세어요. 걸린 사람이 여왕을 깨워요.";
    ROSE: "Wake Queen Rose, and you wake one more queen. Stealing her does not count.", "장미 여왕을 깨우면 한 명 더 깨워요. 기사로 데려올 때는 아니에요.";
    PETS: "Nobody may have both Cat and Dog. If you have one, you cannot steal the other.", "고양이 여왕과 강아지 여왕은 함께 가질 수 없어요. 기사로 데려와도 안 돼요.";
    QUARREL: "If you have one and wake the other, she goes back to sleep. Your card is still used up.", "둘 중 하나가 있는데 다른 하나를 깨우면, 그 여왕은 다시 자요. 낸 카드는 돌려받지 못해요.";
    STRAWBERRY: "With 16 queens, Strawberry joins in. Nobody can steal her or put her to sleep.", "여왕 16명으로 하면 딸기 여왕도 나와요. 아무도 데려가거나 재울 수 없어요.";
    ALL_AWAKE: "If all the queens wake before anyone wins, the most points win. A tie is a shared win.", "아무도 못 이겼는데 여왕이 모두 깨면, 점수가 가장 높은 사람이 이겨요. 똑같으면 함께 이겨요.";
}

pub fn lessons() -> Vec<Lesson> {
    let handling = handling_lessons(cast::card(King));
    [
        basics(),
        discards(),
        attacks(),
        jesters(),
        special_cases(),
        handling,
    ]
    .into_iter()
    .flatten()
    .collect()
}

fn lesson(caption: Text, picture: Vec<AnyView>) -> Lesson {
    Lesson { picture, caption }
}

fn cards(cards: &[Card]) -> AnyView {
    fan(cards.iter().copied().map(cast::card))
}

fn queens(queens: &[Queen]) -> AnyView {
    fan(queens.iter().copied().map(cast::queen))
}

fn goal(players: &'static str, enough: &[Queen], points: &'static str) -> Vec<AnyView> {
    vec![
        view! { <b class="lesson-players">{Lesson::sign("person")} {players}</b> }.into_any(),
        queens(enough),
        view! { <b class="lesson-points">{points}</b> }.into_any(),
        Lesson::art("trophy"),
    ]
}

fn basics() -> Vec<Lesson> {
    let (sign, art) = (Lesson::sign, Lesson::art);
    let court = [Cake, Moon, Ladybug, Pancake, Sunflower];
    vec![
        lesson(
            KING,
            vec![
                cards(&[King]),
                art("asleep"),
                sign("arrow"),
                queens(&[Heart]),
            ],
        ),
        lesson(GOAL_OF_FEW, goal("2-3", &court, "/ 50")),
        lesson(GOAL_OF_MANY, goal("4-5", &court[..4], "/ 40")),
        lesson(
            ONE_PLAY,
            vec![
                cards(&[King]),
                art("mark-yes"),
                cards(&[Knight, King]),
                art("mark-no"),
            ],
        ),
        lesson(
            REFILL,
            vec![
                art("place-back"),
                sign("arrow"),
                cards(&[Wand, Jester, Dragon, King, Two]),
            ],
        ),
    ]
}

fn discards() -> Vec<Lesson> {
    let sign = Lesson::sign;
    let card = |card| cards(&[card]);
    vec![
        lesson(
            DISCARD,
            vec![card(Four), card(Four), sign("arrow"), sign("bin")],
        ),
        lesson(
            SUM,
            vec![
                card(Two),
                sign("plus"),
                card(Three),
                sign("equals"),
                card(Five),
            ],
        ),
        lesson(
            LONG_SUM,
            vec![
                card(One),
                sign("plus"),
                card(Two),
                sign("plus"),
                card(Four),
                sign("equals"),
                card(Seven),
            ],
        ),
    ]
}

fn attacks() -> Vec<Lesson> {
    let (sign, art) = (Lesson::sign, Lesson::art);
    let attack = |card, outcome| vec![cards(&[card]), queens(&[Moon]), sign("arrow"), art(outcome)];
    let block = |card, defence| {
        vec![
            art("pudding"),
            cards(&[card]),
            art("mark-no"),
            sign("shield"),
            cards(&[defence]),
            art("kitty-cheer"),
        ]
    };
    vec![
        lesson(KNIGHT, attack(Knight, "kitty-cheer")),
        lesson(DRAGON, block(Knight, Dragon)),
        lesson(POTION, attack(Potion, "asleep")),
        lesson(
            BED,
            vec![
                cards(&[Potion]),
                art("mark-kitty"),
                sign("arrow"),
                art("asleep"),
                art("place-empty"),
                art("place-lit"),
                art("mark-hand"),
            ],
        ),
        lesson(WAND, block(Potion, Wand)),
    ]
}

fn jesters() -> Vec<Lesson> {
    let (sign, art) = (Lesson::sign, Lesson::art);
    vec![
        lesson(
            JESTER,
            vec![
                cards(&[Jester]),
                art("place-back"),
                sign("arrow"),
                cards(&[King]),
                art("mark-kitty"),
                sign("again"),
            ],
        ),
        lesson(
            COUNT,
            vec![
                cards(&[Jester, Two]),
                art("mark-kitty"),
                art("kitty"),
                art("mark-count-1"),
                art("pudding-cheer"),
                art("mark-count-2"),
                sign("arrow"),
                art("asleep"),
            ],
        ),
    ]
}

fn special_cases() -> Vec<Lesson> {
    let (sign, art) = (Lesson::sign, Lesson::art);
    vec![
        lesson(ROSE, vec![queens(&[Rose]), sign("plus"), art("asleep")]),
        lesson(PETS, vec![queens(&[Cat]), art("cross"), queens(&[Dog])]),
        lesson(
            QUARREL,
            vec![
                queens(&[Cat]),
                art("mark-kitty"),
                sign("plus"),
                queens(&[Dog]),
                art("mark-no"),
                sign("arrow"),
                art("asleep"),
            ],
        ),
        lesson(
            STRAWBERRY,
            vec![
                cards(&[Knight, Potion]),
                art("mark-no"),
                sign("shield"),
                queens(&[Strawberry]),
            ],
        ),
        lesson(
            ALL_AWAKE,
            vec![
                art("asleep"),
                art("mark-no"),
                sign("arrow"),
                queens(&[Moon, Pancake, Heart]),
                art("mark-yes"),
                art("trophy"),
            ],
        ),
    ]
}
