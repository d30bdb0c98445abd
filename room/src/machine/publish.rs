//! Telling each device what is new, and nothing that it may not know.

use std::sync::Arc;

use super::{Change, Room};

use crate::protocol::Message;
use crate::{MemberId, Quality};

impl Room {
    pub(super) fn publish(&mut self) {
        self.publish_but_to(None);
    }

    /// `newcomer` is about to be told everything anyway.
    pub(super) fn publish_but_to(&mut self, newcomer: Option<MemberId>) {
        loop {
            self.follow_lines();
            self.follow_round();
            self.follow_claims();
            self.follow_photos();
            self.publish_lobby(newcomer);
            self.publish_frame(newcomer);
            let (now, seq) = (self.now, self.seq);
            for (_, presence) in self
                .presence
                .iter_mut()
                .filter(|&(&id, _)| Some(id) != newcomer)
            {
                if let Some(line) = &mut presence.line {
                    line.keep_alive(now, seq);
                }
            }
            // Then the others must hear that it is away.
            if !self.lines().any(|line| line.is_dead) {
                return;
            }
        }
    }

    /// The host is whoever came first, of those who are there.
    fn follow_lines(&mut self) {
        let mut host = None;
        for member in &mut self.lobby.members {
            let Some(presence) = self.presence.get_mut(&member.id) else {
                continue;
            };
            if presence.line.take_if(|line| line.is_dead).is_some() {
                (presence.away_since, self.used_at) = (self.now, self.now);
            }
            member.quality = presence
                .line
                .as_ref()
                .map_or(Quality::Away, |line| line.quality);
            let is_reloading = member.id == self.lobby.host && !presence.is_gone(self.now);
            if presence.line.is_some() || is_reloading {
                host = host.or(Some(member.id));
            }
        }
        let first = self.lobby.members.first().map(|member| member.id);
        self.lobby.host = host.or(first).unwrap_or_default();
    }

    fn publish_lobby(&mut self, newcomer: Option<MemberId>) {
        let (is_told, is_stored) = match &self.published {
            Some((lobby, secrets)) => (*lobby == self.lobby, *secrets == self.secrets),
            None => (false, false),
        };
        if !is_told {
            let lobby = self.lobby.clone();
            self.broadcast(newcomer, |seq| Message::Lobby { seq, lobby });
        }
        if !(is_told && is_stored) {
            self.changes.push(Change::State(self.state()));
            self.published = Some((self.lobby.clone(), self.secrets.clone()));
        }
    }

    fn publish_frame(&mut self, newcomer: Option<MemberId>) {
        let Some(round) = &mut self.round else { return };
        let events = round.game.take_events();
        if let Some(events) = &events {
            self.seq += 1;
            let (seq, mut public) = (self.seq, None);
            let others = self.presence.iter_mut();
            for (&id, presence) in others.filter(|&(&id, _)| Some(id) != newcomer) {
                let Some(line) = &mut presence.line else {
                    continue;
                };
                let write = |frame| Arc::from(Message::Frame { seq, frame }.text());
                // A device with more seats, or a table screen's, is told which they are.
                let own_seats = usize::from(!self.lobby.is_table(id));
                let is_plain = self.lobby.chairs_of(id).count() <= own_seats;
                line.send(if self.rulebook.has_one_view && is_plain {
                    let make = || write(round.frame(None, events.clone()));
                    Arc::clone(public.get_or_insert_with(make))
                } else {
                    write(round.frame_for(id, &self.lobby, events.clone()))
                });
            }
        }
        self.log(events.is_some());
    }

    pub(super) fn broadcast(
        &mut self,
        except: Option<MemberId>,
        message: impl FnOnce(u32) -> Message,
    ) {
        self.seq += 1;
        let text: Arc<str> = message(self.seq).text().into();
        for (_, presence) in self
            .presence
            .iter_mut()
            .filter(|&(&id, _)| Some(id) != except)
        {
            if let Some(line) = &mut presence.line {
                line.send(Arc::clone(&text));
            }
        }
    }

    pub(super) fn tell(&mut self, id: MemberId, message: &Message) {
        if let Some(line) = self.line_of(id) {
            line.tell(message);
        }
    }

    pub(super) fn sync(&mut self, id: MemberId) {
        let round = self.round.as_ref();
        let message = Message::Sync {
            seq: self.seq,
            you: id,
            lobby: self.lobby.clone(),
            chat: self.chat.iter().cloned().collect(),
            frame: round.map(|round| round.frame_for(id, &self.lobby, Self::no_events())),
        };
        self.tell(id, &message);
    }
}
