//! Halli Galli in the record book.

use judge::halli::{Event, Halli, REACTION_MS, RIGHT_RINGS, Verdict, View, WRONG_RINGS, timing};
use judge::{Game, Millis, Seat};
use kit::i18n::{Text, t, texts};
use kit::ui::{Icon, erased, minutes_and_seconds, seconds};
use leptos::prelude::*;
use play::Names;
use play::book::{
    Chapter, Figure, Progress, StickerLabel, Story, StorySource, Trend, Who, one_page,
};
use play::replay::Moment;
use store::Tally;

use super::card::Sums;
use super::decks;
use super::replay::{RIGHT, WRONG, margin};
use super::result::{ACCURACY, CARDS, FASTEST, percent};
use super::text::TYPICAL;

texts! {
    REACTION: "Time to ring, in seconds", "종을 치기까지 걸린 시간 (초)";
    CARDS_HELD: "Cards held", "가진 카드 수";
    RINGS: "Every ring", "종 친 순간들";
    NO_RINGS: "Nobody rang in this game.", "이 판에는 아무도 종을 치지 않았어요.";
    RINGS_NOTE:
        "Everyone who touched the bell within 0.2 s of the first is listed.",
        "맨 먼저 친 사람과 0.2초 안에 따라 친 사람이 모두 나와요.";
    HEAD_START_NOTE:
        "This game had head starts. A margin includes the time by which that seat was slowed.",
        "실력 차를 줄인 판이에요. 시간 차이에는 종을 늦춘 시간도 들어 있어요.";
    SLOWED: "(slowed {0} ms)", "({0}ms 늦춤)";
    WATCH: "Watch the ring at {0}", "{0} 장면 다시 보기";
}

/// How long before its verdict a ring's replay begins, beyond the ringer's own time.
const RUN_UP_MS: Millis = 1_200;

/// How long after it the replay stops: before any cards have flown.
const LINGER_MS: Millis = 350;

const STICKERS: &[StickerLabel] = &[
    StickerLabel {
        id: "ring",
        name: Text::new("Ding!", "땡!"),
        how: Text::new("Ring the bell on a five", "다섯일 때 종을 쳐요"),
    },
    StickerLabel {
        id: "sum",
        name: Text::new("Add it up", "더해서 다섯"),
        how: Text::new(
            "Ring when cards add up to five",
            "여러 장을 더해 다섯일 때 종을 쳐요",
        ),
    },
    StickerLabel {
        id: "big-pile",
        name: Text::new("Heap of cards", "카드가 수북"),
        how: Text::new("Take 10 cards with one ring", "한 번에 10장을 가져와요"),
    },
    StickerLabel {
        id: "friends",
        name: Text::new("All my friends", "친구들 모여라"),
        how: Text::new(
            "Ring for four different friends in a game",
            "한 판에 네 친구의 다섯을 모두 찾아요",
        ),
    },
    StickerLabel {
        id: "comeback",
        name: Text::new("Back again", "다시 살아났다!"),
        how: Text::new(
            "Ring right with 3 cards or fewer left",
            "카드가 3장이나 그보다 적을 때 다섯을 찾아요",
        ),
    },
    StickerLabel {
        id: "quick",
        name: Text::new("Quick paws", "재빠른 손"),
        how: Text::new("Ring in under a second", "1초 안에 종을 쳐요"),
    },
    StickerLabel {
        id: "flawless",
        name: Text::new("Ten out of ten", "백발백중"),
        how: Text::new(
            "Ring right 10 times before any mistake",
            "한 번도 안 틀리고 10번 맞혀요",
        ),
    },
    StickerLabel {
        id: "lightning",
        name: Text::new("Lightning", "번개 손"),
        how: Text::new("Ring in under half a second", "0.5초 안에 종을 쳐요"),
    },
];

