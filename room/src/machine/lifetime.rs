//! How long a room lasts, and putting it away for another day.

use super::Room;
use crate::limits::{
    BREAK_TIMEOUT, EMPTY_TIMEOUT, IDLE_TIMEOUT, LONGEST_OUTAGE, PUT_AWAY_TIMEOUT, UNUSED_TIMEOUT,
};
use crate::{Moment, Reason};

impl Room {
    pub fn has_expired(&self) -> bool {
        self.now >= self.expires_at()
    }

    pub fn has_unfinished_game(&self) -> bool {
        self.lobby.is_playing()
    }

    /// When the room was put away, by the wall clock. `None` while it is open.
    pub fn put_away_at(&self) -> Option<i64> {
        self.secrets.put_away_at
    }

    /// Tells a restored room when it was last stored, by the wall clock. After a long outage it is
    /// put away or expires, as if it had lain idle all that time.
    pub fn note_stored_at(&mut self, stored_at: i64) {
        let since = (self.system.wall_clock)() - stored_at;
        if self.put_away_at().is_some() || since <= LONGEST_OUTAGE {
            return;
        }
        self.used_at = self.now - since;
        if self.is_worth_keeping() {
            self.put_away(since - IDLE_TIMEOUT);
        }
    }

    pub(super) fn expires_at(&self) -> Moment {
        let timeout = match self.lobby.members[..] {
            [] if self.secrets.arrivals == 0 => UNUSED_TIMEOUT,
            [] => 0,
            _ if self.put_away_at().is_some() => PUT_AWAY_TIMEOUT,
            _ if self.lobby.is_playing() || self.lines().next().is_some() => IDLE_TIMEOUT,
            _ if !self.lobby.scores.is_empty() => BREAK_TIMEOUT,
            _ => EMPTY_TIMEOUT,
        };
        self.used_at + timeout
    }

    pub(super) fn put_away_if_idle(&mut self) {
        if self.has_expired() && self.put_away_at().is_none() && self.is_worth_keeping() {
            self.put_away(0);
        }
    }

    /// A look into a room that was put away must not be the end of it.
    fn is_worth_keeping(&self) -> bool {
        (self.lobby.is_playing() || self.secrets.was_put_away) && !self.lobby.members.is_empty()
    }

    /// Sends everyone home. The room's week began `ago`.
    pub(super) fn put_away(&mut self, ago: Moment) {
        self.secrets.put_away_at = Some((self.system.wall_clock)() - ago);
        self.secrets.was_put_away = true;
        self.used_at = self.now - ago;
        if let Some(round) = &mut self.lobby.round {
            round.is_held = !round.is_over;
        }
        for member in &mut self.lobby.members {
            (member.is_ready, member.claims) = (false, None);
        }
        for presence in self.presence.values_mut() {
            if let Some(line) = presence.line.take() {
                line.close(Reason::PutAway);
            }
        }
        self.chat.clear();
        self.photos.clear();
        // So that the game goes on from this very moment.
        self.log(true);
        self.publish();
    }
}
