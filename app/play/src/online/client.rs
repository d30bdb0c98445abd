//! This device's picture of its room, kept up to date by the room's messages.

use futures::channel::mpsc::UnboundedSender;
use judge::record::RecordId;
use judge::{Json, Seat};
use leptos::prelude::*;
use room::protocol::{Frame, Message, Order, Request};
use room::{Code, Lobby, Member, MemberId, Reason, Said};
use serde::de::DeserializeOwned;

use super::traffic_log;
use crate::hosting::Feed;

#[derive(Clone, Debug, PartialEq)]
pub enum Status {
    /// The device has not been in the room yet.
    Connecting,
    Online,
    Reconnecting,
    Shut(Reason),
}

impl Status {
    pub fn reason(&self) -> Reason {
        match self {
            Self::Shut(reason) => reason.clone(),
            _ => Reason::Unavailable,
        }
    }
}

#[derive(Clone)]
pub(super) enum News {
    /// A frame, and whether it comes from a resync, and so may follow a gap.
    Frame(Frame, bool),
    Said(Said),
    Refused(Reason),
}

#[derive(Clone, Copy)]
pub struct RoomClient {
    pub code: Code,
    pub lobby: RwSignal<Lobby>,
    pub(super) me: RwSignal<MemberId>,
    pub(super) status: RwSignal<Status>,
    /// The game that [`frame`](Self::frame) is of.
    pub(super) round: RwSignal<Option<RecordId>>,
    pub(super) frame: StoredValue<Option<Frame>>,
    pub(super) chat: RwSignal<Vec<Said>>,
    pub(super) news: Feed<News>,
    /// The number of the last message applied. `None` while a resync is awaited.
    seq: StoredValue<Option<u32>>,
    outgoing: StoredValue<Option<UnboundedSender<String>>>,
}

impl RoomClient {
    pub(super) fn new(code: Code) -> Self {
        Self {
            code,
            lobby: RwSignal::default(),
            me: RwSignal::default(),
            status: RwSignal::new(Status::Connecting),
            round: RwSignal::new(None),
            frame: StoredValue::new(None),
            chat: RwSignal::default(),
            news: Feed::default(),
            seq: StoredValue::new(None),
            outgoing: StoredValue::new(None),
        }
    }

    pub fn is_online(self) -> bool {
        *self.status.read() == Status::Online
    }

    pub fn is_host(self) -> bool {
        self.lobby.read().host == self.me.get()
    }

    pub fn member(self) -> Member {
        let lobby = self.lobby.read();
        lobby.member(self.me.get()).cloned().unwrap_or_default()
    }

    /// The room's options for its game, in that game's own type.
    pub fn config<C: Default + DeserializeOwned>(self) -> C {
        self.lobby.read().config.parse().unwrap_or_default()
    }

    /// The seats that are played from this device, clockwise.
    pub fn seats(self) -> Vec<Seat> {
        let lobby = self.lobby.read();
        lobby
            .chairs_of(self.me.get())
            .map(|chair| chair.seat)
            .collect()
    }

    /// Whether what this device shows of the game is standing still.
    pub fn is_paused(self) -> bool {
        !self.is_online() || self.lobby.read().round.is_some_and(|round| round.is_paused)
    }

    /// Sends a request. Offline it is refused, and never sent later: by then it would be stale.
    pub fn send(self, request: &Request) {
        if *self.status.read_untracked() == Status::Online {
            self.write(request);
        } else {
            self.refuse(Reason::Unavailable);
        }
    }

    pub fn order(self, order: Order) {
        self.send(&Request::Host(order));
    }

    pub(super) fn write(self, request: &Request) {
        traffic_log::note("sent", request);
        if let Some(outgoing) = &*self.outgoing.read_value() {
            let _ = outgoing.unbounded_send(Json::of(request).text().to_owned());
        }
    }

    pub(super) fn attach(self, outgoing: UnboundedSender<String>) {
        self.outgoing.set_value(Some(outgoing));
        self.seq.set_value(None);
    }

    pub(super) fn hear(self, message: Message) {
        traffic_log::note("heard", &message);
        match message {
            Message::Sync {
                seq,
                you,
                lobby,
                chat,
                frame,
            } => {
                self.seq.set_value(Some(seq));
                self.me.set(you);
                self.chat.set(chat);
                self.see_lobby(lobby);
                self.status.set(Status::Online);
                if let Some(frame) = frame {
                    self.see_frame(frame, true);
                }
            }
            Message::Ping { seq, number } => {
                self.write(&Request::Pong(number));
                // A resync can be lost too.
                if self.seq.get_value() != Some(seq) {
                    self.resync();
                }
            }
            Message::Lobby { seq, lobby } if self.is_next(seq) => self.see_lobby(lobby),
            Message::Frame { seq, frame } if self.is_next(seq) => self.see_frame(frame, false),
            Message::Said { seq, said } if self.is_next(seq) => {
                let mut chat = self.chat.write();
                let surplus = (chat.len() + 1).saturating_sub(room::limits::CHAT_HISTORY);
                chat.drain(..surplus);
                chat.push(said.clone());
                drop(chat);
                self.news.send(&News::Said(said));
            }
            Message::Refused(reason) => self.refuse(reason),
            _ => {}
        }
    }

    pub(super) fn resync(self) {
        self.seq.set_value(None);
        self.write(&Request::Resync);
    }

    fn refuse(self, reason: Reason) {
        if !matches!(reason, Reason::Game { .. }) {
            // A switch or a radio button has moved by itself, and must be drawn back.
            self.lobby.notify();
        }
        self.news.send(&News::Refused(reason));
    }

    fn is_next(self, seq: u32) -> bool {
        let Some(last) = self.seq.get_value() else {
            return false;
        };
        if seq == last + 1 {
            self.seq.set_value(Some(seq));
        } else {
            self.resync();
        }
        seq == last + 1
    }

    fn see_lobby(self, lobby: Lobby) {
        if lobby.round.is_none() && self.round.read_untracked().is_some() {
            self.round.set(None);
        }
        self.lobby.set(lobby);
    }

    fn see_frame(self, frame: Frame, is_resync: bool) {
        self.frame.set_value(Some(frame.clone()));
        let round = self.lobby.read_untracked().round.map(|round| round.id);
        if round == self.round.get_untracked() {
            self.news.send(&News::Frame(frame, is_resync));
        } else {
            self.round.set(round);
        }
    }
}
