//! A village that people are playing in. `docs/village-protocol.md` has the messages.
//!
//! Each device works the village out for itself. A [`Presence`] only keeps the clock and the roster,
//! says who may come in, and passes on what each player does. Like a room, it has no sockets, clock
//! or database.

pub mod chat;
pub mod protocol;

mod door;
mod ledger;
mod peer;
mod time;

use std::sync::Arc;

use judge::village::Village;

pub use door::{Arrival, StoredPresence};
pub use ledger::{LedgerAnswer, LedgerJob};

use crate::limits::{KNOCKS, VILLAGE_SILENCE};
use crate::{LineId, Moment, Quota, REACTIONS, Reason};
use door::Invitation;
use peer::Peer;
use protocol::{Message, Request};

pub struct Presence {
    /// Whose village it is: a book's id, as a rule.
    home: String,
    /// `None` until a resident brings it.
    village: Option<Village>,
    /// When the village's clock last stood as it does.
    clock_at: Moment,
    /// Whether a resident who is alone is playing, and has not paused.
    is_running: bool,
    /// Those who are in, and those who are knocking, in the order of their coming.
    peers: Vec<Peer>,
    invitation: Option<Invitation>,
    wants_code: bool,
    knocks: Quota,
    /// When a resident was last here.
    deserted_at: Moment,
    jobs: Vec<LedgerJob>,
}

impl Presence {
    pub fn new(home: String, now: Moment) -> Self {
        Self {
            home,
            village: None,
            clock_at: now,
            is_running: false,
            peers: Vec::new(),
            invitation: None,
            wants_code: false,
            knocks: KNOCKS,
            deserted_at: now,
            jobs: Vec::new(),
        }
    }

    /// `None` unless the player with this key is inside.
    pub fn village_seen_by(&self, key: &str) -> Option<&Village> {
        let is_inside = self.inside().any(|peer| peer.key() == key);
        self.village.as_ref().filter(|_| is_inside)
    }

    /// Whether there is nobody in it, and nobody can knock.
    pub fn is_over(&self) -> bool {
        self.peers.is_empty() && self.invitation.is_none()
    }

    pub fn handle(&mut self, now: Moment, line: LineId, request: Request) {
        let Some(place) = self.place_of(line) else {
            return;
        };
        let peer = &mut self.peers[place];
        peer.heard_at = now;
        let (id, is_resident) = (peer.member.id, peer.member.is_resident);
        match request {
            Request::Beat(clock, is_running) => {
                self.answer_beat(now, place, (clock, is_running));
                self.catch_up_with_ledger(place);
            }
            Request::Leave => self.leave(now, place),
            _ if !peer.is_inside => {}
            Request::Step(footstep) => {
                peer.footstep = Some(footstep);
                self.tell_others(line, &Message::Step(id, footstep));
            }
            Request::Home(piece) => {
                peer.home.take_in(piece.clone());
                self.tell_others(line, &Message::Home(id, piece));
            }
            Request::Cheer(cheer) if cheer < REACTIONS && peer.cheers.spend(now) => {
                self.tell_others(line, &Message::Cheer(id, cheer));
            }
            Request::Give(gift) => self.give(now, place, gift),
            Request::Village(piece) if is_resident => _ = self.change_village(now, &piece),
            Request::Calm(is_calm) if is_resident => self.set_calm(now, is_calm),
            Request::Invite(true) if is_resident && peer.invitations.spend(now) => {
                self.wants_code = self.invitation.is_none();
            }
            Request::Invite(false) if is_resident => self.end_invitation(now),
            Request::Admit(visitor, is_let_in) if is_resident => {
                self.admit(now, visitor, is_let_in);
            }
            _ => {}
        }
        self.drop_the_slow(now);
    }

    pub fn disconnect(&mut self, now: Moment, line: LineId) {
        self.dismiss(now, &Reason::Unavailable, |peer| peer.line == line);
    }

    /// Nothing that is handled before then brings it forward by more than a silence.
    pub fn deadline(&self, now: Moment) -> Moment {
        let silences = self.peers.iter().map(|peer| peer.heard_at);
        silences.min().unwrap_or(now) + VILLAGE_SILENCE
    }

    pub fn tick(&mut self, now: Moment) {
        let is_silent = |peer: &Peer| now - peer.heard_at >= VILLAGE_SILENCE;
        self.dismiss(now, &Reason::Unavailable, is_silent);
        self.end_forsaken_invitation(now);
    }

    fn place_of(&self, line: LineId) -> Option<usize> {
        self.peers.iter().position(|peer| peer.line == line)
    }

    fn inside(&self) -> impl Iterator<Item = &Peer> {
        self.peers.iter().filter(|peer| peer.is_inside)
    }

    fn tell_others(&mut self, sender: LineId, message: &Message) {
        self.tell_those(message, |peer| peer.line != sender);
    }

    fn tell_those(&mut self, message: &Message, is_told: impl Fn(&Peer) -> bool) {
        let mut text = None::<Arc<str>>;
        for peer in &mut self.peers {
            if peer.is_inside && is_told(peer) {
                peer.send(text.get_or_insert_with(|| message.text().into()).clone());
            }
        }
    }

    fn drop_the_slow(&mut self, now: Moment) {
        self.dismiss(now, &Reason::Unavailable, |peer| peer.is_behind);
    }

    fn change_village(&mut self, now: Moment, piece: &Village) -> Option<()> {
        self.wind_clock(now);
        let village = self.village.as_mut()?;
        let before = village.clone();
        village.take_in(piece);
        for news in village.news_for(&before) {
            let for_visitors = Message::Village(news.for_visitors());
            self.tell_those(&for_visitors, |peer| !peer.member.is_resident);
            self.tell_those(&Message::Village(news), |peer| peer.member.is_resident);
        }
        Some(())
    }
}
