//! Pillow Peak in the record book.

use judge::Millis;
use judge::peak::{COSY, DAILY, Event, Good, HEROES, Hero, Peak, REPEATS, Rank, Run, STARS, STEP};
use judge::stickers::Stickers;
use kit::i18n::{Text, texts};
use leptos::prelude::*;
use play::book::{Chapter, Figure, Highlight, StickerLabel, Story, StorySource};

use crate::{describe, front, map, result, words};

texts! {
    HERO: "Hero", "함께한 친구";
    MARKS: "Marks", "표시";
    HEARTS: "Hearts", "하트";
    ELITE_BEATEN: "A tough monster turned into a star", "힘센 몬스터를 이겼어요";
    BOSS_BEATEN: "The boss turned into a star", "대장을 이겼어요";
    FOUND: "Found {0}", "{0:을/를} 얻었어요";
}

/// A moment's replay begins this long before it.
const RUN_UP: Millis = 4_000;

const fn sticker(
    id: &'static str,
    name: (&'static str, &'static str),
    how: (&'static str, &'static str),
) -> StickerLabel {
    StickerLabel {
        id,
        name: Text::new(name.0, name.1),
        how: Text::new(how.0, how.1),
    }
}

const STICKERS: &[StickerLabel] = &[
    sticker(
        "star",
        ("Twinkle", "반짝반짝"),
        ("Win a fight", "싸움에서 이겨요"),
    ),
    sticker(
        "upgrade",
        ("Super card", "반짝 카드"),
        ("Make a card better", "카드를 키워요"),
    ),
    sticker(
        "shopper",
        ("Shopper", "단골손님"),
        ("Buy something in a shop", "가게에서 물건을 사요"),
    ),
    sticker(
        "blocked",
        ("Blocked!", "막았다!"),
        ("Block a whole hit with Shield", "방패로 공격을 다 막아요"),
    ),
    sticker(
        "elite",
        ("Not so tough", "하나도 안 무서워"),
        ("Beat a tough monster", "힘센 몬스터를 이겨요"),
    ),
    sticker(
        "big-hit",
        ("Kapow!", "왕베개"),
        (
            "Take 15 monster hearts with one card",
            "카드 한 장으로 몬스터 하트를 15개 줄여요",
        ),
    ),
    sticker(
        "untouched",
        ("Not a scratch", "털끝 하나 안 다쳤어"),
        (
            "Beat a boss and lose no hearts",
            "하트를 잃지 않고 대장을 이겨요",
        ),
    ),
    sticker(
        "summit",
        ("The summit", "베개산 꼭대기"),
        ("Climb all the way to the top", "꼭대기까지 올라가요"),
    ),
];

pub static CHAPTER: Chapter = Chapter {
    score: result::SCORE,
    figures: &[
        Figure {
            label: HERO,
            read: |tally| {
                let was_played =
                    |&hero: &Hero| tally.values(HEROES).any(|place| place == hero as u32);
                let heroes = Hero::ALL.into_iter().filter(was_played);
                listed(heroes.map(describe::hero_name))
            },
        },
        Figure {
            label: result::STARS,
            read: |tally| Some(tally.count(STARS).to_string()),
        },
        Figure {
            label: MARKS,
            read: |tally| {
                let hardest = tally.values(STEP).max().filter(|&step| step > 0);
                let marks = [
                    tally.values(DAILY).next().map(|_| front::DAILY.get()),
                    hardest.map(|step| front::STEP.with(&[&step])),
                    (tally.count(COSY) > 0).then(|| map::COSY.get()),
                    (tally.count(REPEATS) > 0).then(|| result::REPEAT.get()),
                ];
                listed(marks.into_iter().flatten())
            },
        },
    ],
    trend: None,
    stickers: STICKERS,
    story,
    functions: &[],
};

fn listed(items: impl Iterator<Item = String>) -> Option<String> {
    Some(items.collect::<Vec<_>>().join(", ")).filter(|list| !list.is_empty())
}

fn story(source: &StorySource) -> Option<AnyView> {
    let (story, mut highlights) = (Story::<Peak>::read(source)?, Vec::new());
    let end = story.record.end;
    let hearts = |run: &Run| {
        let members = run.party.iter();
        members
            .map(|member| (member.seat, run.hearts(member).into()))
            .collect()
    };
    let scores = story.walk(hearts, |time, event| {
        let moment = (
            time.saturating_sub(RUN_UP),
            end.min(time + Peak::showing_time(&event)),
        );
        highlights.extend(highlight(&event).map(|words| Highlight { moment, words }));
    })?;
    Some(story.tell(HEARTS, scores, highlights))
}

fn highlight(event: &Event) -> Option<String> {
    match event {
        Event::FightWon(Rank::Elite) => Some(ELITE_BEATEN.get()),
        Event::FightWon(Rank::Boss) => Some(BOSS_BEATEN.get()),
        Event::FightLost => Some(result::LOST.get()),
        Event::Took(_, Good::Relic(relic)) => {
            Some(FOUND.with(&[&words::find("relics", relic.name())]))
        }
        _ => None,
    }
}
