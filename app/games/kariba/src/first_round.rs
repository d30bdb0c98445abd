//! The guided first round.

use judge::Seat;
use judge::kariba::Deed;
use judge::turns::Event;
use kit::i18n::texts;
use play::first_round::Exercise;

texts! {
    PLAY: "Tap a card, and then its place at the water hole.", "카드를 누르고, 물웅덩이의 같은 동물을 눌러요.";
    CHASE: "Three of a kind chase a smaller number away. You get those cards!", "같은 동물이 셋이면 더 작은 동물을 쫓아내요. 그 카드는 내 거예요!";
    JOIN: "The animals that are already there count too.", "먼저 와 있는 친구도 함께 세어요.";
    MOUSE: "Little mice chase elephants!", "꼬마 생쥐가 코끼리를 쫓아내요!";
    LAST: "Play your last card. Whoever took the most wins!", "마지막 카드를 내요. 가장 많이 모으면 이겨요!";
}

pub const EXERCISES: &[Exercise<Event<Deed>>] = &[
    Exercise {
        scene: include_str!("../scenes/learn-play.json"),
        words: PLAY,
        moves: 1,
        is_goal: |event| matches!(event, Event::Did(Deed::Played { .. })),
    },
    Exercise {
        scene: include_str!("../scenes/learn-chase.json"),
        words: CHASE,
        moves: 1,
        is_goal: is_catch,
    },
    Exercise {
        scene: include_str!("../scenes/learn-join.json"),
        words: JOIN,
        moves: 1,
        is_goal: is_catch,
    },
    Exercise {
        scene: include_str!("../scenes/learn-mouse.json"),
        words: MOUSE,
        moves: 1,
        is_goal: is_catch,
    },
    Exercise {
        scene: include_str!("../scenes/learn-last.json"),
        words: LAST,
        moves: 1,
        is_goal: |event| *event == Event::Over,
    },
];

fn is_catch(event: &Event<Deed>) -> bool {
    matches!(event, Event::Did(Deed::Took { seat: Seat(1), .. }))
}
