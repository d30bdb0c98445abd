use std::collections::BTreeMap;

use judge::{Histogram, SeatSummary};
use serde::{Deserialize, Serialize};

/// One player's results in one kind of game, added up. It can be taken apart again exactly.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tally {
    /// The ranked ones.
    pub games: u32,
    pub wins: u32,
    /// Gentle games, and those that ended before any move.
    #[serde(default)]
    pub unranked_games: u32,
    counters: BTreeMap<String, u32>,
    histograms: BTreeMap<String, Histogram>,
    /// The part of `histograms` that came from games with a chosen seed, or a move taken back.
    foreseeable: BTreeMap<String, Histogram>,
}

type Arithmetic = fn(u32, u32) -> u32;

impl Tally {
    /// A seat's figures in a single game, which is not itself counted.
    pub fn of(seat: &SeatSummary, is_foreseeable: bool) -> Self {
        let foreseeable = is_foreseeable.then(|| seat.histograms.clone());
        Self {
            counters: seat.counters.clone(),
            histograms: seat.histograms.clone(),
            foreseeable: foreseeable.unwrap_or_default(),
            ..Self::default()
        }
    }

    pub fn count(&self, counter: &str) -> u32 {
        self.counters.get(counter).copied().unwrap_or(0)
    }

    /// Every value that has occurred, least first.
    pub fn values(&self, histogram: &str) -> impl Iterator<Item = u32> {
        let counts = self.histograms.get(histogram).into_iter();
        counts.flat_map(|counts| counts.0.keys().copied())
    }

    pub fn median(&self, histogram: &str) -> Option<u32> {
        self.histograms.get(histogram)?.median()
    }

    /// The least value. A game whose cards could have been known sets no personal best.
    pub fn best(&self, histogram: &str) -> Option<u32> {
        let foreseeable = self.foreseeable.get(histogram);
        let times_foreseen = |value| foreseeable.and_then(|foreseeable| foreseeable.0.get(value));
        let mut values = self.histograms.get(histogram)?.0.iter();
        let best = values.find(|(value, times)| times_foreseen(*value) != Some(times));
        best.map(|(value, _)| *value)
    }

    pub(crate) fn add(&mut self, other: &Self) {
        self.combine(other, u32::saturating_add);
    }

    pub(crate) fn subtract(&mut self, other: &Self) {
        self.combine(other, u32::saturating_sub);
    }

    fn combine(&mut self, other: &Self, with: Arithmetic) {
        self.games = with(self.games, other.games);
        self.wins = with(self.wins, other.wins);
        self.unranked_games = with(self.unranked_games, other.unranked_games);
        combine_counts(&mut self.counters, &other.counters, with);
        for (ours, theirs) in [
            (&mut self.histograms, &other.histograms),
            (&mut self.foreseeable, &other.foreseeable),
        ] {
            for (name, histogram) in theirs {
                let counts = &mut ours.entry(name.clone()).or_default().0;
                combine_counts(counts, &histogram.0, with);
            }
            ours.retain(|_, histogram| !histogram.0.is_empty());
        }
    }
}

fn combine_counts<K: Ord + Clone>(
    ours: &mut BTreeMap<K, u32>,
    theirs: &BTreeMap<K, u32>,
    with: Arithmetic,
) {
    for (key, count) in theirs {
        match with(ours.get(key).copied().unwrap_or(0), *count) {
            0 => ours.remove(key),
            total => ours.insert(key.clone(), total),
        };
    }
}

#[cfg(test)]
mod tests {
    use judge::Seat;

    use super::*;

    fn game(times: &[u32], seed_chosen: bool) -> Tally {
        let seat = SeatSummary {
            seat: Seat(1),
            rank: 1,
            score: 0,
            counters: [("rings".to_owned(), 2)].into(),
            histograms: [("ms".to_owned(), times.iter().copied().collect())].into(),
        };
        Tally::of(&seat, seed_chosen)
    }

    #[test]
    fn a_chosen_seed_counts_toward_the_median_but_sets_no_best() {
        let mut tally = game(&[100, 400], true);
        assert_eq!((tally.median("ms"), tally.best("ms")), (Some(250), None));
        tally.add(&game(&[400, 900], false));
        assert_eq!(
            (tally.median("ms"), tally.best("ms")),
            (Some(400), Some(400))
        );
    }

    #[test]
    fn subtracting_a_game_leaves_no_trace_of_it() {
        let mut tally = game(&[500], false);
        for other in [game(&[100, 500], false), game(&[50], true)] {
            tally.add(&other);
            tally.subtract(&other);
        }
        assert_eq!(tally, game(&[500], false));
    }
}
