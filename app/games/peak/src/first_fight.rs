//! The guided first fight: moments from it, each with one thing to learn.

use judge::peak::{Event, Good, Play};
use kit::i18n::{Text, texts};
use play::first_round::{Exercise, FirstRound};

use crate::screens::PeakScreens;

texts! {
    ATTACK: "A grumpy monster! Drag a pillow card onto it.", "심술 몬스터예요! 베개 카드를 몬스터에게 끌어다 놓아요.";
    SHIELD: "It is about to hit you. Slide a Shield card upward.", "몬스터가 때리려고 해요. 방패 카드를 위로 밀어요.";
    END_TURN: "No energy left. Tap the moon, and the monsters have their go.", "기운을 다 썼어요. 달을 누르면 몬스터 차례예요.";
    STAR: "One more hit turns it into a star!", "한 번만 더 때리면 별이 돼요!";
    REWARD: "You won! Choose a new card.", "이겼어요! 새 카드를 골라요.";
    PATH: "Choose the way up.", "올라갈 길을 골라요.";
    OVEN: "Put a spare card in the oven, and tap the moon. It comes back stronger!", "남은 카드를 오븐에 넣고 달을 눌러요. 더 세져서 돌아와요!";
    GIFT: "Your friend needs help. Drop a Shield on them.", "친구가 위험해요. 방패 카드를 친구에게 줘요.";
}

const fn exercise(
    words: Text,
    scene: &'static str,
    is_goal: fn(&Event) -> bool,
) -> Exercise<Event> {
    Exercise {
        scene,
        words,
        moves: 1,
        is_goal,
    }
}

fn played(event: &Event) -> Option<&Play> {
    match event {
        Event::Played(play) => Some(play),
        _ => None,
    }
}

impl FirstRound for PeakScreens {
    const EXERCISES: &[Exercise<Event>] = &[
        exercise(
            ATTACK,
            include_str!("../scenes/learn-attack.json"),
            |event| played(event).is_some_and(|play| play.is_attack),
        ),
        exercise(
            SHIELD,
            include_str!("../scenes/learn-shield.json"),
            |event| played(event).is_some_and(|play| !play.is_attack),
        ),
        exercise(
            END_TURN,
            include_str!("../scenes/learn-end.json"),
            |event| matches!(event, Event::EndedTurn(_)),
        ),
        exercise(STAR, include_str!("../scenes/learn-star.json"), |event| {
            matches!(event, Event::FightWon(_))
        }),
        exercise(
            REWARD,
            include_str!("../scenes/learn-reward.json"),
            |event| matches!(event, Event::Took(_, Good::Card(_))),
        ),
        exercise(PATH, include_str!("../scenes/learn-path.json"), |event| {
            matches!(event, Event::Entered(_))
        }),
        Exercise {
            scene: include_str!("../scenes/learn-oven.json"),
            words: OVEN,
            moves: 2,
            is_goal: |event| matches!(event, Event::RoundBegan { .. }),
        },
        exercise(GIFT, include_str!("../scenes/learn-gift.json"), |event| {
            played(event).is_some_and(|play| play.friend.is_some())
        }),
    ];
}
