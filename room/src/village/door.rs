//! Who is in the village: coming, knocking and leaving, and the code that friends knock with.

use judge::people::COLOURS;
use judge::village::{Home, MOST_PLAYERS, Member, PlayerId, Village};
use serde::{Deserialize, Serialize};

use super::Presence;
use super::peer::{Peer, Reading};
use super::protocol::{Company, Hello, Message};
use crate::limits::{CHAT, GIFTS, INVITATIONS, MAX_ADMITTED, MAX_KNOCKING, RESIDENT_TIMEOUT};
use crate::{Code, LineId, Moment, Outlet, Profile, Reason};

const FORMAT: u32 = 1;

/// Someone who has said hello, and what the server knows of them.
pub struct Arrival {
    pub line: LineId,
    pub hello: Hello,
    pub id: PlayerId,
    /// The hash of each account's secret.
    pub keys: Vec<String>,
    pub is_resident: bool,
    /// Their address has tried too many wrong codes.
    pub is_suspect: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Invitation {
    code: Code,
    /// The ids and keys of those who have been let in, and need not knock again. The latest is last.
    admitted: Vec<(PlayerId, String)>,
}

/// What outlives the server, so that visitors can come back. The residents bring all the rest.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct StoredPresence {
    format: u32,
    /// Whose village it is.
    village: String,
    invitation: Invitation,
}

impl StoredPresence {
    /// `None` for a room's state, and for a later version's.
    pub fn read(json: &str) -> Option<Self> {
        let stored = serde_json::from_str::<Self>(json).ok();
        stored.filter(|stored| stored.format == FORMAT)
    }

    pub fn open(self, now: Moment) -> Presence {
        Presence {
            invitation: Some(self.invitation),
            ..Presence::new(self.village, now)
        }
    }
}

impl Presence {
    pub fn home(&self) -> &str {
        &self.home
    }

    pub fn code(&self) -> Option<Code> {
        self.invitation.as_ref().map(|invitation| invitation.code)
    }

    /// `None` while there is no code.
    pub fn stored(&self) -> Option<StoredPresence> {
        Some(StoredPresence {
            format: FORMAT,
            invitation: self.invitation.clone()?,
            village: self.home.clone(),
        })
    }

    /// Whether a resident has asked for a code, which [`invite`](Self::invite) then takes.
    pub fn take_wish_for_code(&mut self) -> bool {
        std::mem::take(&mut self.wants_code)
    }

    pub fn invite(&mut self, code: Code) {
        let admitted = Vec::new();
        self.invitation = Some(Invitation { code, admitted });
        self.tell_company();
    }

    pub fn connect(&mut self, now: Moment, arrival: &Arrival, outlet: Outlet) {
        let Arrival { hello, keys, .. } = arrival;
        let looks = Profile {
            name: hello.name.clone(),
            mascot: hello.mascot,
            colour: Some(hello.scarf),
            ..Profile::default()
        }
        .tidied();
        let lines_read = hello.accounts.iter().map(|account| account.read);
        let mut peer = Peer {
            line: arrival.line,
            tab: hello.tab,
            member: Member {
                id: arrival.id,
                name: looks.name,
                mascot: looks.mascot,
                scarf: self.free_scarf(arrival.id, looks.mascot, looks.colour.unwrap_or(0)),
                is_resident: arrival.is_resident,
            },
            accounts: keys.iter().cloned().zip(lines_read).collect(),
            is_inside: false,
            heard_at: now,
            is_behind: false,
            footstep: None,
            home: Home::default(),
            ledger: Reading {
                is_due: true,
                is_busy: false,
            },
            cheers: CHAT,
            gifts: GIFTS,
            invitations: INVITATIONS,
            outlet,
        };
        if let Err(reason) = self.check(&peer, arrival) {
            return peer.tell(&Message::Closed(reason));
        }
        if !self.has_let_in(&peer) && !self.knocks.spend(now) {
            return peer.tell(&Message::Closed(Reason::Locked));
        }
        self.wind_clock(now);
        // Without telling the others, for whom this player has never been away.
        for mut before in (self.peers).extract_if(.., |other| other.member.id == arrival.id) {
            before.tell(&Message::Closed(Reason::TakenOver));
        }
        if arrival.is_resident {
            (self.village).get_or_insert_with(|| Village::new(hello.clock.key));
            self.offer_clock(now, hello.clock);
        } else {
            peer.tell(&Message::Beat(None));
        }
        self.peers.push(peer);
        self.open_door(now);
    }

    /// Another colour, if someone else looks just the same. A child who cannot read goes by looks.
    fn free_scarf(&self, id: PlayerId, mascot: u8, wanted: u8) -> u8 {
        let is_worn = |scarf| {
            let mut members = self.peers.iter().map(|peer| &peer.member);
            members.any(|one| one.id != id && (one.mascot, one.scarf) == (mascot, scarf))
        };
        let mut scarves = std::iter::once(wanted).chain(0..COLOURS);
        scarves.find(|&scarf| !is_worn(scarf)).unwrap_or(wanted)
    }

    fn has_let_in(&self, peer: &Peer) -> bool {
        let mut admitted = self.invitation.iter().flat_map(|own| &own.admitted);
        peer.member.is_resident || admitted.any(|(_, key)| key == peer.key())
    }

