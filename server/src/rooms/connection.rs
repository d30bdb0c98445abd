//! A connection is a pair of channels, whether a socket or long-polling carries them.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use room::limits::{MAX_REQUEST_BYTES, REQUESTS};
use room::protocol::{self, Hello, Order, Request};
use room::{LineId, Quota, Reason, Visitor};
use serde::Deserialize;
use sha2::{Digest, Sha256};
use tokio::sync::mpsc;

use super::books::DeviceBook;
use super::{Command, MonotonicClock, Permit, Rooms};
use crate::limits::{ClientAddress, UploadQuota};
use crate::site;

/// How many messages may wait for a device. A game makes a few each second.
const BACKLOG: usize = 256;
const SHORTEST_TOKEN: usize = 16;

/// Who is connecting, by what their HTTP request says.
pub struct Caller {
    pub address: ClientAddress,
    pub upload_quota: UploadQuota,
}

/// The messages from a room to a device. The channel ends when the room has dropped the connection.
pub type Outbound = mpsc::Receiver<Arc<str>>;

/// Carries a device's requests to its room. Dropping it tells the room that the device has gone.
pub struct Inbound {
    line: LineId,
    room: mpsc::UnboundedSender<Command>,
    request_rate: Quota,
    clock: MonotonicClock,
    upload_quota: UploadQuota,
    _permit: Permit,
}

impl Rooms {
    pub(super) fn connect(
        &self,
        caller: Caller,
        device_book: DeviceBook,
        permit: Permit,
        hello: &str,
    ) -> Result<(Inbound, Outbound), Reason> {
        static LINES: AtomicU64 = AtomicU64::new(0);
        let hello = read_hello(hello)?;
        // Someone else at the same address may be the one who is guessing.
        let is_suspect = self.limiter.is_suspect(caller.address);
        let room = if is_suspect {
            self.handle(hello.code)
                .map_err(|_| Reason::TooManyGuesses)?
        } else {
            self.find(hello.code, caller.address)?
        };
        let line = LineId(LINES.fetch_add(1, Ordering::Relaxed));
        let visitor = Visitor {
            line,
            key: hex::encode(&Sha256::digest(format!("{} {}", hello.code, hello.token))[..16]),
            hello,
            book: device_book.book,
            visit: device_book.visit,
            is_suspect,
        };
        let (outlet, outbound) = mpsc::channel(BACKLOG);
        let outlet = Box::new(move |text| outlet.try_send(text).is_ok());
        let connect = Command::Connect(Box::new(visitor), outlet, caller.address);
        room.commands
            .send(connect)
            .map_err(|_| Reason::Unavailable)?;
        let inbound = Inbound {
            line,
            room: room.commands,
            request_rate: REQUESTS,
            clock: MonotonicClock::start(),
            upload_quota: caller.upload_quota,
            _permit: permit,
        };
        Ok((inbound, outbound))
    }
}

fn read_hello(text: &str) -> Result<Hello, Reason> {
    /// What every version's hello begins with.
    #[derive(Deserialize)]
    struct Version {
        protocol: u32,
        build: Option<String>,
    }
    let version: Version = parse(text)?;
    let builds = version.build.as_deref().zip(site::build());
    if version.protocol != protocol::VERSION || builds.is_some_and(|(theirs, ours)| theirs != ours)
    {
        return Err(Reason::Outdated);
    }
    let hello = parse::<Hello>(text)?;
    (hello.token.len() >= SHORTEST_TOKEN)
        .then_some(hello)
        .ok_or(Reason::Malformed)
}

pub fn parse<'a, T: Deserialize<'a>>(text: &'a str) -> Result<T, Reason> {
    if text.len() > MAX_REQUEST_BYTES {
        return Err(Reason::TooLarge);
    }
    serde_json::from_str(text).map_err(|_| Reason::Malformed)
}

impl Inbound {
    /// Passes a request on to the room. After an error, the connection must be closed.
    pub fn receive(&mut self, text: &str) -> Result<(), Reason> {
        self.count_message()?;
        let command = match parse(text)? {
            request @ (Request::Host(Order::Start) | Request::Rematch(true)) => {
                Command::AskForGame(self.line, request, Box::new(self.upload_quota.clone()))
            }
            request => Command::Request(self.line, request),
        };
        // If the room has gone, the outbound channel is about to say why.
        let _ = self.room.send(command);
        Ok(())
    }

    /// Counts one message against the connection's rate.
    pub fn count_message(&mut self) -> Result<(), Reason> {
        let is_allowed = self.request_rate.spend(self.clock.now());
        is_allowed.then_some(()).ok_or(Reason::TooFast)
    }
}

impl Drop for Inbound {
    fn drop(&mut self) {
        let _ = self.room.send(Command::Disconnect(self.line));
    }
}
