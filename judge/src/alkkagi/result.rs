//! Who has won, and how each player shot.

use std::cmp::Ordering;
use std::collections::BTreeMap;

use super::{Alkkagi, Ending, Event, Reason, SEATS, Stage};
use crate::{Measure, Millis, Seat, SeatSummary, Summary};

pub const SHOTS: &str = "shots";
/// Counts the shots that knocked at least one of the opponent's stones off.
pub const SCORING_SHOTS: &str = "scoring_shots";
pub const KNOCKED_OFF: &str = "knocked_off";
/// Counts the stones that a player lost to their own shots.
pub const OWN_LOST: &str = "own_lost";

pub(super) const MEASURES: &[Measure] = &[
    Measure::Counter(SHOTS),
    Measure::Counter(SCORING_SHOTS),
    Measure::Counter(KNOCKED_OFF),
    Measure::Counter(OWN_LOST),
];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Tally {
    shots: u32,
    scoring_shots: u32,
    knocked_off: u32,
    own_lost: u32,
}

impl Tally {
    pub fn add(&mut self, theirs: u8, own: u8) {
        self.shots += 1;
        self.scoring_shots += u32::from(theirs > 0);
        self.knocked_off += u32::from(theirs);
        self.own_lost += u32::from(own);
    }

    fn counters(self) -> BTreeMap<String, u32> {
        let counters = [
            (SHOTS, self.shots),
            (SCORING_SHOTS, self.scoring_shots),
            (KNOCKED_OFF, self.knocked_off),
            (OWN_LOST, self.own_lost),
        ];
        counters
            .map(|(name, count)| (name.to_owned(), count))
            .into()
    }
}

impl Alkkagi {
    pub(super) fn end(
        &mut self,
        now: Millis,
        winner: Option<Seat>,
        reason: Reason,
        out: &mut Vec<Event>,
    ) {
        let stage = Stage::Over(Ending { winner, reason });
        self.enter(now, stage, None, Event::Over, out);
    }

    /// More stones win, reinforcements aside.
    pub(super) fn count_stones(&mut self, now: Millis, reason: Reason, out: &mut Vec<Event>) {
        let [bottom, top] = SEATS.map(|seat| {
            let stones = self.board.stones_of(seat);
            stones.filter(|stone| !stone.is_reinforcement).count()
        });
        let winner = match bottom.cmp(&top) {
            Ordering::Greater => Some(SEATS[0]),
            Ordering::Less => Some(SEATS[1]),
            Ordering::Equal => None,
        };
        self.end(now, winner, reason, out);
    }

    pub(super) fn summarise(&self) -> Option<Summary> {
        let Stage::Over(Ending { winner, .. }) = self.stage else {
            return None;
        };
        let summarise = |seat| SeatSummary {
            seat,
            rank: 1 + u8::from(winner.is_some_and(|winner| winner != seat)),
            score: self.board.stones_of(seat).fold(0, |count, _| count + 1),
            counters: self.player(seat).tally.counters(),
            histograms: BTreeMap::new(),
        };
        Some(Summary::of_rivals(SEATS.map(summarise).into()))
    }
}
