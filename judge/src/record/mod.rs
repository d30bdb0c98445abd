//! A record is the game: its set-up and every accepted input. `docs/records.md` has the format.

mod error;
pub(crate) mod hex_bytes;
mod label;

use std::fmt;

use serde::{Deserialize, Serialize};

pub use error::RecordError;
pub(crate) use label::Label;

use crate::{Game, Input, Level, Millis, Seat, Seed};

/// The version of the record's layout.
pub const FORMAT: u32 = 1;
/// Room for about 35,000 inputs: twenty hours of Halli Galli at the default pace.
pub const MAX_BYTES: usize = 2 * 1024 * 1024;
pub const MAX_NAME_CHARS: usize = 40;
/// Longer than any break within one evening.
const LONG_BREAK_MS: i64 = 3 * 60 * 60 * 1_000;
/// The last millisecond of the year 9999.
const LATEST_START: i64 = 253_402_300_799_999;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(bound = "", deny_unknown_fields)]
pub struct Record<G: Game> {
    pub format: u32,
    pub id: RecordId,
    pub game: String,
    /// The version of the rules that the game began with, and so ends with.
    pub rules: u32,
    /// Milliseconds since 1970, by the clock of the device that hosted the game.
    pub started_at: i64,
    pub seats: Vec<Occupant>,
    pub config: G::Config,
    pub seed: Seed,
    /// Whether a person picked the seed, and so could have known the cards.
    pub seed_chosen: bool,
    /// Whether a move was taken back, so that a player may have seen what was to come.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub taken_back: bool,
    pub inputs: Vec<(Millis, Input<G::Action>)>,
    /// When the game ended or, if it has not, how far it has got.
    pub end: Millis,
}

impl<G: Game> Record<G> {
    /// The record of a game that is about to begin, under the latest rules.
    pub fn new(
        id: RecordId,
        started_at: i64,
        seats: Vec<Occupant>,
        config: G::Config,
        seed: Seed,
    ) -> Self {
        Self {
            format: FORMAT,
            id,
            game: G::ID.to_owned(),
            rules: G::RULES,
            started_at,
            seats,
            config,
            seed,
            seed_chosen: false,
            taken_back: false,
            inputs: Vec::new(),
            end: 0,
        }
    }

    pub fn from_json(json: &str) -> Result<Self, RecordError> {
        Ok(serde_json::from_str(json)?)
    }

    /// Reads a record that a newer version may have written, and calls that newer and not
    /// malformed. It parses twice, which [`from_json`](Self::from_json) does not.
    pub fn from_stored_json(json: &str) -> Result<Self, RecordError> {
        let label = Label::read(json)?;
        check_game::<G>(&label.game, label.rules)?;
        Self::from_json(json)
    }

    pub fn to_json(&self) -> Result<String, RecordError> {
        Ok(serde_json::to_string(self)?)
    }

    /// Dates a game that has just ended by its last sitting, if it was put aside for hours.
    pub fn date_by_its_end(&mut self, now: i64) {
        let without_breaks = now - i64::from(self.end);
        if without_breaks - self.started_at > LONG_BREAK_MS {
            self.started_at = without_breaks;
        }
    }

    /// The seat that made each move, in order.
    pub fn movers(&self) -> impl Iterator<Item = Seat> {
        self.inputs.iter().filter_map(|(_, input)| match input {
            Input::Act { seat, action } if G::is_move(action) => Some(*seat),
            _ => None,
        })
    }

    /// The seats that left or gave up, in order.
    pub fn leavers(&self) -> impl Iterator<Item = Seat> {
        self.inputs.iter().filter_map(|(_, input)| match input {
            Input::Left(seat) => Some(*seat),
            _ => None,
        })
    }

    /// Checks everything that does not need the rules.
    pub(crate) fn check_header(&self) -> Result<(), RecordError> {
        check_format(self.format)?;
        check_game::<G>(&self.game, self.rules)?;
        if !(0..=LATEST_START).contains(&self.started_at) {
            return Err(RecordError::StartTime);
        }
        match self.seats.iter().find(|seat| !seat.has_valid_name()) {
            Some(occupant) => Err(RecordError::Name(occupant.seat)),
            None => Ok(()),
        }
    }
}

fn check_format(format: u32) -> Result<(), RecordError> {
    if format != FORMAT {
        return Err(RecordError::UnknownFormat(format));
    }
    Ok(())
}

fn check_game<G: Game>(game: &str, rules: u32) -> Result<(), RecordError> {
    if game != G::ID {
        return Err(RecordError::unknown_game(game));
    }
    check_rules(rules, G::RULES)
}

/// Accepts every version of a game's rules from 1 to the latest that is `known`.
pub(crate) fn check_rules(found: u32, known: u32) -> Result<(), RecordError> {
    match found {
        0 => Err(RecordError::RulesZero),
        _ if found > known => Err(RecordError::UnknownRules { found, known }),
        _ => Ok(()),
    }
}

/// 128 random bits that tell one game from every other. Written as hex.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct RecordId(#[serde(with = "hex_bytes")] pub [u8; 16]);

impl fmt::Display for RecordId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&hex::encode(self.0))
    }
}

/// Whatever was typed, as a valid name; a blank one is no name.
pub fn tidy_name(typed: &str) -> Option<String> {
    let printable: String = typed.chars().filter(|c| !c.is_control()).collect();
    let name: String = printable.trim().chars().take(MAX_NAME_CHARS).collect();
    Some(name).filter(|name| !name.is_empty())
}

/// Who sat in a seat.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Occupant {
    pub seat: Seat,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub name: Option<String>,
    /// The bot's level, if the computer played the seat.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub bot: Option<Level>,
}

impl Occupant {
    pub fn new(seat: Seat, typed: &str) -> Self {
        Self {
            seat,
            name: tidy_name(typed),
            bot: None,
        }
    }

    pub fn bot(seat: Seat, level: Level) -> Self {
        Self {
            seat,
            name: None,
            bot: Some(level),
        }
    }

    fn has_valid_name(&self) -> bool {
        self.name.as_deref().is_none_or(|name| {
            (1..=MAX_NAME_CHARS).contains(&name.chars().count())
                && !name.chars().any(char::is_control)
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::kariba::{Config, Kariba};

    #[test]
    fn only_a_game_that_was_put_aside_for_hours_is_dated_by_its_end() {
        let mut record = Record::<Kariba>::new(
            RecordId([0; 16]),
            50,
            Vec::new(),
            Config::default(),
            Seed::from(1),
        );
        record.end = 600;
        record.date_by_its_end(650 + LONG_BREAK_MS);
        assert_eq!(record.started_at, 50);
        record.date_by_its_end(700 + LONG_BREAK_MS);
        assert_eq!(record.started_at, 100 + LONG_BREAK_MS);
    }
}
