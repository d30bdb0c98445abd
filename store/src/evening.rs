//! Evenings: games with no long gap between them. The server does not know the family's time zone,
//! so the clock and the calendar play no part.

use std::collections::BTreeSet;

use judge::stickers::{self, Sticker};

use crate::{Book, Bookmark, Earned, Filter, Result, Start, StoredGame, StoredSeat};

/// A longer time from the end of one game to the start of the next begins another evening.
const LONGEST_GAP_MS: i64 = 3 * 60 * 60 * 1_000;
/// A longer evening is shown in parts, so that each costs the same to read.
const MOST_GAMES: u16 = 40;
const MOST_PLAYERS: usize = 16;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Evening {
    /// Oldest first. There is at least one.
    pub games: Vec<StoredGame>,
    /// In the order in which they came.
    pub players: Vec<Attendee>,
    /// The bookmark for [`Start::After`], if there is a later evening.
    pub later: Option<Bookmark>,
    /// The bookmark for [`Start::Before`], if there is an earlier one.
    pub earlier: Option<Bookmark>,
}

/// One player's part in an evening.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Attendee {
    pub name: String,
    /// `None` if all their games ended before any move.
    pub best: Option<BestMoment>,
    pub new_stickers: Vec<Earned>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BestMoment {
    pub game: String,
    pub record: String,
    /// What they did.
    pub sticker: Sticker,
}

impl Book {
    /// The latest evening, or the one just before or after a bookmark.
    pub async fn evening(&self, start: &Start) -> Result<Option<Evening>> {
        let history = self.history(Filter::default(), start, MOST_GAMES).await?;
        let (mut later, mut earlier) = (history.newer, history.older);
        let mut games = history.entries;
        games.reverse();

        let mut runs = games.chunk_by(are_close);
        let nearest = match start {
            Start::After(_) => runs.next(),
            _ => runs.next_back(),
        };
        let Some(run) = nearest else {
            return Ok(None);
        };
        match start {
            _ if run.len() == games.len() => {}
            Start::After(_) => later = run.last().map(bookmark),
            _ => earlier = run.first().map(bookmark),
        }

        Ok(Some(Evening {
            players: self.attendees(run).await?,
            games: run.to_vec(),
            later,
            earlier,
        }))
    }

    /// Each player's part in these games.
    pub async fn attendees(&self, games: &[StoredGame]) -> Result<Vec<Attendee>> {
        let mut attendees = Vec::new();
        for name in players_of(games) {
            attendees.push(self.attendee(name, games).await?);
        }
        Ok(attendees)
    }

    async fn attendee(&self, name: &str, games: &[StoredGame]) -> Result<Attendee> {
        let collection = self.stickers(name).await?;
        let mut new_stickers = collection.map(|all| all.stickers).unwrap_or_default();
        new_stickers.retain(|earned| {
            let mut ids = games.iter().map(|game| &game.id);
            ids.any(|id| earned.record.as_ref() == Some(id))
        });
        Ok(Attendee {
            name: name.to_owned(),
            best: best_moment(name, games, &new_stickers),
            new_stickers,
        })
    }
}

fn are_close(first: &StoredGame, next: &StoredGame) -> bool {
    next.started_at - first.started_at - i64::from(first.duration) <= LONGEST_GAP_MS
}

fn bookmark(game: &StoredGame) -> Bookmark {
    Bookmark {
        started_at: game.started_at,
        id: game.id.clone(),
    }
}

fn players_of(games: &[StoredGame]) -> Vec<&str> {
    let (mut names, mut seen) = (Vec::new(), BTreeSet::new());
    for game in games {
        // Clockwise, since a game lists its seats by rank and an evening is no contest.
        let mut seats: Vec<&StoredSeat> = game.seats.iter().collect();
        seats.sort_by_key(|seat| seat.occupant.seat);
        let players = seats.into_iter().filter_map(|seat| seat.player.as_deref());
        names.extend(players.filter(|name| seen.insert(*name)));
    }
    names.truncate(MOST_PLAYERS);
    names
}

/// The rarest thing that a player did. Of equals: what is new, then the harder, then the later.
fn best_moment(name: &str, games: &[StoredGame], new: &[Earned]) -> Option<BestMoment> {
    let mut moments = Vec::new();
    for game in games {
        for award in game.awards_of(name) {
            let mut listed = stickers::of_game(&game.game).iter().enumerate();
            if let Some((place, &sticker)) = listed.find(|(_, listed)| listed.id == award.sticker) {
                let is_new = new.iter().any(|earned| {
                    earned.record.as_ref() == Some(&game.id) && earned.sticker == sticker.id
                });
                moments.push(((sticker.rarity, is_new, place), game, sticker));
            }
        }
    }
    let (_, game, sticker) = moments.into_iter().max_by_key(|(merit, ..)| *merit)?;
    Some(BestMoment {
        game: game.game.clone(),
        record: game.id.clone(),
        sticker,
    })
}
