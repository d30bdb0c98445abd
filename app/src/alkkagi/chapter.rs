//! Alkkagi in the record book.

use judge::alkkagi::{
    Alkkagi, Event, KNOCKED_OFF, OWN_LOST, SCORING_SHOTS, SEATS, SHOTS, Stage, numbers,
};
use judge::{Game, Millis, Playback, Seat};
use leptos::prelude::*;

use super::cards::print;
use super::{AlkkagiReplay, BUNDLE, text};
use crate::i18n::texts;
use crate::play::Names;
use crate::records::{Chapter, Figure, Highlight, Scores, for_replay, tell_story, with_names};
use crate::ui::all;

texts! {
    KNOCKED: "Knocked off", "떨어뜨린 알";
    SCORING: "Scoring shots", "성공률";
    OWN: "Own stones lost", "실수로 떨어진 알";
    KNOCKED_OFF_SOME: "{0} knocked off {1}.", "{0}: {1}개를 떨어뜨렸어요.";
    TRADED: "{0} knocked off {1} and lost {2}.", "{0}: {1}개를 떨어뜨리고 {2}개를 잃었어요.";
    PLAYED: "{0} played {1}.", "{0}: {1} 카드를 썼어요.";
}

/// A moment's replay begins this long before it, and a card is on show for this long.
const RUN_UP: Millis = 500;
const CARD_SHOWN: Millis = 1_500;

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
                let [scoring, shots] = [SCORING_SHOTS, SHOTS].map(|it| f64::from(tally.count(it)));
                (shots > 0.0).then(|| format!("{:.0}%", 100.0 * scoring / shots))
            },
        },
        Figure {
            label: OWN,
            read: |tally| Some(tally.count(OWN_LOST).to_string()),
        },
    ],
    trend: None,
    story: |record, name| all(story(record, name)).into_any(),
    bundle: BUNDLE,
};

fn story(record: &str, name: &dyn Fn(Seat) -> String) -> Option<AnyView> {
    let record = with_names::<Alkkagi>(record, name)?;
    let (names, json) = (Names::new(record.seats.clone()), for_replay(&record)?);
    let mut playback = Playback::new(record).ok()?;
    let (mut highlights, mut scores, mut next, mut shot_at) =
        (Vec::new(), Scores::new(), Some(0), 0);
    while let Some(time) = next {
        let mut events = Vec::new();
        playback.seek(time, &mut events);
        for event in events {
            if let Event::Shot(_) = event {
                shot_at = time;
            }
            highlights.extend(highlight(event, shot_at, time, names));
        }
        next = playback.next_change();
        let view = playback.game().view(None);
        let left = |seat| match view.stage {
            Stage::Toss | Stage::Placing => numbers::STONES,
            _ => view.board.stones_of(seat).count(),
        };
        let now = SEATS.map(|seat| (seat, u32::try_from(left(seat)).unwrap_or(0)));
        if next.is_none() || scores.last().is_none_or(|last| last.1 != now) {
            scores.push((time, now.into()));
        }
    }
    let replay = |moments| view! { <AlkkagiReplay record=json moments /> }.into_any();
    Some(tell_story(
        replay,
        text::STONES_LEFT,
        scores,
        highlights,
        names,
    ))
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