pub static CHAPTER: Chapter = Chapter {
    score: CARDS,
    figures: &[
        Figure {
            label: ACCURACY,
            read: |tally| percent(tally.count(RIGHT_RINGS), tally.count(WRONG_RINGS)),
        },
        Figure {
            label: TYPICAL,
            read: |tally| reaction(tally, Tally::median),
        },
        Figure {
            label: FASTEST,
            read: |tally| reaction(tally, Tally::best),
        },
    ],
    trend: Some(Trend {
        label: REACTION,
        histogram: REACTION_MS,
    }),
    stickers: STICKERS,
    story,
    functions: decks::FUNCTIONS,
};

fn reaction(tally: &Tally, read: fn(&Tally, &str) -> Option<u32>) -> Option<String> {
    read(tally, REACTION_MS).map(seconds)
}

/// Each ring, from before its five showed until its verdict does.
fn moments(rings: &[(Millis, Verdict)]) -> Vec<Moment> {
    let mut last_verdict_ended = 0;
    let moment = |(time, verdict): &(Millis, Verdict)| {
        let reaction = verdict.race.first().and_then(|entry| entry.reaction);
        let run_up = RUN_UP_MS + reaction.unwrap_or(0).min(3 * RUN_UP_MS);
        // Or it would open on the winner of the ring before.
        let from = time.saturating_sub(run_up).max(last_verdict_ended);
        last_verdict_ended = time + timing::VERDICT;
        (from, time + LINGER_MS)
    };
    rings.iter().map(moment).collect()
}

fn cards_held(view: &View) -> Vec<(Seat, u32)> {
    let cards = |down: usize, up| u32::try_from(down + up).unwrap_or(u32::MAX);
    let seats = view.seats.iter();
    seats
        .map(|held| (held.seat, cards(held.down, held.up)))
        .collect()
}

fn story(source: &StorySource) -> Option<AnyView> {
    let story = Story::<Halli>::read(source)?;
    let (names, config, mut rings) = (story.names, story.record.config, Vec::new());
    let holdings = story.walk(cards_held, |time, event| {
        if let Event::Judged(verdict) = event {
            rings.push((time, verdict));
        }
    })?;
    let (delays, has_head_starts) = (config.delays, Halli::gives_head_starts(&config));
    let note = match (rings.is_empty(), has_head_starts) {
        (true, _) => NO_RINGS,
        (false, true) => HEAD_START_NOTE,
        (false, false) => RINGS_NOTE,
    };
    let moments = moments(&rings);
    let (shown, pager) = one_page(rings.into_iter().zip(moments).collect());
    let (rings, moments): (Vec<_>, Vec<_>) = shown.into_iter().unzip();
    let ring = move |(index, (time, verdict))| view! { <Ring index time verdict names delays /> };
    let page = view! {
        {story.replay(moments)}
        <Progress title=CARDS_HELD scores=holdings names />
        <section class="panel" id="moments">
            <h2>{t(RINGS)}</h2>
            <p class="note">{t(note)}</p>
            <ol class="rings">{erased(rings.into_iter().enumerate().map(ring))}</ol>
            {pager}
        </section>
    };
    Some(page.into_any())
}

#[component]
fn Ring(
    index: usize,
    time: Millis,
    verdict: Verdict,
    names: Names,
    delays: [Millis; 4],
) -> impl IntoView {
    let (icon, outcome) = if verdict.is_right {
        ("tick", RIGHT)
    } else {
        ("cross", WRONG)
    };
    let touch = |entry: &judge::halli::RaceEntry| {
        let margin = margin(&verdict, entry);
        let delay = delays.get(entry.seat.index()).filter(|&&delay| delay > 0);
        view! {
            <li data-owner=entry.seat.0>
                <Who seat=entry.seat names />
                <b>{margin} " " {delay.map(|delay| SLOWED.with(&[delay]))}</b>
            </li>
        }
    };
    let clock = minutes_and_seconds(time / 1_000);
    view! {
        <li data-right=verdict.is_right.to_string()>
            <button
                class="button"
                data-seek=index
                aria-label=WATCH.with(&[&clock])
            >
                <Icon name="play" />
                {clock.clone()}
            </button>
            <span class="ring-outcome">
                <Icon name=icon />
                {t(outcome)}
            </span>
            <Sums sums=verdict.sums.clone() />
            <ol class="entry-seats">{erased(verdict.race.iter().map(touch))}</ol>
        </li>
    }
}
