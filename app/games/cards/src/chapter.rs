//! A card game in the record book.

use judge::Millis;
use judge::turns::{Event, Rules, Turns};
use leptos::prelude::*;
use play::book::{Highlight, Story, StorySource};

use crate::{CardGame, View};

/// A moment's replay begins this long before its move.
const RUN_UP_MS: Millis = 400;

/// The highlights are the deeds that a statistic counts, each from the move that led to it.
pub fn story<G: CardGame>(source: &StorySource) -> Option<AnyView> {
    let story = Story::<Turns<G::Rules>>::read(source)?;
    let (inputs, mut highlights) = (&story.record.inputs, Vec::new());
    let read_scores = |view: &View<G>| {
        let places = view.places.iter();
        places.map(|place| (place.seat, place.score)).collect()
    };
    let scores = story.walk(read_scores, |time, event| {
        if let Event::Did(deed) = event
            && !G::Rules::count(&deed).is_empty()
        {
            let so_far = &inputs[..inputs.partition_point(|&(moved_at, _)| moved_at <= time)];
            let moved_at = so_far.last().map_or(time, |&(moved_at, _)| moved_at);
            let until = time + G::Rules::showing_time(&deed) - 1;
            highlights.push(Highlight {
                moment: (moved_at.saturating_sub(RUN_UP_MS), until),
                words: G::tell(&deed, story.names).unwrap_or_default(),
            });
        }
    })?;
    Some(story.tell(G::SCORE, scores, highlights))
}
