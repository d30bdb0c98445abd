use serde::{Deserialize, Serialize};

use crate::record::{MAX_NAME_CHARS, Occupant, RecordId};
use crate::{Json, village};

const MOST_PLAYERS: usize = 8;

/// One person's unfinished game or run. Only its game can read its value.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Save {
    pub id: RecordId,
    pub game: String,
    /// The name of the person whom it belongs to.
    pub owner: String,
    /// Everyone in it, for the menu.
    pub players: Vec<Occupant>,
    /// Milliseconds since 1970.
    pub saved_at: i64,
    /// Rises with each change.
    pub revision: u32,
    /// The device that made this revision.
    pub writer: RecordId,
    /// `None` once the game has ended or been dropped.
    pub value: Option<Json>,
}

/// How a save that a device sends stands to the book's copy.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Arrival {
    /// It follows from the copy, and replaces it.
    Later,
    /// The copy is this revision, or follows from it.
    Known,
    /// Another device has gone on from an earlier revision too. Neither may replace the other.
    Conflicting,
}

impl Save {
    /// `base` is the last revision that the sender knew the book to have. `lineage` has the last
    /// revision of each device that the book's copy follows from, ending with the copy's own.
    pub fn arrival(&self, base: u32, lineage: &[(RecordId, u32)]) -> Arrival {
        // A device may not have heard that its own last revision arrived.
        let includes_it =
            |&(writer, last): &(RecordId, u32)| writer == self.writer && self.revision <= last;
        match lineage.last() {
            _ if lineage.iter().any(includes_it) => Arrival::Known,
            Some(&(_, last)) if self.revision <= last => Arrival::Conflicting,
            Some(&(writer, last)) if writer != self.writer && last != base => Arrival::Conflicting,
            _ => Arrival::Later,
        }
    }

    /// Ends the save, and keeps nothing of it but what tells other devices so.
    pub fn end(&mut self, writer: RecordId) {
        (self.revision, self.writer) = (self.revision.saturating_add(1), writer);
        (self.owner, self.players, self.value) = Default::default();
    }

    /// Whether a book may keep it.
    pub fn is_valid(&self) -> bool {
        // Composing can make a name up to three times as long.
        let is_short = |text: &String| text.chars().count() <= 3 * MAX_NAME_CHARS;
        let mut names = self.players.iter().filter_map(|seat| seat.name.as_ref());
        let bytes = self.value.as_ref().map_or(0, |value| value.text().len());
        self.players.len() <= MOST_PLAYERS
            && (self.game != village::ID || bytes <= village::MOST_BYTES)
            && names.all(is_short)
            && is_short(&self.owner)
            && is_short(&self.game)
    }
}
