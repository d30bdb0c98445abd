//! What a device and its book tell each other. `docs/people.md` describes the exchange.

use serde::{Deserialize, Serialize};

use super::{Edit, LastGame, Person, Save};
use crate::record::RecordId;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct SyncRequest {
    pub edits: Vec<Edit>,
    /// A new setting.
    pub last_game: Option<LastGame>,
    /// A changed save. Its entry in `known_saves` is the revision that it follows from.
    pub save: Option<Save>,
    /// The fingerprint of the people that the device has.
    pub fingerprint: String,
    /// Each save on the device, with the last revision that it knows the book to have, or 0.
    pub known_saves: Vec<(RecordId, u32)>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct SyncReply {
    /// `None` if the device has them already.
    pub people: Option<Vec<Person>>,
    pub fingerprint: String,
    pub last_game: LastGame,
    /// When a household's book first had people, or 0. A database that was lost and begun again has
    /// another time, and its devices then give it back the people that they know. `None` on a
    /// public site, where another time only means another book.
    pub born_at: Option<i64>,
    /// The save that was sent conflicts with the book's copy, and was not kept.
    pub is_conflict: bool,
    /// The saves that are new to the device, or have changed or ended since it knew them.
    pub saves: Vec<Save>,
    /// The saves that the device takes to be in the book, and that are not.
    pub missing_saves: Vec<RecordId>,
    /// The request had no key to a public site's book. If it changed anything, the reply brings one.
    pub new_book: bool,
}

impl SyncRequest {
    pub fn has_changes(&self) -> bool {
        !self.edits.is_empty() || self.last_game.is_some() || self.save.is_some()
    }
}
