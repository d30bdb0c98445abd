//! A connection is a pair of channels, whether a socket or long-polling carries them.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use room::limits::{MAX_REQUEST_BYTES, REQUESTS};
use room::protocol::{self, Hello, Order, Request};
use room::{LineId, Quota, Reason, Visitor};
use serde::Deserialize;
use sha2::{Digest, Sha256};
use tokio::sync::mpsc;

use super::books::Filing;
use super::{Clock, Command, Pass, Rooms};
use crate::limits::{Address, Share};
use crate::site;

/// How many messages may wait for a device. A game makes a few each second.
const BACKLOG: usize = 256;
const SHORTEST_TOKEN: usize = 16;

/// Who is connecting, by what their HTTP request says.
pub struct Caller {
    pub address: Address,
    pub share: Share,
}

/// What the room says. It ends when the room has dropped the connection.
pub type Ear = mpsc::Receiver<Arc<str>>;

/// What the device says. Dropping it tells the room that the device has gone.
pub struct Voice {
    line: LineId,
    room: mpsc::UnboundedSender<Command>,
    quota: Quota,
    clock: Clock,
    share: Share,
    _pass: Pass,
}

impl Rooms {
    pub(super) fn connect(
        &self,
        caller: Caller,
        filing: Filing,
        pass: Pass,
        hello: &str,
    ) -> Result<(Voice, Ear), Reason> {
        static LINES: AtomicU64 = AtomicU64::new(0);
        let hello = read_hello(hello)?;
        // Someone else at the same address may be the one who is guessing.
        let is_suspect = self.gate.is_suspect(caller.address);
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
            book: filing.book,
            visit: filing.visit,
            is_suspect,
        };
        let (outlet, ear) = mpsc::channel(BACKLOG);
        let outlet = Box::new(move |text| outlet.try_send(text).is_ok());
        let connect = Command::Connect(Box::new(visitor), outlet);
        room.commands
            .send(connect)
            .map_err(|_| Reason::Unavailable)?;
        let voice = Voice {
            line,
            room: room.commands,
            quota: REQUESTS,
            clock: Clock::start(),
            share: caller.share,
            _pass: pass,
        };
        Ok((voice, ear))
    }
}

fn read_hello(text: &str) -> Result<Hello, Reason> {
    /// What every version's hello begins with.
    #[derive(Deserialize)]
    struct Label {
        protocol: u32,
        build: Option<String>,
    }
    let label: Label = parse(text)?;
    let builds = label.build.as_deref().zip(site::build());
    if label.protocol != protocol::VERSION || builds.is_some_and(|(its, ours)| its != ours) {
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

impl Voice {
    /// After a refusal the connection is to be closed.
    pub fn say(&mut self, text: &str) -> Result<(), Reason> {
        self.spend()?;
        let command = match parse(text)? {
            request @ (Request::Host(Order::Start) | Request::Rematch(true)) => {
                Command::AskForGame(self.line, request, Box::new(self.share.clone()))
            }
            request => Command::Request(self.line, request),
        };
        // If the room has gone, the ear is about to hear why.
        let _ = self.room.send(command);
        Ok(())
    }

    /// Counts something against the connection's rate.
    pub fn spend(&mut self) -> Result<(), Reason> {
        let is_allowed = self.quota.spend(self.clock.now());
        is_allowed.then_some(()).ok_or(Reason::TooFast)
    }
}

impl Drop for Voice {
    fn drop(&mut self) {
        let _ = self.room.send(Command::Disconnect(self.line));
    }
}
