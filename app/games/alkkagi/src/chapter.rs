//! Alkkagi in the record book.

use judge::alkkagi::{
    Alkkagi, Event, KNOCKED_OFF, OWN_LOST, SCORING_SHOTS, SEATS, SHOTS, Stage, View, numbers,
};
use judge::{Millis, Seat};
use kit::i18n::{Text, texts};
use leptos::prelude::*;
use play::Names;
use play::book::{Chapter, Figure, Highlight, StickerLabel, Story, StorySource};

use super::cards::print;
use super::text;

texts! {
    KNOCKED: "Knocked off", "떨어뜨린 알";
    SCORING: "Scoring shots", "잘 쏜 비율";
    OWN: "Own stones lost", "실수로 떨어진 알";
    KNOCKED_OFF_SOME: "{0} knocked off {1}.", "{0:이/가} 알 {1}개를 떨어뜨렸어요.";
    TRADED: "{0} knocked off {1} and lost {2}.", "{0:이/가} 알 {1}개를 떨어뜨리고 {2}개를 잃었어요.";
    PLAYED: "{0} played {1}.", "{0:이/가} {1} 카드를 썼어요.";
}

/// A moment's replay begins this long before it, and a card is on show for this long.
const RUN_UP: Millis = 500;
const CARD_SHOWN: Millis = 1_500;

const STICKERS: &[StickerLabel] = &[
    StickerLabel {
        id: "knock",
        name: Text::new("Off you go!", "딱!"),
        how: Text::new("Knock a stone off", "상대 알을 떨어뜨려요"),
    },
    StickerLabel {
        id: "card",
        name: Text::new("Secret trick", "비밀 무기"),
        how: Text::new("Play a card", "카드를 써요"),
    },
    StickerLabel {
        id: "together",
        name: Text::new("Down we go", "같이 떨어졌네"),
        how: Text::new(
            "Lose a stone as you knock one off",
            "내 알과 상대 알이 같이 떨어져요",
        ),
    },
    StickerLabel {
        id: "long-shot",
        name: Text::new("Long shot", "멀리서 명중"),
        how: Text::new(
            "Knock a stone off from half a board away",
            "판의 절반보다 멀리 있는 알을 떨어뜨려요",
        ),
    },
    StickerLabel {
        id: "double",
        name: Text::new("Two in one", "한 번에 둘"),
        how: Text::new(
            "Knock 2 stones off with one shot",
            "한 번에 2개를 떨어뜨려요",
        ),
    },
    StickerLabel {
        id: "last-stone",
        name: Text::new("Last one standing", "마지막 한 알"),
        how: Text::new(
            "Knock them all off with one stone left",
            "내 마지막 한 알로 이겨요",
        ),
    },
    StickerLabel {
        id: "fortress",
        name: Text::new("Castle", "튼튼한 성"),
        how: Text::new(
            "Knock them all off and keep 5 stones",
            "내 알 5개를 지키고 이겨요",
        ),
    },
    StickerLabel {
        id: "triple",
        name: Text::new("Three in one", "한 번에 셋"),
        how: Text::new(
            "Knock 3 stones off with one shot",
            "한 번에 3개를 떨어뜨려요",
        ),
    },
];

pub static CHAPTER: Chapter = Chapter {
    score: text::STONES_LEFT,
    figures: &[
        Figure {
            label: KNOCKED,
            read: |tally| Some(tally.count(KNOCKED_OFF).to_string()),
        },
        Figure {
            label: SCORING,
            read: |tally| {
                let [scoring, shots] =
                    [SCORING_SHOTS, SHOTS].map(|key| f64::from(tally.count(key)));
                (shots > 0.0).then(|| format!("{:.0}%", 100.0 * scoring / shots))
            },
        },
        Figure {
            label: OWN,
            read: |tally| Some(tally.count(OWN_LOST).to_string()),
        },
    ],
    trend: None,
    stickers: STICKERS,
    story,
    functions: &[],
};

fn story(source: &StorySource) -> Option<AnyView> {
    let story = Story::<Alkkagi>::read(source)?;
    let (mut highlights, mut shot_at) = (Vec::new(), 0);
    let scores = story.walk(stones_left, |time, event| {
        if let Event::Shot(_) = event {
            shot_at = time;
        }
        highlights.extend(highlight(event, shot_at, time, story.names));
    })?;
    Some(story.tell(text::STONES_LEFT, scores, highlights))
}

fn stones_left(view: &View) -> Vec<(Seat, u32)> {
    let left = |seat| match view.stage {
        Stage::Toss | Stage::Placing => numbers::STONES,
        _ => view.board.stones_of(seat).count(),
    };
    let score = |seat| (seat, u32::try_from(left(seat)).unwrap_or(0));
    SEATS.map(score).into()
}

fn highlight(event: Event, shot_at: Millis, now: Millis, names: Names) -> Option<Highlight> {
    let (from, until, words) = match event {
        Event::Played(seat, card) => {
            let words = PLAYED.with(&[&names.of(seat), &print(card).name.get()]);
            (now, now + CARD_SHOWN, words)
        }
        Event::Rested {
            shooter,
            theirs: theirs @ 1..,
            own,
        } => {
            let words = match own {
                0 => KNOCKED_OFF_SOME.with(&[&names.of(shooter), &theirs]),
                _ => TRADED.with(&[&names.of(shooter), &theirs, &own]),
            };
            (shot_at, now, words)
        }
        _ => return None,
    };
    Some(Highlight {
        moment: (from.saturating_sub(RUN_UP), until),
        words,
    })
}
