//! One game as a book lists it.

use judge::record::Occupant;
use judge::stickers::{Award, Moment};
use judge::{Contest, Millis, PartyResult, Seat, SeatSummary, Summary, Verified};
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use crate::{Book, Cause, Result, Tally, name};

/// Raised by any change to what a summary holds, to how games add up, or to what stickers are
/// given for. Every book's summaries and totals are then rebuilt from its records.
pub(crate) const SUMMARY_VERSION: i64 = 2;

/// The `summary` column: all that is known of a game without replaying it. Newer fields have
/// defaults, since the summary of a damaged record cannot be rebuilt.
#[derive(Serialize, Deserialize)]
#[expect(clippy::struct_excessive_bools, reason = "each is a mark of its own")]
pub(crate) struct GameSummary {
    pub id: String,
    pub game: String,
    /// The record's own date, unless that has been corrected.
    pub started_at: i64,
    #[serde(default)]
    pub is_date_corrected: bool,
    duration: Millis,
    seed_chosen: bool,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    taken_back: bool,
    has_head_starts: bool,
    #[serde(default)]
    was_finished_early: bool,
    #[serde(default)]
    contest: Contest,
    #[serde(default)]
    leavers: Vec<Seat>,
    occupants: Vec<Occupant>,
    result: Summary,
    #[serde(default)]
    awards: Vec<Award>,
    /// The record's checksum, to notice a change that leaves it legal.
    #[serde(default)]
    checksum: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
#[expect(clippy::struct_excessive_bools, reason = "each is a mark of its own")]
pub struct StoredGame {
    pub id: String,
    pub game: String,
    pub started_at: i64,
    /// The device's date was impossible, so the game is dated by when it was stored.
    pub is_date_corrected: bool,
    pub duration: Millis,
    pub seed_chosen: bool,
    pub taken_back: bool,
    pub has_head_starts: bool,
    pub was_finished_early: bool,
    pub contest: Contest,
    pub is_draw: bool,
    /// How the game ended for a party or a lone player. `None` for a game between rivals.
    pub party: Option<PartyResult>,
    /// The seats, best first, or clockwise if they have no ranks.
    pub seats: Vec<StoredSeat>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StoredSeat {
    /// Who sat there, with the name as it was typed.
    pub occupant: Occupant,
    /// What the book calls them today. Bots and unnamed seats are not players.
    pub player: Option<String>,
    pub result: SeatSummary,
    /// The seat's rank among its rivals. `None` in a party, and in a game that is not ranked.
    pub rank: Option<u8>,
    pub has_won: bool,
    /// Whether the table called it the winner, also in a game that is not ranked.
    pub came_first: bool,
    /// Whether the player left, or gave up.
    pub has_left: bool,
    /// What they did that a sticker is for, for the first time or not. Only players have any.
    pub awards: Vec<Award>,
}

impl StoredGame {
    pub fn seat(&self, seat: Seat) -> Option<&StoredSeat> {
        self.seats
            .iter()
            .find(|stored| stored.occupant.seat == seat)
    }

    /// When in this game a player did what a sticker is for.
    pub fn moment(&self, player: &str, sticker: &str) -> Option<Moment> {
        let mut awards = self.awards_of(player);
        Some(awards.find(|award| award.sticker == sticker)?.moment)
    }

    pub(crate) fn awards_of(&self, player: &str) -> impl Iterator<Item = &Award> {
        let is_theirs = move |seat: &&StoredSeat| seat.player.as_deref() == Some(player);
        let seats = self.seats.iter().filter(is_theirs);
        seats.flat_map(|seat| &seat.awards)
    }

    pub fn has_bots(&self) -> bool {
        let mut seats = self.seats.iter();
        seats.any(|seat| seat.occupant.bot.is_some())
    }

    pub fn tally(&self, seat: &StoredSeat) -> Tally {
        Tally::of(&seat.result, self.seed_chosen || self.taken_back)
    }
}

/// How a `summary` column begins. The checksum of the rest of the column follows.
const SEAL: &str = r#"{"seal":""#;

fn checksum(text: &str) -> String {
    hex::encode(&Sha256::digest(text)[..8])
}

/// Whether a column matches its seal. One that an earlier version wrote has none.
pub(crate) fn is_sealed(column: &str) -> bool {
    let parts = column
        .strip_prefix(SEAL)
        .and_then(|rest| rest.split_once("\","));
    parts.is_some_and(|(seal, rest)| seal == checksum(rest))
}

/// Whether a record is as it was stored. `None` if its summary cannot tell.
pub(crate) fn is_unchanged(column: &str, record: &str) -> Option<bool> {
    let stored = GameSummary::read(column).ok()?.checksum?;
    Some(stored == checksum(record))
}

fn occupant_at(occupants: &[Occupant], seat: Seat) -> Option<&Occupant> {
    occupants.iter().find(|occupant| occupant.seat == seat)
}

impl GameSummary {
    /// `record` is the game's JSON as it is stored.
    pub fn of(game: &Verified, record: &str) -> Self {
        let is_a_players = |award: &&Award| {
            occupant_at(&game.seats, award.seat)
                .and_then(name::of)
                .is_some()
        };
        Self {
            id: game.id.to_string(),
            game: game.game.to_owned(),
            started_at: game.started_at,
            is_date_corrected: false,
            duration: game.duration,
            seed_chosen: game.seed_chosen,
            taken_back: game.taken_back,
            has_head_starts: game.has_head_starts,
            was_finished_early: game.was_finished_early,
            contest: game.contest,
            leavers: game.leavers.clone(),
            occupants: game.seats.clone(),
            result: game.summary.clone(),
            awards: game.awards.iter().filter(is_a_players).cloned().collect(),
            checksum: Some(checksum(record)),
        }
    }

