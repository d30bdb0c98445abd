use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::{Game, Record, Seat};

/// The result of a finished game, in a shape that every game shares.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Summary {
    pub seats: Vec<SeatSummary>,
    /// How the game ended for seats that played together, or for a seat that played alone.
    /// `None` where seats played against each other.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub party: Option<PartyResult>,
}

/// The one result that a whole party shares. A lone player is a party of one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum PartyResult {
    Won,
    Lost,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SeatSummary {
    pub seat: Seat,
    /// The seat's place, from 1. Equals share a rank, and the ranks they would have filled are
    /// skipped. A party is all rank 1 even when it loses, so ask [`Summary::has_won`] who won.
    pub rank: u8,
    pub score: u32,
    pub counters: BTreeMap<String, u32>,
    pub histograms: BTreeMap<String, Histogram>,
}

/// Whether a finished game says anything of who plays best.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Contest {
    /// The game counts in the standings.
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
    /// The result of seats that played against each other, where rank 1 wins.
    pub fn of_rivals(seats: Vec<SeatSummary>) -> Self {
        Self { seats, party: None }
    }

    /// The result of a party or a lone player. Nobody in it ranks below anybody.
    pub fn of_party(result: PartyResult, mut seats: Vec<SeatSummary>) -> Self {
        for seat in &mut seats {
            seat.rank = 1;
        }
        let party = Some(result);
        Self { seats, party }
    }

    pub fn seat(&self, seat: Seat) -> Option<&SeatSummary> {
        self.seats.iter().find(|result| result.seat == seat)
    }

    /// Whether rivals all came out level.
    pub fn is_draw(&self) -> bool {
        self.party.is_none() && self.seats.len() > 1 && self.seats.iter().all(|seat| seat.rank == 1)
    }

    /// The seats that came first: everyone after a draw, and nobody after a party's loss.
    pub fn winners(&self) -> Vec<Seat> {
        if self.party == Some(PartyResult::Lost) {
            return Vec::new();
        }
        let winners = self.seats.iter().filter(|seat| seat.rank == 1);
        winners.map(|winner| winner.seat).collect()
    }

    /// Whether the game counts as a win for the seat. A draw among all is a win for nobody.
    pub fn has_won(&self, seat: Seat) -> bool {
        !self.is_draw() && self.winners().contains(&seat)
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
