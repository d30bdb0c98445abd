//! One game as a book lists it.

use judge::record::Occupant;
use judge::{Millis, SeatSummary, Summary, Verified};
use serde::{Deserialize, Serialize};

use crate::{Book, Result, Tally, name};

/// The `summary` column: all that is known of a game without replaying it.
#[derive(Serialize, Deserialize)]
pub(crate) struct Digest {
    pub id: String,
    pub game: String,
    pub started_at: i64,
    duration: Millis,
    seed_chosen: bool,
    has_head_starts: bool,
    /// Older rows lack it.
    #[serde(default)]
    was_finished_early: bool,
    occupants: Vec<Occupant>,
    result: Summary,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    pub id: String,
    pub game: String,
    pub started_at: i64,
    pub duration: Millis,
    pub seed_chosen: bool,
    pub has_head_starts: bool,
    pub was_finished_early: bool,
    /// Best first.
    pub seats: Vec<Sitter>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sitter {
    /// With the name as it was typed.
    pub occupant: Occupant,
    /// What the book calls them today. Bots and unnamed seats are not players.
    pub player: Option<String>,
    pub result: SeatSummary,
}

impl Entry {
    pub fn has_bots(&self) -> bool {
        self.seats.iter().any(|it| it.occupant.bot.is_some())
    }

    pub fn tally(&self, sitter: &Sitter) -> Tally {
        Tally::of(&sitter.result, self.seed_chosen)
    }
}

impl Digest {
    pub fn of(game: &Verified) -> Self {
        Self {
            id: game.id.to_string(),
            game: game.game.to_owned(),
            started_at: game.started_at,
            duration: game.duration,
            seed_chosen: game.seed_chosen,
            has_head_starts: game.has_head_starts,
            was_finished_early: game.was_finished_early,
            occupants: game.seats.clone(),
            result: game.summary.clone(),
        }
    }

    /// Each named seat's folded name, its spelling, and what the game adds to its tally.
    pub fn players(&self) -> Vec<(String, String, Tally)> {
        let player = |occupant: &Occupant| {
            let spelling = name::tidy(occupant.name.as_ref()?);
            let tally = Tally::of(self.result.seat(occupant.seat)?, self.seed_chosen);
            Some((name::of(occupant)?, spelling, tally))
        };
        let mut players: Vec<(String, String, Tally)> = Vec::new();
        for (name, spelling, tally) in self.occupants.iter().filter_map(player) {
            // Someone who holds two seats still plays one game.
            if let Some((.., first)) = players.iter_mut().find(|it| it.0 == name) {
                first.add(&tally);
                (first.games, first.wins) = (1, first.wins.min(1));
            } else {
                players.push((name, spelling, tally));
            }
        }
        players
    }
}

impl Book {
    pub async fn entry(&self, id: &str) -> Result<Option<Entry>> {
        let query = sqlx::query_scalar("SELECT summary FROM records WHERE book = $1 AND id = $2");
        let found = query.bind(&self.id).bind(id).fetch_all(&self.pool).await?;
        Ok(self.entries(&found).await?.pop())
    }

    /// The record, as JSON.
    pub async fn record(&self, id: &str) -> Result<Option<String>> {
        let query = sqlx::query_scalar("SELECT record FROM records WHERE book = $1 AND id = $2");
        let query = query.bind(&self.id).bind(id);
        Ok(query.fetch_optional(&self.pool).await?)
    }

    /// Reads `summary` columns, and finds out who each name stands for.
    pub(crate) async fn entries(&self, summaries: &[String]) -> Result<Vec<Entry>> {
        let mut digests: Vec<Digest> = Vec::new();
        for summary in summaries {
            digests.push(serde_json::from_str(summary)?);
        }
        let occupants = digests.iter().flat_map(|digest| &digest.occupants);
        let names = occupants.filter_map(name::of).collect();
        let players = self.players_called(names).await?;

        let entry = |digest: Digest| {
            let sitter = |occupant: Occupant| {
                Some(Sitter {
                    player: name::of(&occupant).and_then(|name| players.get(&name).cloned()),
                    result: digest.result.seat(occupant.seat)?.clone(),
                    occupant,
                })
            };
            let mut seats: Vec<_> = digest.occupants.into_iter().filter_map(sitter).collect();
            seats.sort_by_key(|it| it.result.rank);
            Entry {
                id: digest.id,
                game: digest.game,
                started_at: digest.started_at,
                duration: digest.duration,
                seed_chosen: digest.seed_chosen,
                has_head_starts: digest.has_head_starts,
                was_finished_early: digest.was_finished_early,
                seats,
            }
        };
        Ok(digests.into_iter().map(entry).collect())
    }
}
