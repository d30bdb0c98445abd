//! What a device and a village say to each other. Each message is one JSON text.

use judge::village::{Account, Clock, Footstep, Gift, Home, LedgerLine, Member, PlayerId, Village};
use serde::{Deserialize, Serialize};

use crate::{Code, Reason};

pub const VERSION: u32 = 1;
/// Where the links of a book's own devices begin. Like the rooms', it has `/socket` and `/poll`.
pub const RESIDENTS: &str = "/api/village";
/// The same for anyone, with a code.
pub const VISITORS: &str = "/api/visit";

/// A connection's first message.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Hello {
    pub protocol: u32,
    /// The build that the page came from. Other programs leave it out.
    pub build: Option<String>,
    /// The village to knock at. With none, it is the device's own.
    pub code: Option<Code>,
    /// The first says who the player is.
    pub accounts: Vec<Account>,
    /// Tells this page from another with the same player.
    pub tab: u32,
    /// This page has been in already, so it neither knocks nor takes the player from another.
    pub is_retry: bool,
    pub name: Option<String>,
    pub mascot: u8,
    pub scarf: u8,
    pub clock: Clock,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Request {
    /// Keeps the link alive. A resident who is alone keeps the village's time: their clock, and
    /// whether it is running.
    Beat(Clock, bool),
    Step(Footstep),
    /// One of the pieces of the player's own room.
    Home(Home),
    Cheer(u8),
    Give(Gift),
    Leave,

    // For residents only.
    /// A piece of what the server's copy lacks.
    Village(Village),
    Calm(bool),
    /// Makes a code, or ends it.
    Invite(bool),
    /// Lets a visitor in, or turns them away or puts them out.
    Admit(PlayerId, bool),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Message {
    /// The device is in, as this player. The company follows at once.
    Welcome(Member, Village),
    Company(Company),
    /// The answer to a beat. It has the clock, unless this device keeps the time or is outside.
    Beat(Option<Clock>),
    Step(PlayerId, Footstep),
    Home(PlayerId, Home),
    Cheer(PlayerId, u8),
    /// A piece of what has changed.
    Village(Village),
    Ledger(LedgerLine),
    /// The gift with this id was not given.
    Returned(u32),
    Closed(Reason),
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Company {
    pub members: Vec<Member>,
    /// Only residents are told who is knocking, and the code.
    pub knocking: Vec<Member>,
    pub code: Option<Code>,
}

impl Message {
    pub fn text(&self) -> String {
        serde_json::to_string(self).unwrap_or_default()
    }
}
