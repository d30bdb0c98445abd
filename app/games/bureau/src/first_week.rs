//! The guided first week: moments from one run, each with one thing to learn.

use judge::bureau::{Event, Handling};
use kit::i18n::{Text, texts};
use play::first_round::{Exercise, FirstRound};

use crate::screens::BureauScreens;

texts! {
    SWIPE: "You are the new Director. Read the paper, and slide it to one side to answer.", "새 국장님, 서류를 읽고 옆으로 밀어서 결재해요.";
    CHAIN: "When you gain a token, your assets can earn you extra.", "토큰을 얻으면 선반의 자산이 토큰을 더 얹어 줘요.";
    ASSET: "An asset can get rid of a bad paper. Tap it, and use it.", "곤란한 서류는 자산으로 치워요. 자산을 누르고 써 봐요.";
    CRISIS: "A Crisis raises a gauge either way. Never let one of the first three reach 5.", "위기는 어느 쪽이든 게이지를 올려요. 앞의 셋은 5가 되면 끝이에요.";
    VOTE: "Every week ends in a vote. Seven against, and you are out.", "주말마다 표결이 있어요. 반대가 7표면 쫓겨나요.";
    BILL: "You survived! Now choose a bill.", "살아남았어요! 이제 안건을 골라요.";
    STAIN: "High gauges leave stained papers, which return every week. Last four weeks to win!", "높은 게이지는 매주 돌아오는 오염 서류를 남겨요. 4주를 버티면 이겨요!";
}

const fn exercise(
    scene: &'static str,
    words: Text,
    is_goal: fn(&Event) -> bool,
) -> Exercise<Event> {
    Exercise {
        scene,
        words,
        moves: 1,
        is_goal,
    }
}

fn is_decision(event: &Event) -> bool {
    matches!(event, Event::Decided(_))
}

impl FirstRound for BureauScreens {
    const EXERCISES: &[Exercise<Event>] = &[
        exercise(
            include_str!("../scenes/learn-swipe.json"),
            SWIPE,
            is_decision,
        ),
        exercise(
            include_str!("../scenes/learn-chain.json"),
            CHAIN,
            |event| matches!(event, Event::Decided(turn) if !turn.fired.is_empty()),
        ),
        exercise(
            include_str!("../scenes/learn-asset.json"),
            ASSET,
            |event| matches!(event, Event::Decided(turn) if matches!(turn.handling, Handling::Used(_))),
        ),
        exercise(
            include_str!("../scenes/learn-crisis.json"),
            CRISIS,
            is_decision,
        ),
        Exercise {
            // A curious director may bribe and audit first.
            moves: 3,
            ..exercise(include_str!("../scenes/learn-vote.json"), VOTE, |event| {
                matches!(event, Event::Voted(_))
            })
        },
        exercise(include_str!("../scenes/learn-bill.json"), BILL, |event| {
            matches!(event, Event::Closed(_))
        }),
        exercise(
            include_str!("../scenes/learn-stain.json"),
            STAIN,
            is_decision,
        ),
    ];
}
