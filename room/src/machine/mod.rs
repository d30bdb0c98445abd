//! A room. Every way in lets time pass, makes its change, and then tells everyone what is new.

mod arrivals;
mod claims;
mod games;
mod lifetime;
mod people;
mod photos;
mod play;
mod publish;
mod requests;
mod saved;
mod seating;
#[cfg(test)]
mod tests;
mod waiting;

use std::collections::{BTreeMap, VecDeque};

use judge::record::RecordId;
use judge::{Json, Rulebook, Seat};

pub use arrivals::Visitor;
use photos::ShownPhoto;
use saved::Secrets;
pub use saved::{Change, RestoreError};

use crate::limits::{self, FOLLOW_TIMEOUT, HOST_TIMEOUT};
use crate::line::Line;
use crate::protocol::{Message, Opening, Request};
use crate::round::Round;
use crate::{Code, LineId, Lobby, MemberId, Moment, Profile, Quota, Reason, Said};

/// What a room needs from the machine that it runs on.
#[derive(Clone, Copy)]
pub struct System {
    /// Fills a buffer with bytes that nobody can predict, and says whether it could.
    pub entropy: fn(&mut [u8]) -> bool,
    /// Milliseconds since 1970, for dating games. A room's own time stops while a laptop sleeps.
    pub wall_clock: fn() -> i64,
}

/// A lobby and its game. The host calls [`tick`](Self::tick) at [`deadline`](Self::deadline).
pub struct Room {
    rulebook: &'static Rulebook,
    system: System,
    lobby: Lobby,
    secrets: Secrets,
    presence: BTreeMap<MemberId, Presence>,
    round: Option<Round>,
    /// The latest messages, which are never stored.
    chat: VecDeque<Said>,
    photos: Vec<ShownPhoto>,
    /// Who sat where when the config's handicaps were last moved.
    seated: Vec<(Seat, Profile)>,

    now: Moment,
    /// When someone last came, went or asked for something, or when the room was put away.
    used_at: Moment,
    seq: u32,
    /// What was last told, and last stored.
    published: Option<(Lobby, Secrets)>,
    changes: Vec<Change>,
}

struct Presence {
    line: Option<Line>,
    away_since: Moment,
    /// Whether the device has yet to load the page of the room's new game.
    is_following: bool,
    chat: Quota,
    photos: Quota,
}

impl Presence {
    fn away(since: Moment) -> Self {
        Self {
            line: None,
            away_since: since,
            is_following: false,
            chat: limits::CHAT,
            photos: limits::PHOTOS,
        }
    }

    /// When a device that is away has been so for longer than a page takes to load.
    fn gone_at(&self) -> Option<Moment> {
        let timeout = if self.is_following {
            FOLLOW_TIMEOUT
        } else {
            HOST_TIMEOUT
        };
        self.line.is_none().then_some(self.away_since + timeout)
    }

    fn is_gone(&self, now: Moment) -> bool {
        self.gone_at().is_some_and(|gone_at| gone_at <= now)
    }
}

impl Room {
    /// Opens an empty room. Whoever enters first is the host.
    pub fn open(
        code: Code,
        opening: &Opening,
        now: Moment,
        system: System,
    ) -> Result<Self, Reason> {
        let rulebook = judge::rulebook(&opening.game).ok_or(Reason::Malformed)?;
        Self::open_for(rulebook, code, opening.config.as_ref(), now, system)
    }

    fn open_for(
        rulebook: &'static Rulebook,
        code: Code,
        config: Option<&Json>,
        now: Moment,
        system: System,
    ) -> Result<Self, Reason> {
        let lobby = Lobby {
            code,
            game: rulebook.game.to_owned(),
            config: (rulebook.config)(config).ok_or(Reason::Malformed)?,
            seating: rulebook.seating.to_vec(),
            fewest_players: rulebook.fewest_players,
            has_chat: true,
            ..Lobby::default()
        };
        let mut room = Self::with(rulebook, lobby, Secrets::default(), now, system);
        // An earlier room may have had the same code.
        room.changes.push(Change::LogCleared);
        room.publish();
        Ok(room)
    }

    fn with(
        rulebook: &'static Rulebook,
        lobby: Lobby,
        secrets: Secrets,
        now: Moment,
        system: System,
    ) -> Self {
        let away = lobby
            .members
            .iter()
            .map(|member| (member.id, Presence::away(now)));
        Self {
            rulebook,
            system,
            presence: away.collect(),
            lobby,
            secrets,
            round: None,
            chat: VecDeque::new(),
            photos: Vec::new(),
            seated: Vec::new(),
            now,
            used_at: now,
            seq: 0,
            published: None,
            changes: Vec::new(),
        }
    }

