//! The stickers that each player has earned. Games add to them, and only erasing takes any away.
//!
//! They are kept under the name that was typed, as games are. So they follow a renaming or a merge,
//! and go back when that is undone.

use std::collections::{BTreeMap, HashSet};

use futures::Stream;
use judge::people::Save;
use judge::record::MAX_NAME_CHARS;
use serde::{Deserialize, Serialize};

use crate::entry::GameSummary;
use crate::export::PAGE;
use crate::quota::BYTES_PER_ROW;
use crate::{Book, Edit, Result, name};

/// Far longer than any game's or sticker's id.
const MAX_ID_BYTES: usize = 40;
/// Far more than all of one player's names can earn. An import could make up any number.
const MOST_ROWS_READ: i64 = 5_000;

/// All of one player's stickers.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Collection {
    /// What the book calls the player.
    pub name: String,
    /// Oldest first.
    pub stickers: Vec<Earned>,
}

/// The first time that a player earned one sticker.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Earned {
    pub game: String,
    pub sticker: String,
    /// When that game began.
    pub earned_at: i64,
    /// That game's id, while it is in the book.
    pub record: Option<String>,
}

/// A sticker with no record in the book. An export lists these, and its records give the rest.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct KeptSticker {
    pub name: String,
    pub game: String,
    pub sticker: String,
    pub earned_at: i64,
}

impl KeptSticker {
    /// The ids need not be known, so that a newer version's stickers are carried along.
    pub fn is_valid(&self) -> bool {
        let is_id = |id: &str| {
            let is_plain = |byte: u8| byte.is_ascii_alphanumeric() || byte == b'-';
            (1..=MAX_ID_BYTES).contains(&id.len()) && id.bytes().all(is_plain)
        };
        // Composing can make a record's name up to three times as long.
        let name_fits = self.name.chars().count() <= 3 * MAX_NAME_CHARS;
        let is_named = name_fits && name::fold(&self.name).is_some();
        is_named && is_id(&self.game) && is_id(&self.sticker) && self.earned_at >= 0
    }
}

/// A folded name, a game and a sticker.
type Key = (String, String, String);

#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Origin {
    earned_at: i64,
    /// So that of two at the same time, the one that names its game comes first.
    lacks_record: bool,
    record: String,
    spelling: String,
}

impl Origin {
    fn new(earned_at: i64, record: String, spelling: String) -> Self {
        Self {
            earned_at,
            lacks_record: record.is_empty(),
            record,
            spelling,
        }
    }
}

/// What an edit has yet to write: the earliest of each sticker, however many games give it.
#[derive(Default)]
pub(crate) struct NewStickers(BTreeMap<Key, Origin>);

impl NewStickers {
    pub fn add_game(&mut self, game: &GameSummary) {
        for (typed, award) in game.awards() {
            let origin = Origin::new(game.started_at, game.id.clone(), name::tidy(typed));
            self.add(&game.game, &award.sticker, origin);
        }
    }

    pub fn add_kept(&mut self, kept: &KeptSticker) {
        let origin = Origin::new(kept.earned_at, String::new(), name::tidy(&kept.name));
        self.add(&kept.game, &kept.sticker, origin);
    }

    pub fn add_save(&mut self, save: &Save) {
        for sticker in judge::stickers::in_save(save) {
            let origin = Origin::new(save.saved_at.max(0), String::new(), name::tidy(&save.owner));
            self.add(&save.game, sticker, origin);
        }
    }

    fn add(&mut self, game: &str, sticker: &str, origin: Origin) {
        let Some(name) = name::fold(&origin.spelling) else {
            return;
        };
        let key = (name, game.to_owned(), sticker.to_owned());
        if self.0.get(&key).is_none_or(|known| origin < *known) {
            self.0.insert(key, origin);
        }
    }
}