    fn check(&self, peer: &Peer, arrival: &Arrival) -> Result<(), Reason> {
        let (is_known, is_retry) = (self.has_let_in(peer), arrival.hello.is_retry);
        let is_same = |other: &&Peer| other.member.id == peer.member.id;
        let same = self.peers.iter().find(is_same);
        let others = self.peers.iter().filter(|other| !is_same(other));
        let known = others
            .clone()
            .filter(|other| self.has_let_in(other))
            .count();
        let is_crowded = !is_known && others.count() - known >= MAX_KNOCKING;
        if !is_known && arrival.is_suspect {
            Err(Reason::TooManyGuesses)
        } else if !arrival.is_resident && arrival.hello.code != self.code() {
            Err(Reason::NoSuchRoom)
        } else if !is_known && is_retry {
            Err(Reason::Removed)
        } else if is_retry && same.is_some_and(|same| same.tab != peer.tab) {
            Err(Reason::TakenOver)
        } else if known >= MOST_PLAYERS
            || is_crowded
            || same.is_some_and(|same| same.key() != peer.key())
        {
            Err(Reason::RoomFull)
        } else {
            Ok(())
        }
    }

    /// Welcomes whoever may now come in, and tells everyone how things stand.
    fn open_door(&mut self, now: Moment) {
        self.wind_clock(now);
        let is_due = |&place: &usize| {
            let peer = &self.peers[place];
            !peer.is_inside && self.has_let_in(peer) && self.village.is_some()
        };
        let newcomers: Vec<usize> = (0..self.peers.len()).filter(is_due).collect();
        for (&place, village) in newcomers.iter().zip(self.village.iter().cycle()) {
            let peer = &mut self.peers[place];
            peer.is_inside = true;
            let village = if peer.member.is_resident {
                village.clone()
            } else {
                village.for_visitors()
            };
            peer.tell(&Message::Welcome(peer.member.clone(), village));
        }
        self.tell_company();
        self.tell_time();
        for place in newcomers {
            let line = self.peers[place].line;
            let others = self.inside().filter(|other| other.line != line);
            for message in others.flat_map(describe).collect::<Vec<_>>() {
                self.peers[place].tell(&message);
            }
            self.catch_up_with_ledger(place);
        }
    }

    fn tell_company(&mut self) {
        let members = self.inside().map(|peer| peer.member.clone());
        let for_visitors = Company {
            members: members.collect(),
            ..Company::default()
        };
        let knocking = self.peers.iter().filter(|peer| !peer.is_inside);
        let for_residents = Company {
            knocking: knocking.map(|peer| peer.member.clone()).collect(),
            code: self.code(),
            ..for_visitors.clone()
        };
        for (company, is_resident) in [(for_visitors, false), (for_residents, true)] {
            let is_told = |peer: &Peer| peer.member.is_resident == is_resident;
            self.tell_those(&Message::Company(company), is_told);
        }
    }

    pub(super) fn admit(&mut self, now: Moment, id: PlayerId, is_let_in: bool) {
        let has_room = self.inside().count() < MOST_PLAYERS;
        let is_visitor = |peer: &Peer| peer.member.id == id && !peer.member.is_resident;
        let visitor = self.peers.iter().find(|peer| is_visitor(peer));
        let Some(Invitation { admitted, .. }) = &mut self.invitation else {
            return;
        };
        // Also for one whose link has just dropped.
        admitted.retain(|&(known, _)| known != id);
        let Some(visitor) = visitor.filter(|_| is_let_in) else {
            return self.dismiss(now, &Reason::Removed, is_visitor);
        };
        if has_room || visitor.is_inside {
            admitted.push((id, visitor.key().to_owned()));
            admitted.drain(..admitted.len().saturating_sub(MAX_ADMITTED));
            self.open_door(now);
        } else {
            self.dismiss(now, &Reason::RoomFull, is_visitor);
        }
    }

    fn has_resident(&self) -> bool {
        self.peers.iter().any(|peer| peer.member.is_resident)
    }

    pub(super) fn leave(&mut self, now: Moment, place: usize) {
        let (line, was_resident) = (self.peers[place].line, self.peers[place].member.is_resident);
        self.dismiss(now, &Reason::Left, |peer| peer.line == line);
        if was_resident && !self.has_resident() {
            self.end_invitation(now);
        }
    }

    pub(super) fn end_invitation(&mut self, now: Moment) {
        if self.invitation.take().is_some() {
            self.dismiss(now, &Reason::Expired, |peer| !peer.member.is_resident);
            self.tell_company();
        }
    }

    pub(super) fn end_forsaken_invitation(&mut self, now: Moment) {
        if !self.has_resident() && now - self.deserted_at >= RESIDENT_TIMEOUT {
            self.end_invitation(now);
        }
    }

    pub(super) fn dismiss(&mut self, now: Moment, why: &Reason, is_to_go: impl Fn(&Peer) -> bool) {
        if !self.peers.iter().any(&is_to_go) {
            return;
        }
        self.wind_clock(now);
        if self.has_resident() {
            self.deserted_at = now;
        }
        for mut peer in self.peers.extract_if(.., |peer| is_to_go(peer)) {
            peer.tell(&Message::Closed(why.clone()));
        }
        self.tell_company();
    }
}

/// All that a newcomer must be told of someone who is there already.
fn describe(peer: &Peer) -> impl Iterator<Item = Message> + use<> {
    let id = peer.member.id;
    let footstep = peer.footstep.map(|footstep| Message::Step(id, footstep));
    let home = peer.home.pieces().into_iter();
    home.map(move |piece| Message::Home(id, piece))
        .chain(footstep)
}
