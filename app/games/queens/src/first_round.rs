//! The guided first round.

use judge::Seat;
use judge::queens::{Attack, Deed};
use judge::turns::Event;
use kit::i18n::texts;
use play::first_round::Exercise;

texts! {
    KING: "A king wakes a queen. Tap the king, and then a bed.", "왕은 여왕을 깨워요. 왕을 누르고, 침대를 눌러요.";
    PAIR: "Throw away two of the same number, and get two new cards.", "같은 숫자 두 장을 버리면 새 카드를 두 장 받아요.";
    KNIGHT: "A knight brings you someone else's queen.", "기사는 남의 여왕을 데려와요.";
    DRAGON: "A knight is coming! Your dragon can stop him.", "기사가 와요! 용으로 막아요.";
    POTION: "A potion puts someone else's queen to sleep.", "물약은 남의 여왕을 재워요.";
    LAST: "One more queen, and you win!", "여왕을 한 명만 더 깨우면 이겨요!";
}

pub const EXERCISES: &[Exercise<Event<Deed>>] = &[
    Exercise {
        scene: include_str!("../scenes/learn-king.json"),
        words: KING,
        moves: 1,
        is_goal: |event| matches!(event, Event::Did(Deed::Woke { seat: Seat(1), .. })),
    },
    Exercise {
        scene: include_str!("../scenes/learn-pair.json"),
        words: PAIR,
        moves: 1,
        is_goal: |event| {
            matches!(
                event,
                Event::Did(Deed::Drew {
                    seat: Seat(1),
                    count: 2..
                })
            )
        },
    },
    Exercise {
        scene: include_str!("../scenes/learn-knight.json"),
        words: KNIGHT,
        moves: 1,
        is_goal: |event| {
            matches!(
                event,
                Event::Did(Deed::Stole(Attack {
                    attacker: Seat(1),
                    ..
                }))
            )
        },
    },
    Exercise {
        scene: include_str!("../scenes/learn-dragon.json"),
        words: DRAGON,
        moves: 1,
        is_goal: |event| matches!(event, Event::Did(Deed::Defended(_))),
    },
    Exercise {
        scene: include_str!("../scenes/learn-potion.json"),
        words: POTION,
        moves: 2,
        is_goal: |event| matches!(event, Event::Did(Deed::Slept(..))),
    },
    Exercise {
        scene: include_str!("../scenes/learn-last.json"),
        words: LAST,
        moves: 1,
        is_goal: |event| *event == Event::Over,
    },
];
