//! A card game in the record book.

use judge::turns::{Event, Turns};
use judge::{Game, Millis, Playback, Seat};
use leptos::prelude::*;
use store::Tally;

use super::CardGame;
use crate::play::Names;
use crate::records::{Highlight, Scores, for_replay, tell_story, with_names};
use crate::replay::Moment;

/// A moment's replay begins this long before its move.
const RUN_UP_MS: Millis = 400;

pub fn counted(tally: &Tally, counter: &str) -> String {
    tally.count(counter).to_string()
}

/// What a replay passes on its way.
pub struct Story<G: CardGame> {
    /// The deeds that a statistic counts, each from the move that led to it.
    highlights: Vec<(Moment, G::Deed)>,
    scores: Scores,
}

impl<G: CardGame> Story<G> {
    /// `replay` draws the game's own island.
    pub fn tell(
        record: &str,
        name: &dyn Fn(Seat) -> String,
        replay: fn(String, Vec<Moment>) -> AnyView,
    ) -> Option<AnyView> {
        let record = with_names::<Turns<G>>(record, name)?;
        let (names, json) = (Names::new(record.seats.clone()), for_replay(&record)?);
        let moves: Vec<Millis> = record.inputs.iter().map(|it| it.0).collect();
        let Self { highlights, scores } = Self::of(Playback::new(record).ok()?, &moves);
        let in_words = |(moment, deed)| Highlight {
            moment,
            words: G::tell(&deed, names).unwrap_or_default(),
        };
        let highlights = highlights.into_iter().map(in_words).collect();
        let replay = |moments| replay(json, moments);
        Some(tell_story(replay, G::SCORE, scores, highlights, names))
    }

    fn of(mut playback: Playback<Turns<G>>, moves: &[Millis]) -> Self {
        let (mut highlights, mut scores, mut next) = (Vec::new(), Scores::new(), Some(0));
        while let Some(time) = next {
            let mut events = Vec::new();
            playback.seek(time, &mut events);
            for event in events {
                if let Event::Did(deed) = event
                    && !G::count(&deed).is_empty()
                {
                    let moved_at = moves[..moves.partition_point(|&it| it <= time)].last();
                    let from = moved_at.unwrap_or(&time).saturating_sub(RUN_UP_MS);
                    highlights.push(((from, time + G::showing_time(&deed) - 1), deed));
                }
            }
            next = playback.next_change();
            let places = playback.game().view(None).places;
            let now: Vec<_> = places.iter().map(|it| (it.seat, it.score)).collect();
            if next.is_none() || scores.last().is_none_or(|last| last.1 != now) {
                scores.push((time, now));
            }
        }
        Self { highlights, scores }
    }
}
