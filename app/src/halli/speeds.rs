//! How quick each person is, as far as this device knows, and the head starts that follow.

use judge::halli::{Halli, Outcome, head_start, typical_time};
use judge::record::Occupant;
use judge::{Game, Millis, Record};
use serde::{Deserialize, Serialize};

use crate::device::storage;

const KEY: &str = "halli.speeds";

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Speeds {
    format: u32,
    /// For each person, their latest drill's typical time and the best of all their drills.
    drills: Vec<(String, Millis, Millis)>,
    /// The delays that the latest game called for, among the people who played it.
    tuned: Vec<(String, Millis)>,
}

/// Someone with no name is known by their seat.
fn who(occupant: &Occupant) -> String {
    match (&occupant.name, occupant.bot) {
        (_, Some(level)) => format!("{} {}", level.id(), occupant.seat),
        (Some(name), None) => format!("name {}", name.to_ascii_lowercase()),
        (None, None) => format!("seat {}", occupant.seat),
    }
}

impl Speeds {
    fn new() -> Self {
        Self {
            format: 1,
            drills: Vec::new(),
            tuned: Vec::new(),
        }
    }

    pub fn load() -> Self {
        storage::read_json(KEY).unwrap_or_else(Self::new)
    }

    pub fn save(&self) {
        storage::write_json(KEY, self);
    }

    /// Their typical time and their best.
    pub fn drill_of(&self, occupant: &Occupant) -> Option<(Millis, Millis)> {
        let who = who(occupant);
        let found = self.drills.iter().find(|it| it.0 == who);
        found.map(|&(_, typical, best)| (typical, best))
    }

    pub fn time_of(&self, occupant: &Occupant) -> Option<Millis> {
        let drilled = || Some(self.drill_of(occupant)?.0);
        occupant.bot.map(typical_time).or_else(drilled)
    }

    /// A drill is fresher news than the games before it.
    pub fn note_drill(&mut self, occupant: &Occupant, typical: Millis, best: Millis) {
        let best = self.drill_of(occupant).map_or(best, |old| old.1.min(best));
        let who = who(occupant);
        self.drills.retain(|it| it.0 != who);
        self.tuned.retain(|it| it.0 != who);
        self.drills.push((who, typical, best));
    }

    /// From the latest game if the same people played it, and otherwise from their drills.
    pub fn suggest(&self, occupants: &[Occupant]) -> Option<[Millis; 4]> {
        let (mut tuned, mut times) = ([None; 4], [None; 4]);
        for occupant in occupants {
            let (who, index) = (who(occupant), occupant.seat.index());
            *tuned.get_mut(index)? = self.tuned.iter().find(|it| it.0 == who).map(|it| it.1);
            times[index] = self.time_of(occupant);
        }
        let known = |list: &[Option<Millis>; 4]| list.iter().flatten().count();
        if known(&tuned) == occupants.len() && self.tuned.len() == occupants.len() {
            return Some(tuned.map(|delay| delay.unwrap_or(0)));
        }
        (known(&times) >= 2).then(|| head_start::suggest(times))
    }

    pub fn note_game(&mut self, record: &Record<Halli>, outcome: &Outcome) {
        let suggested = self.suggest(&record.seats).unwrap_or_default();
        // A game played level says nothing of how well the suggestion would have done.
        let ignored_it = suggested != [0; 4] && !Halli::gives_head_starts(&record.config);
        if ignored_it || outcome.standings.iter().all(|it| it.right_rings == 0) {
            return;
        }
        let delays = head_start::adjust(record.config.delays, outcome);
        let tuned = |it: &Occupant| (who(it), delays[it.seat.index()]);
        self.tuned = record.seats.iter().map(tuned).collect();
    }
}

#[cfg(test)]
mod tests {
    use judge::{Level, Seat};

    use super::*;

    #[test]
    fn a_suggestion_needs_two_times_and_follows_people_to_other_seats() {
        let (mum, child) = (
            Occupant::new(Seat(1), "Mum"),
            Occupant::new(Seat(3), "하늘"),
        );
        let mut speeds = Speeds::new();
        speeds.note_drill(&mum, 700, 500);
        assert_eq!(speeds.suggest(&[mum.clone(), child.clone()]), None);
        speeds.note_drill(&child, 2_000, 900);
        speeds.note_drill(&mum, 600, 550);
        assert_eq!(speeds.drill_of(&mum), Some((600, 500)));
        let moved = [
            Occupant::bot(Seat(1), Level::Hard),
            child,
            Occupant::new(Seat(4), "mum"),
        ];
        assert_eq!(speeds.suggest(&moved), Some([1_050, 0, 0, 1_400]));
    }
}
