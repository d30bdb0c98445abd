//! This device's picture of its room, kept up to date by the room's messages.

use futures::channel::mpsc::UnboundedSender;
use gloo::timers::callback::Timeout;
use judge::people::Photo;
use judge::record::RecordId;
use judge::{Json, Seat};
use leptos::prelude::*;
use room::protocol::{Frame, Message, Order, Request};
use room::{Code, Lobby, Member, MemberId, Reason, Said, Speech};
use serde::de::DeserializeOwned;

use super::{Keys, traffic_log};
use crate::hosting::Feed;

/// Within the chat's limit, so that all of them can go at once.
const MOST_UNSENT: usize = 5;
/// A link can be dead for seconds before anyone knows.
const GOODBYE_MS: u32 = 1_500;

#[derive(Clone, Debug, PartialEq)]
pub enum Status {
    /// The device has not been in the room yet.
    Connecting,
    Online,
    Reconnecting,
    /// The room has gone on to another game, whose page this is not.
    Following,
    Shut(Reason),
}

#[derive(Clone)]
pub(super) enum News {
    /// A frame, and whether it comes from a resync, and so may follow a gap.
    Frame(Frame, bool),
    Said(Said),
    /// Something that this device tried to say, and that nobody will hear.
    Unsaid(Speech),
    Refused(Reason),
    /// It is time to load the page of the room's game.
    OtherGame,
}

#[derive(Clone, Copy)]
pub struct RoomClient {
    pub code: Code,
    /// The game that this page can draw.
    pub(super) game: &'static str,
    pub lobby: RwSignal<Lobby>,
    pub(super) me: RwSignal<MemberId>,
    pub(super) status: RwSignal<Status>,
    /// The game that [`frame`](Self::frame) is of.
    pub(super) round: RwSignal<Option<RecordId>>,
    /// The seats that it has the views of.
    pub(super) viewed: RwSignal<Vec<Seat>>,
    pub(super) frame: StoredValue<Option<Frame>>,
    pub(super) chat: RwSignal<Vec<Said>>,
    /// What this device has said that the room has not yet repeated, oldest first.
    pub(super) unsent: RwSignal<Vec<Speech>>,
    /// The photos that have been asked for over this link, by their numbers, as they arrive.
    pub(super) photos: RwSignal<Vec<(u32, Option<Photo>)>>,
    pub(super) news: Feed<News>,
    /// The number of the last message applied. `None` while a resync is awaited.
    seq: StoredValue<Option<u32>>,
    outgoing: StoredValue<Option<UnboundedSender<String>>>,
}

impl RoomClient {
    pub(super) fn new(code: Code, game: &'static str) -> Self {
        Self {
            code,
            game,
            viewed: RwSignal::default(),
            photos: RwSignal::default(),
            lobby: RwSignal::default(),
            me: RwSignal::default(),
            status: RwSignal::new(Status::Connecting),
            round: RwSignal::new(None),
            frame: StoredValue::new(None),
            chat: RwSignal::default(),
            unsent: RwSignal::default(),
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

    /// Says something in the chat. Unlike a request, it waits for the link to come back.
    pub(super) fn say(self, speech: Speech) {
        if self.unsent.read_untracked().len() == MOST_UNSENT {
            self.news.send(&News::Refused(Reason::ChatTooFast));
            return self.news.send(&News::Unsaid(speech));
        }
        self.unsent.write().push(speech.clone());
        if *self.status.read_untracked() == Status::Online {
            self.write(&Request::Say(speech));
        }
    }

    /// Leaves the room, whether or not the server can be told.
    pub(super) fn leave(self) {
        let go = move || {
            Keys::forget_room(self.code);
            self.status.set(Status::Shut(Reason::Left));
        };
        if *self.status.read_untracked() == Status::Online {
            self.write(&Request::Leave);
            Timeout::new(GOODBYE_MS, go).forget();
        } else {
            go();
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
        self.photos.write().retain(|(_, photo)| photo.is_some());
        self.seq.set_value(None);
    }

    pub(super) fn hear(self, message: Message) {
        traffic_log::note("heard", &message);
        if *self.status.read_untracked() == Status::Shut(Reason::Left) {
            // The link has come back after all.
            return self.write(&Request::Leave);
        }
        if self.follows(&message) {
            return;
        }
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
                self.see_chat(chat);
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
                if said.member == self.me.get_untracked() {
                    self.take_unsent();
                }
                self.news.send(&News::Said(said));
            }
            Message::Photo { number, photo } => {
                let mut photos = self.photos.write();
                if let Some((_, asked)) = photos.iter_mut().find(|(asked, _)| *asked == number) {
                    *asked = Some(photo);
                }
            }
            Message::Refused(reason) => {
                use Reason::{ChatOff, ChatTooFast, ChatTooLong, Malformed, TooFast};
                if matches!(
                    reason,
                    ChatOff | ChatTooFast | ChatTooLong | Malformed | TooFast
                ) && let Some(speech) = self.take_unsent()
                {
                    self.news.send(&News::Unsaid(speech));
                }
                self.refuse(reason);
            }
            _ => {}
        }
    }

    /// Whether this page is no longer for the room's game. From then on it only stays connected,
    /// so that it can try for the right page again after an outage.
    fn follows(self, message: &Message) -> bool {
        let was_following = *self.status.read_untracked() == Status::Following;
        let is_due = match message {
            Message::Sync { lobby, .. } => was_following || lobby.game != self.game,
            Message::Lobby { lobby, .. } => !was_following && lobby.game != self.game,
            _ => false,
        };
        if is_due {
            self.status.set(Status::Following);
            self.news.send(&News::OtherGame);
        }
        if let (true, Message::Ping { number, .. }) = (was_following, message) {
            self.write(&Request::Pong(*number));
        }
        was_following || is_due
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

    fn take_unsent(self) -> Option<Speech> {
        let mut unsent = self.unsent.write();
        (!unsent.is_empty()).then(|| unsent.remove(0))
    }

    /// Takes the whole chat. Over a new link, it says again whatever did not get through.
    fn see_chat(self, chat: Vec<Said>) {
        let before = self.chat.get_untracked();
        let mut overlaps = (0..=before.len()).map(|dropped| &before[dropped..]);
        let missed = overlaps.find_map(|overlap| chat.strip_prefix(overlap));
        for said in missed.unwrap_or_default() {
            if said.member == self.me.get_untracked() {
                self.take_unsent();
            }
        }
        self.chat.set(chat);
        if *self.status.read_untracked() == Status::Reconnecting {
            for speech in self.unsent.get_untracked() {
                self.write(&Request::Say(speech));
            }
        }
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
        let seats = untrack(|| self.seats());
        if round == self.round.get_untracked() && seats == *self.viewed.read_untracked() {
            self.news.send(&News::Frame(frame, is_resync));
        } else {
            self.round.set(round);
            self.viewed.set(seats);
        }
    }
}
