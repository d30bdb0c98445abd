use serde::{Deserialize, Serialize};

use crate::limits::MAX_CHAT_CHARS;
use crate::{MemberId, Profile, Reason};

/// How many one-tap reactions there are. The page has a picture for each.
pub const REACTIONS: u8 = 6;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Speech {
    Text(String),
    Reaction(u8),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Said {
    pub member: MemberId,
    pub profile: Profile,
    pub speech: Speech,
}

impl Speech {
    /// Text becomes one line.
    pub(crate) fn checked(self) -> Result<Self, Reason> {
        match self {
            Self::Reaction(0..REACTIONS) => Ok(self),
            Self::Reaction(_) => Err(Reason::Malformed),
            Self::Text(typed) => {
                let line = typed.replace(char::is_control, " ");
                match line.trim().chars().count() {
                    0 => Err(Reason::Malformed),
                    1..=MAX_CHAT_CHARS => Ok(Self::Text(line.trim().to_owned())),
                    _ => Err(Reason::ChatTooLong),
                }
            }
        }
    }
}
