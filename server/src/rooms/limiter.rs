//! How many rooms and connections there may be, in all and from one address.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};

use room::{Quota, Reason};

use super::MonotonicClock;
use crate::limits::{ClientAddress, Limits};
use crate::sync::lock;

/// At this rate, finding one of a thousand rooms takes an address ten days.
const WRONG_CODES: Quota = Quota::new(30, 5 * 60_000);

#[derive(Clone)]
pub struct RoomLimiter {
    limits: Limits,
    clock: MonotonicClock,
    counts: Arc<Mutex<Counts>>,
}

#[derive(Default)]
struct Counts {
    /// How many permits each address holds. The key with no address has the total.
    held: HashMap<(Kind, Option<ClientAddress>), usize>,
    wrong_codes: HashMap<ClientAddress, Quota>,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Kind {
    Room,
    Connection,
}

/// The right to have one room or connection. It is counted until it is dropped.
pub struct Permit {
    counts: Arc<Mutex<Counts>>,
    kind: Kind,
    address: Option<ClientAddress>,
}

impl RoomLimiter {
    pub fn new(limits: Limits) -> Self {
        Self {
            limits,
            clock: MonotonicClock::start(),
            counts: Arc::default(),
        }
    }

    pub fn room(&self, address: ClientAddress) -> Result<Permit, Reason> {
        let permit = self.permit(Kind::Room, Some(address));
        let is_within = self.is_within(&permit, self.limits.max_rooms);
        is_within.then_some(permit).ok_or(Reason::TooManyRooms)
    }

    /// A permit for a room from the last process. Who opened it is not stored.
    pub fn restored_room(&self) -> Permit {
        self.permit(Kind::Room, None)
    }

    pub fn connection(&self, address: ClientAddress) -> Result<Permit, Reason> {
        let permit = self.permit(Kind::Connection, Some(address));
        let is_within = self.is_within(&permit, self.limits.max_connections);
        is_within
            .then_some(permit)
            .ok_or(Reason::TooManyConnections)
    }

    pub fn note_wrong_code(&self, address: ClientAddress) {
        let wrong_codes = &mut lock(&self.counts).wrong_codes;
        let quota = wrong_codes.entry(address).or_insert(WRONG_CODES);
        quota.spend(self.clock.now());
    }

    pub fn is_suspect(&self, address: ClientAddress) -> bool {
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

    fn permit(&self, kind: Kind, address: Option<ClientAddress>) -> Permit {
        let counts = Arc::clone(&self.counts);
        let permit = Permit {
            counts,
            kind,
            address,
        };
        let held = &mut lock(&self.counts).held;
        for key in permit.keys() {
            *held.entry(key).or_default() += 1;
        }
        permit
    }

    fn is_within(&self, permit: &Permit, most: usize) -> bool {
        let held = &lock(&self.counts).held;
        let mut limits = permit.keys().zip([most, self.limits.max_per_address]);
        limits.all(|(key, limit)| held.get(&key).is_none_or(|&count| count <= limit))
    }
}

impl Permit {
    pub fn address(&self) -> Option<ClientAddress> {
        self.address
    }

    /// The counts that this permit is part of: the total, then its address's own.
    fn keys(&self) -> impl Iterator<Item = (Kind, Option<ClientAddress>)> + use<> {
        let own = self.address.map(|address| (self.kind, Some(address)));
        [(self.kind, None)].into_iter().chain(own)
    }
}

impl Drop for Permit {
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

    fn address(ip: &str) -> ClientAddress {
        ip.parse::<std::net::IpAddr>().unwrap().into()
    }

    #[tokio::test]
    async fn a_place_is_free_again_once_its_permit_is_dropped() {
        let limiter = RoomLimiter::new(Limits {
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
        let room = |ip| limiter.room(address(ip));
        let mut permits = vec![room("2001:db8::1").unwrap(), room("2001:db8::2").unwrap()];
        assert!(room("2001:db8::3").is_err());
        permits.push(room("2001:db8:0:1::1").unwrap());
        assert!(room("192.0.2.1").is_err());
        permits.push(limiter.connection(address("2001:db8::1")).unwrap());

        permits.clear();
        assert!(lock(&limiter.counts).held.is_empty());
        assert!(room("2001:db8::3").is_ok());
    }
}
