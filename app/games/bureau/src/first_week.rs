//! The guided first week: moments from one run, each with one thing to learn.

use judge::bureau::Event;
use kit::i18n::{Text, texts};
use play::first_round::{Exercise, FirstRound};

use crate::screens::BureauScreens;

texts! {
    SWIPE: "You are the new Director. Read the paper, and slide it like the hand to answer.", "새 국장님, 서류를 읽고 손을 따라 밀어서 결재해요.";
    CHAIN: "Keep Budget, Staff and Intel out of debt. Gain one, and your assets earn you extra.", "예산, 인력, 정보는 0 아래가 빚이에요. 하나를 얻으면 자산이 더 얹어 줘요.";
    ASSET: "An asset can get rid of a bad paper. Tap it, and use it.", "곤란한 서류는 자산으로 치워요. 자산을 누르고 써 봐요.";
    CRISIS: "A Crisis raises a gauge either way. Never let one of the first three reach 5.", "위기는 어느 쪽이든 게이지를 올려요. 앞의 셋은 5가 되면 끝이에요.";
    UP: "The Pen sends a paper up, for the best of both answers. But Risk rises.", "만년필은 서류를 위로 올려 양쪽의 좋은 점만 줘요. 대신 위험 수용이 올라요.";
    COOK: "The council hates Risk. Cook the books to lower it before they vote.", "위원회는 위험 수용을 싫어해요. 표결 전에 장부를 조작해서 낮춰요.";
    VOTE: "Every week ends in a vote. Seven against, and you are out.", "주말마다 표결이 있어요. 반대가 7표면 쫓겨나요.";
    BILL: "You survived! Now choose a bill.", "살아남았어요! 이제 안건을 골라요.";
    STAIN: "High gauges leave stained papers, which return every week. Last four weeks to win!", "높은 게이지는 매주 돌아오는 오염 서류를 남겨요. 4주를 버티면 이겨요!";
}

/// The table takes no move but the one that the hand shows, so whatever happens is the goal.
const fn exercise(words: Text, scene: &'static str) -> Exercise<Event> {
    Exercise {
        scene,
        words,
        moves: 1,
        is_goal: |_| true,
    }
}

impl FirstRound for BureauScreens {
    const EXERCISES: &[Exercise<Event>] = &[
        exercise(SWIPE, include_str!("../scenes/learn-swipe.json")),
        exercise(CHAIN, include_str!("../scenes/learn-chain.json")),
        exercise(ASSET, include_str!("../scenes/learn-asset.json")),
        exercise(CRISIS, include_str!("../scenes/learn-crisis.json")),
        exercise(UP, include_str!("../scenes/learn-up.json")),
        exercise(COOK, include_str!("../scenes/learn-cook.json")),
        exercise(VOTE, include_str!("../scenes/learn-vote.json")),
        exercise(BILL, include_str!("../scenes/learn-bill.json")),
        exercise(STAIN, include_str!("../scenes/learn-stain.json")),
    ];
}
