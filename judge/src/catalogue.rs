//! Every game behind one untyped door, for hosts that only pass JSON along.

use serde::Deserialize;

use crate::alkkagi::Alkkagi;
use crate::halli::Halli;
use crate::kariba::Kariba;
use crate::queens::Queens;
use crate::record::{self, Occupant, RecordId};
use crate::{Contest, Game, Match, Measure, Millis, Record, RecordError, Rulebook, Seat, Summary};

/// A finished, legal game. Only [`verify`] makes one.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Verified {
    pub id: RecordId,
    pub game: &'static str,
    pub started_at: i64,
    pub duration: Millis,
    pub seats: Vec<Occupant>,
    pub seed_chosen: bool,
    pub has_head_starts: bool,
    pub was_finished_early: bool,
    pub contest: Contest,
    /// The seats that left or gave up.
    pub leavers: Vec<Seat>,
    /// Derived by the replay, never taken from the sender.
    pub summary: Summary,
    /// The record written afresh, so that equal records are equal strings.
    pub json: String,
}

/// Replays the record of a finished game, of any kind.
pub fn verify(json: &str) -> Result<Verified, RecordError> {
    if json.len() > record::MAX_BYTES {
        return Err(RecordError::TooLarge);
    }
    // Versions come first, so that a newer record is called newer and not malformed.
    let label: Label = serde_json::from_str(json)?;
    record::check_format(label.format)?;
    match label.game.as_str() {
        Halli::ID => verify_as::<Halli>(&label, json),
        Kariba::ID => verify_as::<Kariba>(&label, json),
        Queens::ID => verify_as::<Queens>(&label, json),
        Alkkagi::ID => verify_as::<Alkkagi>(&label, json),
        other => Err(RecordError::unknown_game(other)),
    }
}

/// Every game that can be played in a room.
pub fn rulebooks() -> &'static [Rulebook] {
    static RULEBOOKS: [Rulebook; 4] = [
        Rulebook::of::<Halli>(),
        Rulebook::of::<Kariba>(),
        Rulebook::of::<Queens>(),
        Rulebook::of::<Alkkagi>(),
    ];
    &RULEBOOKS
}

pub fn rulebook(game: &str) -> Option<&'static Rulebook> {
    rulebooks().iter().find(|rulebook| rulebook.game == game)
}

/// What the summaries of all the games can hold.
pub fn measures() -> Vec<Measure> {
    [
        Halli::MEASURES,
        Kariba::MEASURES,
        Queens::MEASURES,
        Alkkagi::MEASURES,
    ]
    .concat()
}

/// The fields that say how to read the rest.
#[derive(Deserialize)]
#[serde(expecting = "a record")]
struct Label {
    format: u32,
    game: String,
    rules: u32,
}

fn verify_as<G: Game>(label: &Label, json: &str) -> Result<Verified, RecordError> {
    record::check_game::<G>(&label.game, label.rules)?;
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
        has_head_starts: G::gives_head_starts(&record.config),
        was_finished_early: replayed.game().was_finished_early(),
        contest: Contest::of(record),
        leavers: record.leavers().collect(),
        summary,
        json: record.to_json()?,
    })
}
