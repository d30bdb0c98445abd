//! The guided first round.

use judge::Seat;
use judge::alkkagi::Event;
use kit::i18n::texts;
use play::first_round::Exercise;

texts! {
    SHOOT: "Shoot your stone as the hand does.", "손을 따라서 내 알을 쏴요.";
    KNOCK: "Knock one of their stones off the board!", "상대 알을 맞혀서 판 밖으로 떨어뜨려요!";
    TWO: "A good shot can knock off two at once.", "잘 쏘면 한 번에 두 개도 떨어져요.";
    LAST: "Knock off their last stone, and you win!", "마지막 알을 떨어뜨리면 이겨요!";
}

pub const EXERCISES: &[Exercise<Event>] = &[
    Exercise {
        scene: include_str!("../scenes/learn-shoot.json"),
        words: SHOOT,
        moves: 1,
        is_goal: |event| matches!(event, Event::Rested { .. }),
    },
    Exercise {
        scene: include_str!("../scenes/learn-knock.json"),
        words: KNOCK,
        moves: 1,
        is_goal: |&event| is_knock(event),
    },
    Exercise {
        scene: include_str!("../scenes/learn-two.json"),
        words: TWO,
        moves: 1,
        is_goal: |&event| is_knock(event),
    },
    Exercise {
        scene: include_str!("../scenes/learn-last.json"),
        words: LAST,
        moves: 1,
        is_goal: |&event| is_knock(event),
    },
];

fn is_knock(event: Event) -> bool {
    matches!(
        event,
        Event::Rested {
            shooter: Seat(1),
            theirs: 1..,
            ..
        }
    )
}
