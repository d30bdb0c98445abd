use super::{FORMAT, MAX_BYTES, MAX_NAME_CHARS};
use crate::{Millis, Seat};

/// Why a record cannot be replayed. Inputs are numbered from 1.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum RecordError {
    #[error("the record is malformed: {0}")]
    Malformed(String),
    #[error("the record is too large: the limit is {MAX_BYTES} bytes")]
    TooLarge,
    #[error("the record has format {0}, but this version of TableGame reads format {FORMAT}")]
    UnknownFormat(u32),
    #[error("this version of TableGame does not know the game {0:?}")]
    UnknownGame(String),
    #[error(
        "the record uses rules version {found}, but this version of TableGame has only up to {known}"
    )]
    UnknownRules { found: u32, known: u32 },
    #[error("the record uses rules version 0, but versions begin at 1")]
    RulesZero,
    #[error("the start time is not between the years 1970 and 9999")]
    StartTime,
    #[error("seat {0}'s name must be 1 to {MAX_NAME_CHARS} characters, with no control characters")]
    Name(Seat),
    #[error("the set-up is illegal: {0}")]
    SetUp(String),
    #[error("input {number}, at {time} ms, is out of time order")]
    OutOfOrder { number: usize, time: Millis },
    #[error("input {number}, at {time} ms, is illegal: {cause}")]
    Illegal {
        number: usize,
        time: Millis,
        cause: String,
    },
    #[error("the record says that it ends at {claimed} ms, but its replay ends at {actual} ms")]
    WrongEnd { claimed: Millis, actual: Millis },
    #[error("the game is unfinished")]
    Unfinished,
}

impl RecordError {
    /// Whether a later version of TableGame might replay the record.
    pub fn is_newer(&self) -> bool {
        matches!(
            self,
            Self::UnknownFormat(_) | Self::UnknownGame(_) | Self::UnknownRules { .. }
        )
    }

    pub(crate) fn unknown_game(game: &str) -> Self {
        Self::UnknownGame(excerpt(game))
    }
}

impl From<serde_json::Error> for RecordError {
    fn from(error: serde_json::Error) -> Self {
        Self::Malformed(excerpt(&error.to_string()))
    }
}

/// Messages quote the offending value, which could otherwise be most of an upload.
fn excerpt(text: &str) -> String {
    text.chars().take(300).collect()
}
