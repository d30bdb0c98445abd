//! A room as it is stored: its state, and the log of its game. `docs/records.md` has the format.

use std::collections::{BTreeMap, BTreeSet};

use judge::{Json, Level, RecordError, Seat};
use serde::{Deserialize, Serialize};

use super::people::Handicap;
use super::{Room, System};
use crate::round::{LogLine, Round};
use crate::{Lobby, MemberId, Moment, Quality};

const FORMAT: u32 = 2;

#[derive(Clone, Debug, PartialEq)]
pub enum Change {
    /// Replaces the one before.
    State(String),
    /// One more line for the log.
    Logged(String),
    /// A line for the log with no move in it. Without it the game would only resume a little
    /// earlier.
    TimePassed(String),
    LogCleared,
    /// File it before storing any later change, and then call [`Room::note_filed`].
    Finished {
        record: Json,
        books: BTreeSet<String>,
    },
}

/// Why a room cannot be restored. The messages are logged, so they omit causes, which can quote a
/// name.
#[derive(Debug, thiserror::Error)]
pub enum RestoreError {
    #[error("it was stored by a newer version")]
    Newer,
    #[error("it is malformed at column {}", .0.column())]
    Malformed(#[from] serde_json::Error),
    #[error("its game does not replay")]
    Game(#[source] RecordError),
}

impl From<RecordError> for RestoreError {
    fn from(error: RecordError) -> Self {
        if error.is_newer() {
            Self::Newer
        } else {
            Self::Game(error)
        }
    }
}

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Secrets {
    pub arrivals: u32,
    pub identities: Vec<Identity>,
    /// The keys of those who were removed, in the order of the lobby's `removed`, and then older.
    pub barred: Vec<String>,
    pub round: Option<RoundSecrets>,
    /// How many people have been given a number.
    #[serde(default)]
    pub people: u32,
    /// How many photos have been given a number.
    #[serde(default)]
    pub photos: u32,
    /// The options of the games that the room has left for another.
    #[serde(default)]
    pub configs: BTreeMap<String, Json>,
    #[serde(default)]
    pub handicaps: Vec<Handicap>,
    /// By the wall clock.
    pub put_away_at: Option<i64>,
    #[serde(default)]
    pub was_put_away: bool,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(super) struct Identity {
    pub member: MemberId,
    pub key: String,
    pub book: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub visit: Option<String>,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(super) struct RoundSecrets {
    /// The record as it was at the start, with its seed and its rules version.
    record: Json,
    /// Every seat that a bot has stood in for.
    pub stand_ins: Vec<(Seat, Level)>,
    /// For each seat that a bot has stood in for, how many moves its own player has made.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub own_moves: BTreeMap<Seat, usize>,
    pub books: BTreeMap<MemberId, String>,
}

impl RoundSecrets {
    pub fn new(record: Json) -> Self {
        Self {
            record,
            stand_ins: Vec::new(),
            own_moves: BTreeMap::new(),
            books: BTreeMap::new(),
        }
    }
}

#[derive(Serialize, Deserialize)]
struct State<L, S> {
    format: u32,
    lobby: L,
    secrets: S,
}

#[derive(Deserialize)]
struct Label {
    format: u32,
}

impl Room {
    /// Takes the latest state, and the log's lines. Everyone is away, and the game's clock stopped.
    pub fn restore(
        state: &str,
        log: &str,
        now: Moment,
        system: System,
    ) -> Result<Self, RestoreError> {
        if serde_json::from_str::<Label>(state)?.format > FORMAT {
            return Err(RestoreError::Newer);
        }
        let State::<Lobby, Secrets> {
            format,
            mut lobby,
            secrets,
        } = serde_json::from_str(state)?;
        let rulebook = judge::rulebook(&lobby.game).ok_or(RestoreError::Newer)?;
        for member in &mut lobby.members {
            (member.quality, member.claims) = (Quality::Away, None);
        }
        lobby.photos.clear();
        let mut room = Self::with(rulebook, lobby, secrets, now, system);
        if format == 1 {
            room.number_people();
        }
        room.note_seats();
        if let Some(put_away_at) = room.put_away_at() {
            room.used_at = now - ((system.wall_clock)() - put_away_at).max(0);
        }
        if let Some(secrets) = &room.secrets.round {
            let (mut inputs, mut end) = (Vec::new(), 0);
            for text in log.lines() {
                let line: LogLine = serde_json::from_str(text)?;
                inputs.extend(line.inputs);
                end = line.end;
            }
            let mut game = (rulebook.resume)(&secrets.record, &inputs, end)?;
            for &(seat, _) in &secrets.stand_ins {
                game.stand_in(seat, room.lobby.chair(seat).and_then(|chair| chair.bot));
            }
            room.round = Some(Round::restored(game, now));
            room.name_players();
        }
        if room
            .lobby
            .round
            .is_some_and(|round| round.is_over && !round.is_filed)
        {
            room.file();
        }
        // So that it is not stored again as if it were in use.
        room.published = Some((room.lobby.clone(), room.secrets.clone()));
        room.publish();
        Ok(room)
    }

    pub(super) fn state(&self) -> String {
        let state = State {
            format: FORMAT,
            lobby: &self.lobby,
            secrets: &self.secrets,
        };
        serde_json::to_string(&state).unwrap_or_default()
    }

    pub(super) fn log(&mut self, has_changed: bool) {
        if let Some(line) = self
            .round
            .as_mut()
            .and_then(|round| round.next_log_line(has_changed))
        {
            let text = serde_json::to_string(&line).unwrap_or_default();
            self.changes.push(if line.inputs.is_empty() {
                Change::TimePassed(text)
            } else {
                Change::Logged(text)
            });
        }
    }
}
