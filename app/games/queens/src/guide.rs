use cards::fan;
use judge::queens::Card::{self, Dragon, Five, Jester, King, Knight, Potion, Three, Two, Wand};
use judge::queens::Queen::{self, Cake, Cat, Dog, Heart, Moon, Peacock, Rose, Sunflower};
use kit::i18n::texts;
use play::Lesson;

use super::cast;

texts! {
    KING: "A king wakes a sleeping queen.", "왕은 잠든 여왕을 깨워요.";
    KNIGHT: "A knight steals a queen, unless a dragon stops him.", "기사는 남의 여왕을 데려와요. 용이 막을 수 있어요.";
    POTION: "A potion puts a queen to sleep, unless a wand stops it.", "물약은 남의 여왕을 재워요. 요술봉이 막을 수 있어요.";
    JESTER: "A jester turns up a card. A number counts out who wakes a queen.", "광대는 카드를 뒤집어요. 숫자만큼 세어서 걸린 사람이 여왕을 깨워요.";
    DISCARD: "For new cards, discard one card, a pair, or a sum.", "한 장, 같은 수 두 장, 덧셈이 되는 카드를 버리고 새로 받아요.";
    ROSE: "Queen Rose wakes one more queen.", "장미 여왕을 깨우면 한 명 더 깨워요.";
    PETS: "Cat and Dog will not live together.", "고양이와 강아지 여왕은 함께 가질 수 없어요.";
    WIN: "5 queens or 50 points win. With four or five players, 4 or 40.", "여왕 5명이나 50점이면 이겨요. 네 명 이상이면 4명이나 40점!";
}

pub fn lessons() -> Vec<Lesson> {
    let cards = |cards: &[Card]| fan(cards.iter().copied().map(cast::card));
    let queens = |queens: &[Queen]| fan(queens.iter().copied().map(cast::queen));
    let (sign, art) = (Lesson::sign, Lesson::art);
    let lessons = [
        (
            KING,
            vec![
                cards(&[King]),
                sign("arrow"),
                art("asleep"),
                queens(&[Heart]),
            ],
        ),
        (
            KNIGHT,
            vec![
                cards(&[Knight]),
                sign("arrow"),
                queens(&[Moon]),
                sign("shield"),
                cards(&[Dragon]),
            ],
        ),
        (
            POTION,
            vec![
                cards(&[Potion]),
                sign("arrow"),
                art("asleep"),
                sign("shield"),
                cards(&[Wand]),
            ],
        ),
        (
            JESTER,
            vec![
                cards(&[Jester]),
                cards(&[Two]),
                sign("arrow"),
                art("asleep"),
            ],
        ),
        (
            DISCARD,
            vec![
                cards(&[Two]),
                sign("plus"),
                cards(&[Three]),
                sign("equals"),
                cards(&[Five]),
            ],
        ),
        (ROSE, vec![queens(&[Rose]), sign("plus"), art("asleep")]),
        (PETS, vec![queens(&[Cat]), art("cross"), queens(&[Dog])]),
        (
            WIN,
            vec![
                queens(&[Cake, Moon, Sunflower, Peacock, Heart]),
                art("trophy"),
            ],
        ),
    ];
    lessons
        .map(|(caption, picture)| Lesson { picture, caption })
        .into()
}
