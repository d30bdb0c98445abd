//! Coming, going, and coming back.

use super::saved::Identity;
use super::{Presence, Room};
use crate::limits::{MAX_BARRED, MAX_MEMBERS, MAX_REMOVED_SHOWN};
use crate::line::Line;
use crate::protocol::Hello;
use crate::{Chair, LineId, Member, MemberId, Moment, Outlet, Profile, Reason, Removed};

/// A device that asks to enter.
pub struct Visitor {
    pub line: LineId,
    pub hello: Hello,
    /// Stands for the hello's token, which is not to be stored.
    pub key: String,
    /// The record book that their games go into.
    pub book: Option<String>,
    /// What their other requests call this stay, so that they can change books during it.
    pub visit: Option<String>,
    /// Whether the address has tried too many codes. If so, only a returning device gets in.
    pub is_suspect: bool,
}

impl Room {
    pub fn connect(&mut self, now: Moment, visitor: Visitor, outlet: Outlet) {
        self.step(now, |room| {
            let Hello { tab, is_retry, .. } = visitor.hello;
            let line = Line::new(visitor.line, tab, outlet, room.now);
            let id = match room.admit(visitor) {
                Ok(id) => id,
                Err(reason) => return line.close(reason),
            };
            room.used_at = room.now;
            room.secrets.put_away_at = None;
            let presence = room.presence.entry(id);
            let presence = presence.or_insert_with(|| Presence::away(now));
            presence.is_following &= is_retry;
            if let Some(earlier) = presence.line.replace(line) {
                // A hello that its page had given up on can arrive after the next one.
                let is_same_page = tab.is_some() && earlier.tab == tab;
                earlier.close(if is_same_page {
                    Reason::Unavailable
                } else {
                    Reason::TakenOver
                });
            }
            room.welcome_back(id, is_retry);
            room.publish_but_to(Some(id));
            room.sync(id);
        });
    }

    pub fn disconnect(&mut self, now: Moment, line: LineId) {
        self.step(now, |room| {
            if let Some(line) = room.member_on(line).and_then(|id| room.line_of(id)) {
                line.is_dead = true;
            }
        });
    }

    fn admit(&mut self, visitor: Visitor) -> Result<MemberId, Reason> {
        let Visitor {
            hello,
            key,
            book,
            visit,
            ..
        } = visitor;
        let known = self
            .secrets
            .identities
            .iter()
            .find(|identity| identity.key == key);
        let id = match known.map(|identity| identity.member) {
            None if visitor.is_suspect => return Err(Reason::TooManyGuesses),
            _ if hello.is_retry && self.put_away_at().is_some() => return Err(Reason::PutAway),
            Some(id) => {
                let is_elsewhere = self.line_of(id).is_some_and(|line| line.tab != hello.tab);
                if hello.is_retry && is_elsewhere {
                    return Err(Reason::TakenOver);
                }
                id
            }
            None if self.secrets.barred.contains(&key) => return Err(Reason::Removed),
            None if self.lobby.is_locked => return Err(Reason::Locked),
            None => self.enrol(hello)?,
        };
        self.secrets
            .identities
            .retain(|identity| identity.member != id);
        self.secrets.identities.push(Identity {
            member: id,
            key,
            book,
            visit,
        });
        Ok(id)
    }

    fn enrol(&mut self, hello: Hello) -> Result<MemberId, Reason> {
        let lobby = &self.lobby;
        if lobby.members.len() >= MAX_MEMBERS {
            let mut ids = lobby.members.iter().rev().map(|member| member.id);
            let gone = ids.find(|&id| lobby.is_away(id) && !lobby.is_seated(id));
            self.dismiss(gone.ok_or(Reason::RoomFull)?, Reason::Left);
        }
        self.secrets.arrivals += 1;
        let id = MemberId(self.secrets.arrivals);
        let said = Profile {
            name: hello.name,
            colour: hello.colour,
            mascot: hello.mascot.unwrap_or_else(|| self.lobby.spare_mascot()),
            ..Profile::default()
        };
        let profile = self.welcome(&said);
        if let Some(seat) = self.lobby.free_seat().filter(|_| self.round.is_none()) {
            self.lobby
                .add_chair(Chair::new(seat, Some(id), profile.clone()));
        }
        self.lobby.members.push(Member {
            id,
            profile,
            ..Member::default()
        });
        Ok(id)
    }

    pub(super) fn remove(&mut self, host: MemberId, id: MemberId) -> Result<(), Reason> {
        if !self.lobby.may_remove(host, id) {
            return Err(Reason::NotHost);
        }
        let identity = self
            .secrets
            .identities
            .iter()
            .find(|identity| identity.member == id);
        let key = identity.ok_or(Reason::NotNow)?.key.clone();
        self.secrets.barred.truncate(MAX_BARRED - 1);
        self.secrets.barred.insert(0, key);
        let profile = self.lobby.member_mut(id)?.profile.clone();
        self.lobby.removed.truncate(MAX_REMOVED_SHOWN - 1);
        self.lobby.removed.insert(
            0,
            Removed {
                member: id,
                profile,
            },
        );
        self.dismiss(id, Reason::Removed);
        Ok(())
    }

    pub(super) fn readmit(&mut self, id: MemberId) -> Result<(), Reason> {
        let mut removed = self.lobby.removed.iter();
        let place = removed.position(|removed| removed.member == id);
        let place = place.filter(|&place| place < self.secrets.barred.len());
        let place = place.ok_or(Reason::NotNow)?;
        self.lobby.removed.remove(place);
        self.secrets.barred.remove(place);
        Ok(())
    }

    /// During a game their chairs stay, since it still shows their names.
    pub(super) fn dismiss(&mut self, id: MemberId, reason: Reason) {
        self.note_books();
        for chair in self
            .lobby
            .chairs
            .iter_mut()
            .filter(|chair| chair.member == Some(id))
        {
            (chair.member, chair.bot) = (None, None);
            if let Some(round) = &mut self.round {
                round.game.stand_in(chair.seat, None);
                round.game.leave(round.time, chair.seat);
            }
        }
        if self.round.is_none() {
            self.tidy_chairs();
        }
        self.lobby.members.retain(|member| member.id != id);
        self.lobby
            .waiting
            .retain(|waiter| waiter.member != Some(id));
        self.secrets
            .identities
            .retain(|identity| identity.member != id);
        if let Some(line) = self.presence.remove(&id).and_then(|presence| presence.line) {
            line.close(reason);
        }
    }
}
