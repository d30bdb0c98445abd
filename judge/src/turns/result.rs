use std::collections::BTreeMap;

use super::{Rules, Turns};
use crate::{Measure, Seat, SeatSummary, Summary};

impl<R: Rules> Turns<R> {
    /// Whoever left comes after those who stayed.
    pub(super) fn rank(&self, seat: Seat) -> u8 {
        let merit = |seat| {
            let (has_stayed, position) = (self.circle.contains(seat), &self.position);
            (
                has_stayed,
                position.has_reached_goal(seat),
                position.score(seat),
            )
        };
        let ahead = self
            .seats
            .iter()
            .filter(|&&other| merit(other) > merit(seat));
        ahead.fold(1, |rank, _| rank + 1)
    }

    pub(super) fn summarise(&self) -> Summary {
        let summarise = |&seat: &Seat| {
            let counter = |&(Measure::Counter(name) | Measure::Histogram(name)): &Measure| {
                let count = self.counters.get(&(seat, name)).copied();
                (name.to_owned(), count.unwrap_or(0))
            };
            SeatSummary {
                seat,
                rank: self.rank(seat),
                score: self.position.score(seat),
                counters: R::MEASURES.iter().map(counter).collect(),
                histograms: BTreeMap::new(),
            }
        };
        Summary::of_rivals(self.seats.iter().map(summarise).collect())
    }
}
