//! One player's connection, as their village sees it.

use std::sync::Arc;

use judge::village::{Footstep, Home, Member};

use super::protocol::Message;
use crate::{LineId, Moment, Outlet, Quota};

pub(super) struct Peer {
    pub line: LineId,
    pub tab: u32,
    pub member: Member,
    /// The hash of each account's secret, and the last of its lines that the device has been sent.
    /// There is at least one.
    pub accounts: Vec<(String, u32)>,
    /// False while they knock.
    pub is_inside: bool,
    pub heard_at: Moment,
    /// Whether the device has left more unread than may wait for it.
    pub is_behind: bool,
    pub footstep: Option<Footstep>,
    pub home: Home,
    pub ledger: Reading,
    pub cheers: Quota,
    pub gifts: Quota,
    pub invitations: Quota,
    pub outlet: Outlet,
}

/// How a connection stands with the ledger.
pub(super) struct Reading {
    /// Whether there may be lines that the device has not been sent.
    pub is_due: bool,
    /// Whether it has a job that is not done yet.
    pub is_busy: bool,
}

impl Peer {
    /// What the player is known by.
    pub fn key(&self) -> &str {
        self.accounts.first().map_or("", |(key, _)| key)
    }

    pub fn send(&mut self, text: Arc<str>) {
        self.is_behind = self.is_behind || !(self.outlet)(text);
    }

    pub fn tell(&mut self, message: &Message) {
        self.send(message.text().into());
    }
}
