use judge::{HostedError, Json, Seat};
use serde::{Deserialize, Serialize};

/// Why something was refused, or a connection closed. The page has words for each.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Reason {
    // Getting in.
    BadCode,
    NoSuchRoom,
    Locked,
    RoomFull,
    TooManyGuesses,
    TooManyRooms,
    TooManyConnections,
    OtherSite,
    /// Only the household's devices open rooms.
    Guest,
    /// The page is from another build.
    Outdated,
    Unavailable,

    // The end of a connection.
    Left,
    Removed,
    TakenOver,
    Expired,
    /// The room is kept for a week. A hello that is no retry takes it out again.
    PutAway,
    Malformed,
    TooLarge,
    TooFast,

    // A request.
    NotHost,
    NotYourSeat,
    SeatTaken,
    NoFreeSeat,
    TooFewPlayers,
    NotReady,
    /// The request belongs to another stage of the room, or is about someone who has gone.
    NotNow,
    Paused,
    ChatOff,
    ChatTooLong,
    ChatTooFast,
    BadPhoto,
    TooManyPhotos,
    /// The device's address has put all that it may into the record books today.
    TooManyGames,
    /// One of the room's record books, or the whole database, has reached its limit.
    BookFull,
    /// Too many games are waiting for the database to come back.
    NotSaving,
    /// The game's own refusal: of a seat's action, or with no seat of its set-up.
    Game {
        seat: Option<Seat>,
        refusal: Json,
    },
}

impl Reason {
    pub(crate) fn of(error: HostedError, seat: Option<Seat>) -> Self {
        match error {
            HostedError::Malformed => Self::Malformed,
            HostedError::Refused(refusal) => Self::Game { seat, refusal },
        }
    }

    /// Whether a page that was closed for this should connect again by itself.
    pub fn is_passing(&self) -> bool {
        matches!(
            self,
            Self::Unavailable | Self::Malformed | Self::TooLarge | Self::TooFast
        )
    }
}
