//! The rooms' changes that are waiting to be written, and which of them go next.

use std::collections::{HashMap, HashSet};

use room::{Change, Code};
use store::RoomUpdate;

/// How many rooms in which only time has passed join one write. The others wait for the next, or
/// for their next move. A quiet server leaves none out, and a busy one writes far fewer rows.
const QUIET_ROOMS_PER_WRITE: usize = 16;

#[derive(Default)]
pub struct Unsaved {
    /// Rises with each write, which orders every room's log.
    batch: i64,
    updates: HashMap<Code, RoomUpdate>,
    /// The rooms whose updates hold more than time passing.
    urgent: HashSet<Code>,
}

impl Unsaved {
    pub fn from_batch(batch: i64) -> Self {
        Self {
            batch,
            ..Self::default()
        }
    }

    pub fn is_empty(&self) -> bool {
        self.updates.is_empty()
    }

    pub fn bytes(&self) -> usize {
        let size =
            |update: &RoomUpdate| update.lines.len() + update.state.as_ref().map_or(0, String::len);
        self.updates.values().map(size).sum()
    }

    pub fn add(&mut self, code: Code, change: Change) {
        let update = self.update(code, !matches!(change, Change::TimePassed(_)));
        match change {
            Change::State(state) => (update.state, update.is_closed) = (Some(state), false),
            Change::Logged(line) | Change::TimePassed(line) => update.lines.extend([&line, "\n"]),
            Change::LogCleared => (update.clears_log, update.lines) = (true, String::new()),
            // That goes into a book.
            Change::Finished { .. } => {}
        }
    }

    pub fn close(&mut self, code: Code) {
        self.update(code, true).is_closed = true;
    }

    /// The rooms for the next write. An `unfiled` game's log stays, since a crash would leave
    /// nothing else of it.
    pub fn due(&self, unfiled: &HashSet<Code>, is_last: bool) -> Vec<(Code, &RoomUpdate)> {
        let updates = self.updates.iter().map(|(&code, update)| (code, update));
        let (mut due, mut quiet): (Vec<_>, Vec<_>) = updates
            .filter(|(code, update)| {
                !((update.clears_log || update.is_closed) && unfiled.contains(code))
            })
            .partition(|(code, _)| is_last || self.urgent.contains(code));
        quiet.sort_unstable_by_key(|(_, update)| update.batch);
        due.extend(quiet.into_iter().take(QUIET_ROOMS_PER_WRITE));
        due
    }

    pub fn note_written(&mut self, codes: &[Code]) {
        for code in codes {
            self.updates.remove(code);
            self.urgent.remove(code);
        }
        self.batch += 1;
    }

    fn update(&mut self, code: Code, is_urgent: bool) -> &mut RoomUpdate {
        self.urgent.extend(is_urgent.then_some(code));
        self.updates.entry(code).or_insert_with(|| RoomUpdate {
            batch: self.batch,
            ..RoomUpdate::default()
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn write(unsaved: &mut Unsaved, is_last: bool) -> Vec<Code> {
        let due = unsaved.due(&HashSet::new(), is_last);
        let codes: Vec<Code> = due.iter().map(|&(code, _)| code).collect();
        unsaved.note_written(&codes);
        codes
    }

    #[test]
    fn moves_never_wait_and_passing_time_waits_its_turn() {
        let codes: Vec<Code> = (0..100).map(Code::from_random).collect();
        let (early, late) = codes.split_at(2 * QUIET_ROOMS_PER_WRITE);
        let mut unsaved = Unsaved::default();
        let pass_time = |unsaved: &mut Unsaved, codes: &[Code]| {
            for &code in codes {
                unsaved.add(code, Change::TimePassed("time".to_owned()));
            }
        };
        pass_time(&mut unsaved, early);
        assert_eq!(write(&mut unsaved, false).len(), QUIET_ROOMS_PER_WRITE);

        pass_time(&mut unsaved, late);
        unsaved.add(late[0], Change::Logged("move".to_owned()));
        assert_eq!(unsaved.updates[&late[0]].lines, "time\nmove\n");
        let written = write(&mut unsaved, false);
        assert_eq!(written[0], late[0]);
        assert!(written[1..].iter().all(|code| early.contains(code)));

        assert_eq!(write(&mut unsaved, true).len(), late.len() - 1);
        assert!(unsaved.is_empty());
    }
}
