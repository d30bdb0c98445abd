//! What a device and a room say to each other. Each message is one JSON text.

use judge::people::Photo;
use judge::{Json, Level, Millis, Seat};
use serde::{Deserialize, Serialize};

use crate::{Code, Lobby, MemberId, PersonId, Profile, Reason, Said, Speech};

pub const VERSION: u32 = 1;

/// A connection's first message.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Hello {
    pub protocol: u32,
    /// The build that the page came from. Other programs leave it out.
    pub build: Option<String>,
    pub code: Code,
    /// The device's secret, which it makes up itself. Whoever has it has the seat.
    pub token: String,
    /// Tells this page from another tab with the same token.
    pub tab: Option<u32>,
    /// A reconnection that nobody asked for, which must not take the seat from another tab.
    #[serde(default)]
    pub is_retry: bool,
    /// The player's name. Like the mascot, it counts on a first visit only.
    pub name: Option<String>,
    pub mascot: Option<u8>,
    pub colour: Option<u8>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Request {
    Pong(u32),
    Resync,
    Leave,
    Say(Speech),

    /// One's own profile or, with a seat, that of a companion.
    Introduce {
        seat: Option<Seat>,
        profile: Profile,
    },
    /// Another person takes over from this device's owner, who keeps their score and head start.
    Become(Profile),
    /// Seats this person at this device, or puts them in line.
    Bring(Profile),
    /// Puts this device's owner in line for a seat.
    Wait,
    StopWaiting(PersonId),
    /// Asks the host for the seat of this person, who has moved to this device.
    Claim(Option<PersonId>),
    /// The next piece of a photo of someone at this device, for the others to see.
    ShowPhoto {
        person: PersonId,
        piece: String,
        is_last: bool,
    },
    HidePhoto(PersonId),
    /// Asks for the photo that has this number.
    Photo(u32),
    /// Take a seat, or with `None` the next free one.
    Sit(Option<Seat>),
    Stand {
        as_table: bool,
    },
    /// Seats another person at this device.
    AddCompanion,
    Vacate(Seat),
    Ready(bool),

    Act {
        seat: Seat,
        action: Json,
    },
    GiveUp(Seat),
    /// Give an overdue seat a bot, or with `None` more time.
    StandIn {
        seat: Seat,
        bot: Option<Level>,
    },
    TakeBack(Seat),
    Pause(bool),
    Rematch(bool),

    Host(Order),
}

/// What only the host may ask.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Order {
    Configure(Json),
    /// A new bot or, with a seat, another level for the one that is there.
    Bot {
        seat: Option<Seat>,
        level: Level,
    },
    Remove(MemberId),
    Readmit(MemberId),
    /// Answers a device's claim. It names the person, since the claim may just have changed.
    HandOver {
        person: PersonId,
        to: MemberId,
    },
    Decline(MemberId),
    Lock(bool),
    AllowChat(bool),
    Start,
    Finish,
    ToLobby,
    ChangeGame(String),
    PutAway,
}

/// `seq` counts what the room has told everyone. A device that finds a gap asks for a resync.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Message {
    /// Everything, as of `seq`.
    Sync {
        seq: u32,
        you: MemberId,
        lobby: Lobby,
        chat: Vec<Said>,
        frame: Option<Frame>,
    },
    Lobby {
        seq: u32,
        lobby: Lobby,
    },
    Frame {
        seq: u32,
        frame: Frame,
    },
    Said {
        seq: u32,
        said: Said,
    },
    /// Repeats the latest `seq`.
    Ping {
        seq: u32,
        number: u32,
    },
    /// Only ever an answer.
    Photo {
        number: u32,
        photo: Photo,
    },
    Refused(Reason),
    Closed(Reason),
}

/// The game, as one device may see it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Frame {
    pub now: Millis,
    pub events: Json,
    /// The view of the device's first seat. A table screen or a spectator gets the public one.
    pub view: Json,
    /// The views of the device's other seats, or of all of a table screen's.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub other_views: Vec<(Seat, Json)>,
}

impl Message {
    pub fn text(&self) -> String {
        // Room for most frames, which would otherwise be moved three times as they grow.
        let mut text = Vec::with_capacity(1_000);
        let written = serde_json::to_writer(&mut text, self).ok();
        let text = written.and_then(|()| String::from_utf8(text).ok());
        text.unwrap_or_default()
    }
}

/// The body of `POST /api/rooms`.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Opening {
    pub game: String,
    pub config: Option<Json>,
}

/// The body of `POST /api/rooms/find`, and the answer to an [`Opening`].
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Door {
    pub code: Code,
}

/// A link to a room.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Invitation {
    pub url: String,
    /// The invitation's QR code, as SVG.
    pub qr: String,
}

/// In long-polling, a run of messages in either direction. `first` is how many came before them.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Batch {
    pub first: u64,
    pub texts: Vec<String>,
}

impl Batch {
    /// The messages that are new to someone who has had `known`. `None` if some between are
    /// missing.
    pub fn after(self, known: u64) -> Option<impl Iterator<Item = String>> {
        let repeated = usize::try_from(known.checked_sub(self.first)?).ok()?;
        Some(self.texts.into_iter().skip(repeated))
    }
}
