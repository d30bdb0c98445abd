use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::Seat;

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

impl Summary {
    pub fn winners(&self) -> Vec<Seat> {
        let winners = self.seats.iter().filter(|seat| seat.rank == 1);
        winners.map(|winner| winner.seat).collect()
    }
}

/// How often each exact value occurred, so that medians can be taken across games.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Histogram(pub BTreeMap<u32, u32>);

impl FromIterator<u32> for Histogram {
    fn from_iter<I: IntoIterator<Item = u32>>(values: I) -> Self {
        let mut counts = BTreeMap::new();
        for value in values {
            *counts.entry(value).or_default() += 1;
        }
        Self(counts)
    }
}