    pub fn code(&self) -> Code {
        self.lobby.code
    }

    pub fn game(&self) -> &'static str {
        self.rulebook.game
    }

    /// A refusal goes back on the same line.
    pub fn handle(&mut self, now: Moment, line: LineId, request: Request) {
        // Most requests are pongs, and most of those change nothing that anyone is told.
        if let Request::Pong(number) = request {
            let line = self.member_on(line).and_then(|id| self.line_of(id));
            if !line.is_some_and(|line| line.hear_pong(now, number)) {
                return;
            }
        }
        self.step(now, |room| {
            let Some(id) = room.member_on(line) else {
                return;
            };
            if let Err(reason) = room.obey(id, request) {
                // After whatever led to it.
                room.publish();
                room.tell(id, &Message::Refused(reason));
            }
        });
    }

    /// Refuses a request that the host will not pass on.
    pub fn refuse(&mut self, now: Moment, line: LineId, reason: Reason) {
        self.step(now, |room| {
            if let Some(id) = room.member_on(line) {
                room.tell(id, &Message::Refused(reason));
            }
        });
    }

    pub fn tick(&mut self, now: Moment) {
        self.step(now, |_| {});
    }

    /// The host has put this game in the record books.
    pub fn note_filed(&mut self, now: Moment, id: RecordId) {
        self.step(now, |room| {
            if let Some(round) = room.lobby.round.as_mut().filter(|round| round.id == id) {
                round.is_filed = true;
            }
        });
    }

    /// The record books that a game here would go into.
    pub fn books(&self) -> impl Iterator<Item = &str> {
        let identities = self.secrets.identities.iter();
        identities.filter_map(|identity| identity.book.as_deref())
    }

    /// The device on this [visit](Visitor::visit) has changed to another record book.
    pub fn change_book(&mut self, now: Moment, visit: &str, book: &str) {
        self.step(now, |room| {
            for identity in &mut room.secrets.identities {
                if identity.visit.as_deref() == Some(visit) {
                    identity.book = Some(book.to_owned());
                }
            }
        });
    }

    pub fn deadline(&mut self) -> Moment {
        let game = self.round.as_mut().and_then(Round::deadline);
        let pings = self.lines().map(Line::deadline);
        let goings = self.presence.values().filter_map(Presence::gone_at);
        let due = pings
            .chain(game)
            .chain(goings.filter(|&due| due > self.now));
        due.fold(self.expires_at(), Moment::min)
    }

    /// Ends every connection, and gives the last changes.
    pub fn close(mut self, now: Moment, reason: &Reason) -> Vec<Change> {
        self.tick(now);
        self.log(true);
        let lines = self
            .presence
            .into_values()
            .filter_map(|presence| presence.line);
        lines.for_each(|line| line.close(reason.clone()));
        self.changes
    }

    /// What must be stored for the room to outlive its process, oldest first.
    pub fn take_changes(&mut self) -> Vec<Change> {
        std::mem::take(&mut self.changes)
    }

    fn step(&mut self, now: Moment, change: impl FnOnce(&mut Self)) {
        self.now = now.max(self.now);
        if let Some(round) = &mut self.round {
            round.pass_time(self.now, &self.lobby);
        }
        change(self);
        self.publish();
        self.put_away_if_idle();
    }

    fn is_gone(&self, id: MemberId) -> bool {
        let presence = self.presence.get(&id);
        presence.is_none_or(|presence| presence.is_gone(self.now))
    }

    fn lines(&self) -> impl Iterator<Item = &Line> {
        self.presence
            .values()
            .filter_map(|presence| presence.line.as_ref())
    }

    fn line_of(&mut self, id: MemberId) -> Option<&mut Line> {
        self.presence.get_mut(&id)?.line.as_mut()
    }

    fn member_on(&self, line: LineId) -> Option<MemberId> {
        let is_on =
            |presence: &Presence| presence.line.as_ref().is_some_and(|open| open.id == line);
        let mut members = self.presence.iter();
        members.find_map(|(&id, presence)| is_on(presence).then_some(id))
    }

    fn no_events() -> Json {
        Json::of(&[(); 0])
    }
}
