use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::{Game, Record, Seat};

/// The result of a finished game, in a shape that every game shares.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Summary {
    pub seats: Vec<SeatSummary>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SeatSummary {
    pub seat: Seat,
    /// 1 for a winner. Equals share a rank, and the ranks they would have filled are skipped.
    pub rank: u8,
    pub score: u32,
    pub counters: BTreeMap<String, u32>,
    pub histograms: BTreeMap<String, Histogram>,
}

/// Whether a finished game says anything of who plays best.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Contest {
    #[default]
    Ranked,
    /// Played by rules that are for learning.
    Gentle,
    /// The game ended before anyone had moved.
    Unplayed,
}

impl Contest {
    pub(crate) fn of<G: Game>(record: &Record<G>) -> Self {
        if record.movers().next().is_none() {
            Self::Unplayed
        } else if G::is_gentle(&record.config) {
            Self::Gentle
        } else {
            Self::Ranked
        }
    }
}

/// The name of one of a seat's counters or histograms.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Measure {
    Counter(&'static str),
    Histogram(&'static str),
}

impl Summary {
    pub fn seat(&self, seat: Seat) -> Option<&SeatSummary> {
        self.seats.iter().find(|result| result.seat == seat)
    }

    /// Whether nobody came out ahead of anybody.
    pub fn is_draw(&self) -> bool {
        self.seats.len() > 1 && self.seats.iter().all(|seat| seat.rank == 1)
    }

    pub fn winners(&self) -> Vec<Seat> {
        let winners = self.seats.iter().filter(|seat| seat.rank == 1);
        winners.map(|winner| winner.seat).collect()
    }
}

/// How often each exact value occurred, so that medians can be taken across games.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Histogram(pub BTreeMap<u32, u32>);

impl Histogram {
    pub fn least(&self) -> Option<u32> {
        self.0.keys().next().copied()
    }

    /// The middle value, or the mean of the middle two, rounded down.
    pub fn median(&self) -> Option<u32> {
        let total: u64 = self.0.values().copied().map(u64::from).sum();
        let nth = |index: u64| {
            let mut seen = 0;
            self.0.iter().find_map(|(&value, &count)| {
                seen += u64::from(count);
                (seen > index).then_some(value)
            })
        };
        Some(nth(total.checked_sub(1)? / 2)?.midpoint(nth(total / 2)?))
    }
}

impl FromIterator<u32> for Histogram {
    fn from_iter<I: IntoIterator<Item = u32>>(values: I) -> Self {
        let mut counts = BTreeMap::new();
        for value in values {
            *counts.entry(value).or_default() += 1;
        }
        Self(counts)
    }
}

#[cfg(test)]
mod tests {
    use super::Histogram;

    #[test]
    fn the_median_counts_repeats_and_splits_an_even_middle() {
        let median = |values: &[u32]| values.iter().copied().collect::<Histogram>().median();
        assert_eq!(median(&[]), None);
        assert_eq!(median(&[900, 100, 100]), Some(100));
        assert_eq!(median(&[100, 100, 301, 900]), Some(200));
        assert_eq!(median(&[u32::MAX, u32::MAX]), Some(u32::MAX));
    }
}
