//! How many rooms and connections there may be, in all and from one address.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};

use room::{Quota, Reason};

use super::Clock;
use crate::limits::{Address, Limits};
use crate::lock;

/// At this rate, finding one of a thousand rooms takes an address ten days.
const WRONG_CODES: Quota = Quota::new(30, 5 * 60_000);

#[derive(Clone)]
pub struct Gate {
    limits: Limits,
    clock: Clock,
    counts: Arc<Mutex<Counts>>,
}

#[derive(Default)]
struct Counts {
    /// With no address, the total.
    held: HashMap<(Kind, Option<Address>), usize>,
    wrong_codes: HashMap<Address, Quota>,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Kind {
    Room,
    Connection,
}

/// One room or connection. It is counted until it is dropped.
pub struct Pass {
    counts: Arc<Mutex<Counts>>,
    kind: Kind,
    address: Option<Address>,
}

impl Gate {
    pub fn new(limits: Limits) -> Self {
        Self {
            limits,
            clock: Clock::start(),
            counts: Arc::default(),
        }
    }

    pub fn room(&self, address: Address) -> Result<Pass, Reason> {
        let pass = self.pass(Kind::Room, Some(address));
        let is_within = self.is_within(&pass, self.limits.max_rooms);
        is_within.then_some(pass).ok_or(Reason::TooManyRooms)
    }

    /// Who opened it is not stored.
    pub fn restored_room(&self) -> Pass {
        self.pass(Kind::Room, None)
    }

    pub fn connection(&self, address: Address) -> Result<Pass, Reason> {
        let pass = self.pass(Kind::Connection, Some(address));
        let is_within = self.is_within(&pass, self.limits.max_connections);
        is_within.then_some(pass).ok_or(Reason::TooManyConnections)
    }

    pub fn note_wrong_code(&self, address: Address) {
        let wrong_codes = &mut lock(&self.counts).wrong_codes;
        let quota = wrong_codes.entry(address).or_insert(WRONG_CODES);
        quota.spend(self.clock.now());
    }

    pub fn is_suspect(&self, address: Address) -> bool {
        let wrong_codes = &mut lock(&self.counts).wrong_codes;
        let quota = wrong_codes.get_mut(&address);
        quota.is_some_and(|quota| quota.is_spent(self.clock.now()))
    }

    /// How many rooms and how many connections there are.
    pub fn totals(&self) -> [usize; 2] {
        let held = &lock(&self.counts).held;
        [Kind::Room, Kind::Connection].map(|kind| held.get(&(kind, None)).copied().unwrap_or(0))
    }

    pub fn sweep(&self) {
        let wrong_codes = &mut lock(&self.counts).wrong_codes;
        wrong_codes.retain(|_, quota| quota.used(self.clock.now()) > 0);
    }

    fn pass(&self, kind: Kind, address: Option<Address>) -> Pass {
        let counts = Arc::clone(&self.counts);
        let pass = Pass {
            counts,
            kind,
            address,
        };
        let held = &mut lock(&self.counts).held;
        for key in pass.keys() {
            *held.entry(key).or_default() += 1;
        }
        pass
    }

    fn is_within(&self, pass: &Pass, most: usize) -> bool {
        let held = &lock(&self.counts).held;
        let mut limits = pass.keys().zip([most, self.limits.max_per_address]);
        limits.all(|(key, limit)| held.get(&key).is_none_or(|&count| count <= limit))
    }
}

impl Pass {
    /// The total's, then the address's own.
    fn keys(&self) -> impl Iterator<Item = (Kind, Option<Address>)> + use<> {
        let own = self.address.map(|address| (self.kind, Some(address)));
        [(self.kind, None)].into_iter().chain(own)
    }
}

impl Drop for Pass {
    fn drop(&mut self) {
        let held = &mut lock(&self.counts).held;
        for key in self.keys() {
            if let Some(more @ 2..) = held.remove(&key) {
                held.insert(key, more - 1);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn address(ip: &str) -> Address {
        ip.parse::<std::net::IpAddr>().unwrap().into()
    }

    #[tokio::test]
    async fn a_place_is_free_again_once_its_pass_is_dropped() {
        let gate = Gate::new(Limits {
            max_rooms: 3,
            max_connections: 9,
            max_per_address: 2,
            max_upload_mb: 1,
            max_book_mb: 1,
            max_database_mb: 1,
            max_backlog_mb: 1,
            request_timeout: 1,
            trust_proxy: false,
        });
        let room = |ip| gate.room(address(ip));
        let mut passes = vec![room("2001:db8::1").unwrap(), room("2001:db8::2").unwrap()];
        assert!(room("2001:db8::3").is_err());
        passes.push(room("2001:db8:0:1::1").unwrap());
        assert!(room("192.0.2.1").is_err());
        passes.push(gate.connection(address("2001:db8::1")).unwrap());

        passes.clear();
        assert!(lock(&gate.counts).held.is_empty());
        assert!(room("2001:db8::3").is_ok());
    }
}
