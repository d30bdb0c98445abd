//! Checking the record of a finished game by replaying it.

use crate::catalogue::listing;
use crate::record::{Label, MAX_BYTES, Occupant, RecordId, check_rules};
use crate::stickers::{Award, Stickers, awards};
use crate::{Contest, Match, Millis, Record, RecordError, Seat, Summary};

/// A finished, legal game. Only [`verify`] makes one.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[expect(clippy::struct_excessive_bools, reason = "each is a mark of its own")]
pub struct Verified {
    pub id: RecordId,
    pub game: &'static str,
    pub started_at: i64,
    pub duration: Millis,
    pub seats: Vec<Occupant>,
    pub seed_chosen: bool,
    pub taken_back: bool,
    pub has_head_starts: bool,
    pub was_finished_early: bool,
    pub contest: Contest,
    /// The seats that left or gave up.
    pub leavers: Vec<Seat>,
    /// The result that the replay gave, never one taken from the sender.
    pub summary: Summary,
    /// What each seat did that a sticker is for, whoever sat there.
    pub awards: Vec<Award>,
    /// The record written afresh, so that equal records are equal strings.
    pub json: String,
}

/// Replays the record of a finished game, of any kind, under the rules that it was played by.
pub fn verify(json: &str) -> Result<Verified, RecordError> {
    // A record is stored without whitespace, so an editor's indentation does not count.
    let stored_bytes = json.bytes().filter(|byte| !byte.is_ascii_whitespace());
    if stored_bytes.count() > MAX_BYTES {
        return Err(RecordError::TooLarge);
    }
    // Versions come first, so that a newer record is called newer and not malformed.
    let label = Label::read(json)?;
    let game = listing(&label.game).ok_or_else(|| RecordError::unknown_game(&label.game))?;
    check_rules(label.rules, game.rules)?;
    (game.verify)(json)
}

pub(crate) fn verify_as<G: Stickers>(json: &str) -> Result<Verified, RecordError> {
    let replayed = Match::replay(Record::<G>::from_json(json)?)?;
    let summary = replayed.game().summary().ok_or(RecordError::Unfinished)?;
    let record = replayed.record();
    Ok(Verified {
        id: record.id,
        game: G::ID,
        started_at: record.started_at,
        duration: record.end,
        seats: record.seats.clone(),
        seed_chosen: record.seed_chosen,
        taken_back: record.taken_back,
        has_head_starts: G::gives_head_starts(&record.config),
        was_finished_early: replayed.game().was_finished_early(),
        contest: Contest::of(record),
        leavers: record.leavers().collect(),
        summary,
        json: record.to_json()?,
        awards: awards(replayed),
    })
}