    pub fn read(column: &str) -> Result<Self> {
        if column.starts_with(SEAL) && !is_sealed(column) {
            return Err(Cause::Damaged.into());
        }
        Ok(serde_json::from_str(column)?)
    }

    pub fn to_column(&self) -> Result<String> {
        let json = serde_json::to_string(self)?;
        let rest = json.trim_start_matches('{');
        Ok(format!("{SEAL}{}\",{rest}", checksum(rest)))
    }

    /// Each named seat's folded name, its spelling, and what the game adds to its tally.
    pub fn players(&self) -> Vec<(String, String, Tally)> {
        let player = |occupant: &Occupant| {
            let spelling = name::tidy(occupant.name.as_ref()?);
            Some((
                name::of(occupant)?,
                spelling,
                self.result.seat(occupant.seat)?,
            ))
        };
        let is_ranked = self.contest == Contest::Ranked;
        let mut players: Vec<(String, String, Tally)> = Vec::new();
        for (name, spelling, seat) in self.occupants.iter().filter_map(player) {
            let mut tally = Tally::of(seat, self.seed_chosen || self.taken_back);
            tally.wins = self.has_won(seat).into();
            // Someone who holds two seats still plays one game.
            if let Some((.., first)) = players.iter_mut().find(|known| known.0 == name) {
                first.add(&tally);
                first.wins = first.wins.min(1);
            } else {
                (tally.games, tally.unranked_games) = (is_ranked.into(), (!is_ranked).into());
                players.push((name, spelling, tally));
            }
        }
        players
    }

    /// Each award, with its player's name as it was typed.
    pub fn awards(&self) -> impl Iterator<Item = (&str, &Award)> {
        self.awards.iter().filter_map(|award| {
            let occupant = occupant_at(&self.occupants, award.seat)?;
            Some((occupant.name.as_deref()?, award))
        })
    }

    fn has_won(&self, seat: &SeatSummary) -> bool {
        self.contest == Contest::Ranked && self.result.has_won(seat.seat)
    }

    fn into_stored_game(self, player_called: impl Fn(&str) -> Option<String>) -> StoredGame {
        let is_ranked = self.contest == Contest::Ranked;
        let has_ranks = is_ranked && self.result.party.is_none();
        let stored_seat = |occupant: &Occupant| {
            let result = self.result.seat(occupant.seat)?;
            let is_own = |award: &&Award| award.seat == occupant.seat;
            Some(StoredSeat {
                occupant: occupant.clone(),
                player: name::of(occupant).and_then(|name| player_called(&name)),
                result: result.clone(),
                rank: has_ranks.then_some(result.rank),
                has_won: self.has_won(result),
                came_first: self.contest != Contest::Unplayed && self.result.has_won(occupant.seat),
                has_left: self.leavers.contains(&occupant.seat),
                awards: self.awards.iter().filter(is_own).cloned().collect(),
            })
        };
        let mut seats: Vec<StoredSeat> = self.occupants.iter().filter_map(stored_seat).collect();
        seats.sort_by_key(|seat| seat.rank);
        StoredGame {
            is_draw: is_ranked && self.result.is_draw(),
            party: self.result.party,
            id: self.id,
            game: self.game,
            started_at: self.started_at,
            is_date_corrected: self.is_date_corrected,
            duration: self.duration,
            seed_chosen: self.seed_chosen,
            taken_back: self.taken_back,
            has_head_starts: self.has_head_starts,
            was_finished_early: self.was_finished_early,
            contest: self.contest,
            seats,
        }
    }
}

impl Book {
    pub async fn entry(&self, id: &str) -> Result<Option<StoredGame>> {
        let query = sqlx::query_scalar("SELECT summary FROM records WHERE book = $1 AND id = $2");
        let found = query.bind(&self.id).bind(id).fetch_all(&self.pool).await?;
        Ok(self.entries(&found).await?.pop())
    }

    /// Reads `summary` columns, and finds out who each name stands for.
    pub(crate) async fn entries(&self, columns: &[String]) -> Result<Vec<StoredGame>> {
        let mut summaries: Vec<GameSummary> = Vec::new();
        for column in columns {
            summaries.push(GameSummary::read(column)?);
        }
        let occupants = summaries.iter().flat_map(|summary| &summary.occupants);
        let names = occupants.filter_map(name::of).collect();
        let players = self.players_called(names).await?;
        let entry =
            |summary: GameSummary| summary.into_stored_game(|name| players.get(name).cloned());
        Ok(summaries.into_iter().map(entry).collect())
    }
}