impl Edit {
    pub(crate) async fn write_stickers(&mut self) -> Result<()> {
        for (key, origin) in std::mem::take(&mut self.stickers).0 {
            let known = self.sticker_origin(&key).await?;
            match known {
                Some(known) if known <= origin => continue,
                Some(_) => {}
                None => self.growth += BYTES_PER_ROW,
            }
            let (name, game, sticker) = key;
            sqlx::query(
                "INSERT INTO stickers (book, name, game, sticker, spelling, earned_at, record)
                 VALUES ($1, $2, $3, $4, $5, $6, $7)
                 ON CONFLICT (book, name, game, sticker)
                 DO UPDATE SET spelling = $5, earned_at = $6, record = $7",
            )
            .bind(self.book.clone())
            .bind(name)
            .bind(game)
            .bind(sticker)
            .bind(origin.spelling)
            .bind(origin.earned_at)
            .bind(origin.record)
            .execute(self.connection())
            .await?;
        }
        Ok(())
    }

    async fn sticker_origin(&mut self, (name, game, sticker): &Key) -> Result<Option<Origin>> {
        let query = sqlx::query_as(
            "SELECT earned_at, record, spelling FROM stickers
             WHERE book = $1 AND name = $2 AND game = $3 AND sticker = $4",
        );
        let query = query.bind(self.book.clone()).bind(name).bind(game);
        let row = query.bind(sticker).fetch_optional(self.connection());
        let origin = |(earned_at, record, spelling)| Origin::new(earned_at, record, spelling);
        Ok(row.await?.map(origin))
    }
}

impl Book {
    /// The stickers of whoever goes by this name or once did. `None` if they have none.
    pub async fn stickers(&self, typed: &str) -> Result<Option<Collection>> {
        let rows: Vec<(String, String, i64, String, String)> = sqlx::query_as(
            "SELECT game, sticker, earned_at,
                    COALESCE((SELECT id FROM records WHERE book = $1 AND id = stickers.record), ''),
                    COALESCE((SELECT own.spelling FROM names
                              JOIN names AS own ON own.book = $1 AND own.name = names.player
                              WHERE names.book = $1 AND names.name = $2), spelling)
             FROM stickers
             WHERE book = $1 AND name IN (
                 SELECT name FROM names WHERE book = $1
                   AND player = (SELECT player FROM names WHERE book = $1 AND name = $2)
                 UNION SELECT $2
             )
             ORDER BY earned_at, record, game, sticker LIMIT $3",
        )
        .bind(&self.id)
        .bind(name::fold(typed).unwrap_or_default())
        .bind(MOST_ROWS_READ)
        .fetch_all(&self.pool)
        .await?;

        let (mut name, mut stickers) = (None, Vec::new());
        let mut seen = HashSet::new();
        for (game, sticker, earned_at, record, spelling) in rows {
            name = Some(spelling);
            if seen.insert((game.clone(), sticker.clone())) {
                stickers.push(Earned {
                    game,
                    sticker,
                    earned_at,
                    record: Some(record).filter(|id| !id.is_empty()),
                });
            }
        }
        Ok(name.map(|name| Collection { name, stickers }))
    }

    pub fn kept_stickers(&self) -> impl Stream<Item = Result<KeptSticker>> + use<> {
        self.paged(|book: Self, after: Option<Key>| async move {
            let (name, game, sticker) = after.unwrap_or_default();
            let rows: Vec<(String, String, String, String, i64)> = sqlx::query_as(
                "SELECT name, game, sticker, spelling, earned_at FROM stickers
                 WHERE book = $1 AND (name, game, sticker) > ($2, $3, $4)
                   AND NOT EXISTS (SELECT 1 FROM records WHERE book = $1 AND id = stickers.record)
                 ORDER BY name, game, sticker LIMIT $5",
            )
            .bind(&book.id)
            .bind(name)
            .bind(game)
            .bind(sticker)
            .bind(PAGE)
            .fetch_all(&book.pool)
            .await?;
            let keyed = |(name, game, sticker, spelling, earned_at): (_, String, String, _, _)| {
                let key = (name, game.clone(), sticker.clone());
                let kept = KeptSticker {
                    name: spelling,
                    game,
                    sticker,
                    earned_at,
                };
                (key, kept)
            };
            Ok(rows.into_iter().map(keyed).collect())
        })
    }
}
