//! The guided first round.

use judge::Seat;
use judge::halli::Event;
use kit::i18n::texts;
use play::first_round::Exercise;

texts! {
    FLIP: "On your turn, slide a card forward.", "내 차례에 카드를 앞으로 쓱 밀어요.";
    FIVE: "Five of one friend! Hit the bell.", "같은 친구가 다섯이에요! 종을 쳐요.";
    SUM: "Two and three make five. Hit the bell!", "둘하고 셋을 더하면 다섯! 종을 쳐요.";
    MIXED: "Different friends do not add up. Flip the next card.", "다른 친구끼리는 더하지 않아요. 다음 카드를 뒤집어요.";
    SIX: "Six is too many. Flip the next card.", "여섯은 너무 많아요. 다음 카드를 뒤집어요.";
    LOOK: "Look at every card. Can you find the five?", "카드를 모두 살펴봐요. 다섯을 찾았나요?";
}

pub const EXERCISES: &[Exercise<Event>] = &[
    Exercise {
        scene: include_str!("../scenes/learn-flip.json"),
        words: FLIP,
        moves: 1,
        is_goal: is_flip,
    },
    Exercise {
        scene: include_str!("../scenes/learn-five.json"),
        words: FIVE,
        moves: 1,
        is_goal: is_right_ring,
    },
    Exercise {
        scene: include_str!("../scenes/learn-sum.json"),
        words: SUM,
        moves: 1,
        is_goal: is_right_ring,
    },
    Exercise {
        scene: include_str!("../scenes/learn-mixed.json"),
        words: MIXED,
        moves: 1,
        is_goal: is_flip,
    },
    Exercise {
        scene: include_str!("../scenes/learn-six.json"),
        words: SIX,
        moves: 1,
        is_goal: is_flip,
    },
    Exercise {
        scene: include_str!("../scenes/learn-look.json"),
        words: LOOK,
        moves: 1,
        is_goal: is_right_ring,
    },
];

fn is_flip(event: &Event) -> bool {
    *event == Event::Landed(Seat(1))
}

fn is_right_ring(event: &Event) -> bool {
    matches!(event, Event::Judged(verdict) if verdict.is_right && verdict.ringer == Seat(1))
}
