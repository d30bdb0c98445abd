//! A connection is a pair of channels, whether a socket or long-polling carries them.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use room::limits::{MAX_REQUEST_BYTES, REQUESTS};
use room::protocol::{self, Hello, Order, Request};
use room::{LineId, Outlet, Quota, Reason, Visitor};
use serde::Deserialize;
use serde::de::DeserializeOwned;
use sha2::{Digest, Sha256};
use tokio::sync::mpsc;

use super::books::{DeviceBook, NewKey};
use super::villages::VillageLine;
use super::{Command, MonotonicClock, Permit, Rooms};
use crate::limits::{ClientAddress, UploadQuota};
use crate::site;

/// How many messages may wait for a device. A game makes a few each second.
const BACKLOG: usize = 256;
pub(super) const SHORTEST_TOKEN: usize = 16;

/// Who is connecting, by what their HTTP request says.
pub struct Caller {
    pub address: ClientAddress,
    pub upload_quota: UploadQuota,
}

/// The messages from a room to a device. The channel ends when the room has dropped the connection.
pub type Outbound = mpsc::Receiver<Arc<str>>;

/// Where a connection leads. Its route says which.
pub enum Destination {
    Room(DeviceBook),
    /// The village of this book, or the one whose code the hello has. `None` on a public site, for
    /// a browser that has no book.
    OwnVillage(Option<String>),
    /// Only by a code.
    OtherVillage,
}

/// Carries a device's requests to its room or village. Dropping it says that the device has gone.
pub struct Inbound {
    line: Line,
    request_rate: Quota,
    clock: MonotonicClock,
    _permit: Permit,
}

enum Line {
    Room(RoomLine),
    Village(VillageLine),
}

struct RoomLine {
    id: LineId,
    room: mpsc::UnboundedSender<Command>,
    upload_quota: UploadQuota,
}

impl Destination {
    pub fn new_key(&self) -> NewKey {
        match self {
            Self::Room(device_book) => device_book.new_key,
            _ => NewKey::default(),
        }
    }
}

impl Rooms {
    pub(super) fn connect(
        &self,
        caller: Caller,
        destination: Destination,
        permit: Permit,
        hello: &str,
    ) -> Result<(Inbound, Outbound), Reason> {
        static LINES: AtomicU64 = AtomicU64::new(0);
        let id = LineId(LINES.fetch_add(1, Ordering::Relaxed));
        let (outlet, outbound) = mpsc::channel(BACKLOG);
        let outlet = Box::new(move |text| outlet.try_send(text).is_ok());
        let line = match destination {
            Destination::Room(book) => {
                Line::Room(self.enter_room(caller, book, (id, outlet), hello)?)
            }
            village => Line::Village(self.enter_village(caller, village, (id, outlet), hello)?),
        };
        let inbound = Inbound {
            line,
            request_rate: REQUESTS,
            clock: MonotonicClock::start(),
            _permit: permit,
        };
        Ok((inbound, outbound))
    }

    fn enter_room(
        &self,
        caller: Caller,
        device_book: DeviceBook,
        (line, outlet): (LineId, Outlet),
        hello: &str,
    ) -> Result<RoomLine, Reason> {
        let hello: Hello = read_hello(hello, protocol::VERSION)?;
        if hello.token.len() < SHORTEST_TOKEN {
            return Err(Reason::Malformed);
        }
        // Someone else at the same address may be the one who is guessing.
        let is_suspect = self.limiter.is_suspect(caller.address);
        let room = if is_suspect {
            self.handle(hello.code)
                .map_err(|_| Reason::TooManyGuesses)?
        } else {
            self.find(hello.code, caller.address)?
        };
        let visitor = Visitor {
            line,
            key: hex::encode(&Sha256::digest(format!("{} {}", hello.code, hello.token))[..16]),
            hello,
            book: device_book.book,
            visit: device_book.visit,
            is_suspect,
        };
        let connect = Command::Connect(Box::new(visitor), outlet, caller.address);
        room.commands
            .send(connect)
            .map_err(|_| Reason::Unavailable)?;
        Ok(RoomLine {
            id: line,
            room: room.commands,
            upload_quota: caller.upload_quota,
        })
    }
}

pub(super) fn read_hello<T: DeserializeOwned>(text: &str, protocol: u32) -> Result<T, Reason> {
    /// What every version's hello begins with.
    #[derive(Deserialize)]
    struct Version {
        protocol: u32,
        build: Option<String>,
    }
    let version: Version = parse(text)?;
    let builds = version.build.as_deref().zip(site::build());
    if version.protocol != protocol || builds.is_some_and(|(theirs, ours)| theirs != ours) {
        return Err(Reason::Outdated);
    }
    parse(text)
}

pub fn parse<'a, T: Deserialize<'a>>(text: &'a str) -> Result<T, Reason> {
    if text.len() > MAX_REQUEST_BYTES {
        return Err(Reason::TooLarge);
    }
    serde_json::from_str(text).map_err(|_| Reason::Malformed)
}

impl RoomLine {
    fn receive(&self, text: &str) -> Result<(), Reason> {
        let command = match parse(text)? {
            request @ (Request::Host(Order::Start) | Request::Rematch(true)) => {
                Command::AskForGame(self.id, request, Box::new(self.upload_quota.clone()))
            }
            request => Command::Request(self.id, request),
        };
        // If the room has gone, the outbound channel is about to say why.
        let _ = self.room.send(command);
        Ok(())
    }
}

impl Inbound {
    /// Passes a request on. After an error, the connection must be closed.
    pub fn receive(&mut self, text: &str) -> Result<(), Reason> {
        self.count_message()?;
        match &self.line {
            Line::Room(line) => line.receive(text),
            Line::Village(line) => line.receive(text),
        }
    }

    /// Counts one message against the connection's rate.
    pub fn count_message(&mut self) -> Result<(), Reason> {
        let is_allowed = self.request_rate.spend(self.clock.now());
        is_allowed.then_some(()).ok_or(Reason::TooFast)
    }
}

impl Drop for RoomLine {
    fn drop(&mut self) {
        let _ = self.room.send(Command::Disconnect(self.id));
    }
}
