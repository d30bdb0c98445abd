//! What all the rooms have seen.

use std::collections::{BTreeMap, BTreeSet};
use std::time::Duration;

use judge::record::RecordId;
use serde::Serialize;
use serde_json::{Value, json};

#[derive(Default)]
pub struct Tally {
    pub rooms: u32,
    pub traffic: Traffic,
    pub tapes: BTreeMap<u32, Vec<RecordedMessage>>,
    finished: BTreeSet<String>,
    failures: BTreeMap<String, u32>,
}

/// Counted afresh when the measured time begins.
#[derive(Default)]
pub struct Traffic {
    /// How long each action took until the last of its room's sockets had the frame that shows it.
    pub waits: Vec<Duration>,
    pub messages: usize,
    pub bytes: usize,
    pub refusals: usize,
    /// Actions that some socket had not heard of by the time of the next.
    pub overtaken: usize,
    pub reconnections: usize,
}

/// One message, as a room's first socket had it.
#[derive(Serialize)]
pub struct RecordedMessage {
    /// Milliseconds since the message before, or `None` if an action brought it.
    pub after: Option<u128>,
    pub text: String,
}

impl Tally {
    pub fn begin(&mut self) {
        self.traffic = Traffic::default();
    }

    pub fn note_finished(&mut self, game: RecordId) {
        self.finished.insert(game.to_string());
    }

    pub fn note_failure(&mut self, cause: &str) {
        *self.failures.entry(cause.to_owned()).or_default() += 1;
    }

    pub fn report(&mut self) -> Value {
        let traffic = &mut self.traffic;
        traffic.waits.sort_unstable();
        let millis_at = |percent: usize| {
            let rank = (traffic.waits.len() * percent).div_ceil(100);
            let wait = traffic.waits.get(rank.checked_sub(1)?)?;
            Some(wait.as_secs_f64() * 1_000.0)
        };
        json!({
            "rooms": self.rooms,
            "actions": traffic.waits.len(),
            "median": millis_at(50),
            "p99": millis_at(99),
            "worst": millis_at(100),
            "messages": traffic.messages,
            "bytes": traffic.bytes,
            "overtaken": traffic.overtaken,
            "refusals": traffic.refusals,
            "reconnections": traffic.reconnections,
            "finished": self.finished,
            "failures": self.failures,
        })
    }
}
