//! The last few turns of each talk. They are never written anywhere.

use std::collections::{HashMap, VecDeque};
use std::sync::Mutex;
use std::time::Duration;

use judge::village::VillagerId;
use serde_json::{Value, json};
use tokio::time::Instant;

use crate::sync::lock;

const TURNS: usize = 6;
const KEPT_FOR: Duration = Duration::from_mins(30);

/// A player's secret, and whom they are talking to.
pub type Pair = (String, VillagerId);

#[derive(Default)]
pub struct Memory(Mutex<HashMap<Pair, Talk>>);

struct Talk {
    last_at: Instant,
    /// What was typed and answered, oldest first.
    turns: VecDeque<[String; 2]>,
}

impl Memory {
    /// As messages for the model.
    pub fn recall(&self, pair: &Pair) -> Vec<Value> {
        let talks = lock(&self.0);
        let turns = talks.get(pair).into_iter().flat_map(|talk| &talk.turns);
        let messages = turns.flat_map(|turn| ["user", "assistant"].into_iter().zip(turn));
        let message = |(role, content)| json!({ "role": role, "content": content });
        messages.map(message).collect()
    }

    /// Waits until a talk that has just gone on would be old, and drops all that are.
    pub async fn forget_in_time(&self) {
        tokio::time::sleep(KEPT_FOR).await;
        lock(&self.0).retain(|_, talk| talk.last_at.elapsed() < KEPT_FOR);
    }

    pub fn add(&self, pair: Pair, turn: [String; 2]) {
        let (mut talks, last_at) = (lock(&self.0), Instant::now());
        let mut turns = talks
            .remove(&pair)
            .map(|talk| talk.turns)
            .unwrap_or_default();
        turns.push_back(turn);
        turns.drain(..turns.len().saturating_sub(TURNS));
        talks.insert(pair, Talk { last_at, turns });
    }
}
