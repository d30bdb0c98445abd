//! One connection, as its room sees it.

use std::sync::Arc;

use judge::Millis;
use judge::latency::RoundTrips;

use crate::limits::{PING_ALONG_AFTER, PING_EVERY, PING_TIMEOUT};
use crate::protocol::Message;
use crate::{Moment, Quality, Reason};

/// A new connection is pinged quickly this often, so that its allowance is soon right.
const FIRST_PINGS: u32 = 20;
const FIRST_PINGS_EVERY: Moment = 150;

/// Unique among a room's connections.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LineId(pub u64);

/// Takes a message for a device without waiting, and says whether there was room for it.
/// Dropping it ends the connection.
pub type Outlet = Box<dyn FnMut(Arc<str>) -> bool + Send>;

pub(crate) struct Line {
    pub id: LineId,
    pub tab: Option<u32>,
    pub allowance: Millis,
    pub quality: Quality,
    /// Whether the device has fallen behind, or stopped answering.
    pub is_dead: bool,
    /// As much of a photo as has arrived.
    pub photo: String,
    outlet: Outlet,
    trips: RoundTrips,
    pings: u32,
    pinged_at: Moment,
    is_answered: bool,
    /// Whether anything has been sent since the last look at whether to ping.
    has_sent: bool,
}

impl Line {
    pub fn new(id: LineId, tab: Option<u32>, outlet: Outlet, now: Moment) -> Self {
        Self {
            id,
            tab,
            trips: RoundTrips::default(),
            allowance: RoundTrips::default().allowance(),
            quality: Quality::Good,
            is_dead: false,
            photo: String::new(),
            outlet,
            pings: 0,
            pinged_at: now - FIRST_PINGS_EVERY,
            is_answered: true,
            has_sent: false,
        }
    }

    pub fn send(&mut self, text: Arc<str>) {
        self.has_sent = true;
        self.is_dead = self.is_dead || !(self.outlet)(text);
    }

    pub fn tell(&mut self, message: &Message) {
        self.send(message.text().into());
    }

    pub fn close(mut self, reason: Reason) {
        self.tell(&Message::Closed(reason));
    }

    pub fn deadline(&self) -> Moment {
        self.pinged_at
            + match (self.is_answered, self.pings) {
                (false, _) => PING_TIMEOUT,
                (true, ..FIRST_PINGS) => FIRST_PINGS_EVERY,
                (true, _) => PING_EVERY,
            }
    }

    pub fn keep_alive(&mut self, now: Moment, seq: u32) {
        let is_sending_anyway = std::mem::take(&mut self.has_sent) && self.is_answered;
        if now < self.deadline() && !(is_sending_anyway && now >= self.pinged_at + PING_ALONG_AFTER)
        {
            return;
        }
        self.is_dead |= !self.is_answered;
        (self.pings, self.pinged_at, self.is_answered) = (self.pings + 1, now, false);
        let number = self.pings;
        self.tell(&Message::Ping { seq, number });
    }

    /// Whether the room has anything to do: a new allowance or quality to tell, or the next ping.
    pub fn hear_pong(&mut self, now: Moment, number: u32) -> bool {
        if number != self.pings || std::mem::replace(&mut self.is_answered, true) {
            return false;
        }
        let before = (self.allowance, self.quality);
        let trip = Millis::try_from(now - self.pinged_at).unwrap_or(Millis::MAX);
        self.trips.add(trip);
        self.allowance = self.trips.allowance();
        // The first few are slowed by the page itself, which is still loading.
        if self.pings >= FIRST_PINGS {
            self.quality = match self.trips.slow().unwrap_or(0) {
                _ if self.trips.is_over_cap() => Quality::TooSlow,
                ..120 => Quality::Good,
                120..240 => Quality::Fair,
                _ => Quality::Slow,
            };
        }
        before != (self.allowance, self.quality) || self.deadline() <= now
    }
}
