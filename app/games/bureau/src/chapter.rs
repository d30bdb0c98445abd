//! Nothing to Report in the record book.

use judge::Millis;
use judge::bureau::{Bureau, CHAINS, COUNCILS, ENDINGS, Ending, Event, Gauge, SEAT, View};
use judge::stickers::Stickers;
use kit::i18n::{Text, texts};
use leptos::prelude::*;
use play::book::{Chapter, Figure, Highlight, StickerLabel, Story, StorySource};

use crate::table::memo::{CHAIN, NEW_STORY};
use crate::{chronicle, words};

texts! {
    PAPERS: "Papers", "결재한 서류";
    COUNCILS_SURVIVED: "Councils", "넘긴 위원회";
    TROUBLE: "Resistance, Entropy and Panic together", "내부 저항, 엔트로피, 대중 공황을 더한 값";
    CHAIN_REACTIONS: "Chains", "연쇄 반응";
    ENDING: "Endings", "결말";
}

/// A moment's replay begins this long before it, which is time to read the paper.
const RUN_UP: Millis = 3_000;

const fn sticker(id: &'static str, name: Text, how: Text) -> StickerLabel {
    StickerLabel { id, name, how }
}

const STICKERS: &[StickerLabel] = &[
    sticker(
        "council",
        Text::new("Still employed", "아직 국장"),
        Text::new("Survive a council", "위원회에서 살아남아요"),
    ),
    sticker(
        "story",
        Text::new("The plot thickens", "수상한 밤"),
        Text::new(
            "Collect 3 story tags in a run",
            "한 판에 이야기 3가지를 모아요",
        ),
    ),
    sticker(
        "deputy",
        Text::new("All my fault", "전부 제 탓입니다"),
        Text::new("Let your Deputy take the blame", "부국장이 대신 책임져요"),
    ),
    sticker(
        "up",
        Text::new("Because I say so", "국장 직권"),
        Text::new("Swipe a paper up", "서류를 위로 밀어요"),
    ),
    sticker(
        "chain",
        Text::new("Chain reaction", "연쇄 반응"),
        Text::new(
            "Fire 2 assets with one swipe",
            "한 번에 자산 2개를 움직여요",
        ),
    ),
    sticker(
        "scoop",
        Text::new("Scoop", "특종"),
        Text::new("Follow a News story to its end", "뉴스를 끝까지 따라가요"),
    ),
    sticker(
        "close-call",
        Text::new("By a whisker", "한 표 차이"),
        Text::new("Survive with 6 votes against", "반대 6표로 살아남아요"),
    ),
    sticker(
        "unanimous",
        Text::new("Unanimous", "만장일치"),
        Text::new(
            "Get every vote in week 3 or 4",
            "3주차나 4주차에 모든 표를 얻어요",
        ),
    ),
];

pub static CHAPTER: Chapter = Chapter {
    score: PAPERS,
    figures: &[
        Figure {
            label: ENDING,
            read: |tally| {
                let is_found = |ending: &Ending| {
                    let mut numbers = tally.values(ENDINGS);
                    numbers.any(|number| number == u32::from(ending.number()))
                };
                match Ending::ALL.into_iter().filter(is_found).collect::<Vec<_>>()[..] {
                    [] => None,
                    [only] => Some(words::ending(only, "name")),
                    ref found => Some(format!("{}/{}", found.len(), Ending::ALL.len())),
                }
            },
        },
        Figure {
            label: COUNCILS_SURVIVED,
            read: |tally| Some(tally.count(COUNCILS).to_string()),
        },
        Figure {
            label: CHAIN_REACTIONS,
            read: |tally| Some(tally.count(CHAINS).to_string()),
        },
    ],
    trend: None,
    stickers: STICKERS,
    story,
    functions: &[],
};

fn story(source: &StorySource) -> Option<AnyView> {
    let (story, mut highlights) = (Story::<Bureau>::read(source)?, Vec::new());
    let end = story.record.end;
    let trouble = |view: &View| {
        let gauges = Gauge::FATAL.map(|gauge| u32::from(view.office.gauges[gauge].unsigned_abs()));
        vec![(SEAT, gauges.iter().sum())]
    };
    let scores = story.walk(trouble, |time, event| {
        let moment = (
            time.saturating_sub(RUN_UP),
            end.min(time + Bureau::showing_time(&event)),
        );
        highlights.extend(highlight(&event).map(|words| Highlight { moment, words }));
    })?;
    Some(story.tell(TROUBLE, scores, highlights))
}

fn highlight(event: &Event) -> Option<String> {
    match event {
        Event::Decided(turn) => match turn.story {
            _ if turn.blamed.is_some() => Some(chronicle::BLAMED.get()),
            Some((story, 1)) => Some(NEW_STORY.with(&[&words::story(story, "name")])),
            _ => turn.is_chain_reaction().then(|| CHAIN.get()),
        },
        Event::Voted(_) | Event::Ended(_) => Some(chronicle::tell(event)),
        _ => None,
    }
}
