//! How often the model may be asked: by one address, at once, and in a day.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use room::Quota;
use tokio::sync::{OwnedSemaphorePermit, Semaphore};
use tokio::time::timeout;

use super::ChatOptions;
use crate::limits::ClientAddress;
use crate::rooms::MonotonicClock;
use crate::sync::lock;

const AN_ADDRESS: Quota = Quota::new(30, 60_000);
const DAY_MS: i64 = 24 * 60 * 60_000;
/// Long enough for a reply that has just been cancelled to give up its place.
const LONGEST_WAIT: Duration = Duration::from_millis(300);

pub struct Rates {
    clock: MonotonicClock,
    by_address: Mutex<HashMap<ClientAddress, Quota>>,
    at_once: Arc<Semaphore>,
    a_day: Mutex<Quota>,
}

impl Rates {
    pub fn new(options: &ChatOptions) -> Self {
        Self {
            clock: MonotonicClock::start(),
            by_address: Mutex::default(),
            at_once: Arc::new(Semaphore::new(options.chat_at_once.into())),
            a_day: Mutex::new(Quota::new(options.chat_a_day, DAY_MS)),
        }
    }

    /// Counts a request against its address, and says whether it is within the limit.
    pub fn count(&self, address: ClientAddress) -> bool {
        let (now, mut by_address) = (self.clock.now(), lock(&self.by_address));
        // Just before it would grow, so that the sweeps cost little for each request.
        if by_address.len() == by_address.capacity() {
            by_address.retain(|_, quota| quota.used(now) > 0);
        }
        by_address.entry(address).or_insert(AN_ADDRESS).spend(now)
    }

    /// The right to one reply, which counts as under way until it is dropped.
    pub async fn turn(&self, address: ClientAddress) -> Option<OwnedSemaphorePermit> {
        self.count(address).then_some(())?;
        let turn = timeout(LONGEST_WAIT, self.at_once.clone().acquire_owned()).await;
        let turn = turn.ok()?.ok()?;
        lock(&self.a_day).spend(self.clock.now()).then_some(turn)
    }
}
