//! Changing a book, and keeping its totals in step. A change is one transaction: all of it
//! happens, or none.

use std::collections::BTreeMap;

use futures::lock::OwnedMutexGuard;
use judge::Verified;
use sqlx::{Any, AnyConnection, Transaction};

use crate::check::{check_record, replay};
use crate::entry::{GameSummary, SUMMARY_VERSION};
use crate::quota::{self, BYTES_PER_GAME, BYTES_PER_ROW};
use crate::stickers::NewStickers;
use crate::{Book, Quota, Result, StoreError, Tally};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stored {
    New,
    Already,
}

/// A change in progress. Other changes to its book wait for it, and dropping it undoes it.
pub(crate) struct Edit {
    transaction: Transaction<'static, Any>,
    _turn: Option<OwnedMutexGuard<()>>,
    pub book: String,
    pub quota: Option<Quota>,
    /// The changed tallies, by name and game. Each is written once, however many games change it.
    tallies: BTreeMap<(String, String), Tally>,
    pub stickers: NewStickers,
    /// Whether someone may now have a name but no games.
    pub may_have_unused_names: bool,
    /// How many bytes larger the book has become.
    pub growth: i64,
}

impl Book {
    /// Stores a game once, however often it is sent.
    pub async fn insert(&self, game: &Verified) -> Result<Stored> {
        let mut summary = GameSummary::of(game, &game.json);
        summary.correct_date(None);
        let mut edit = Edit::begin(self).await?;
        let stored = edit.add(&summary, &game.json).await?;
        edit.commit().await?;
        Ok(stored)
    }
}

impl Edit {
    pub async fn begin(book: &Book) -> Result<Self> {
        let mut edit = Self {
            _turn: crate::take_turn(book.writers.as_ref()).await,
            transaction: book.pool.begin().await?,
            book: book.id.clone(),
            quota: book.quota,
            tallies: BTreeMap::new(),
            stickers: NewStickers::default(),
            may_have_unused_names: false,
            growth: 0,
        };
        edit.lock().await?;
        Ok(edit)
    }

    /// Writing first also makes SQLite wait its turn. After a read it would fail as busy instead.
    async fn lock(&mut self) -> Result<()> {
        let edits: i64 = sqlx::query_scalar(
            "INSERT INTO books (id, edits, summary_version) VALUES ($1, 1, $2)
             ON CONFLICT (id) DO UPDATE SET edits = books.edits + 1
             RETURNING edits",
        )
        .bind(&self.book)
        .bind(SUMMARY_VERSION)
        .fetch_one(&mut *self.transaction)
        .await?;
        if edits == 1 {
            self.growth += BYTES_PER_ROW;
        }
        Ok(())
    }

    /// Goes on in another book.
    pub async fn turn_to(&mut self, book: &str) -> Result<()> {
        self.settle().await?;
        book.clone_into(&mut self.book);
        self.lock().await
    }

    pub fn connection(&mut self) -> &mut AnyConnection {
        &mut self.transaction
    }

    /// Runs a statement whose one parameter is the book. Says how many rows it changed.
    pub async fn execute(&mut self, sql: impl sqlx::SqlSafeStr) -> Result<u64> {
        let query = sqlx::query(sql).bind(&self.book);
        Ok(query.execute(&mut *self.transaction).await?.rows_affected())
    }

    pub async fn commit(mut self) -> Result<()> {
        self.settle().await?;
        Ok(self.transaction.commit().await?)
    }

    /// A stored game that has been damaged is replaced, so that importing a copy mends it.
    pub async fn add(&mut self, summary: &GameSummary, record: &str) -> Result<Stored> {
        if !self.insert_row(summary, record).await? {
            if self.has_whole(&summary.id, record).await? {
                return Ok(Stored::Already);
            }
            self.remove(&summary.id).await?;
            self.insert_row(summary, record).await?;
        }
        self.forget_deleted(&summary.id).await?;
        self.keep_date(summary).await?;
        self.count(summary).await?;
        self.growth += quota::bytes(record) + BYTES_PER_GAME;
        Ok(Stored::New)
    }

    /// Inserts a game's row. False if the id is taken.
    async fn insert_row(&mut self, summary: &GameSummary, record: &str) -> Result<bool> {
        let inserted = sqlx::query(
            "INSERT INTO records (book, id, game, started_at, summary, record)
             VALUES ($1, $2, $3, $4, $5, $6)
             ON CONFLICT (book, id) DO NOTHING",
        )
        .bind(&self.book)
        .bind(&summary.id)
        .bind(&summary.game)
        .bind(summary.started_at)
        .bind(summary.to_column()?)
        .bind(record)
        .execute(&mut *self.transaction)
        .await?;
        Ok(inserted.rows_affected() > 0)
    }

    /// Whether the game under this id is undamaged. Fails if it is, but is another game.
    async fn has_whole(&mut self, id: &str, record: &str) -> Result<bool> {
        let sql = "SELECT summary, record FROM records WHERE book = $1 AND id = $2";
        let query = sqlx::query_as(sql).bind(&self.book).bind(id);
        let (summary, stored): (String, String) = query.fetch_one(&mut *self.transaction).await?;
        if stored == record {
            return Ok(true);
        }
        if check_record(&summary, &stored).await.is_err() {
            return Ok(false);
        }
        // An earlier version may have written the same record with fewer fields.
        if replay(stored).await?.json == record {
            Ok(true)
        } else {
            Err(StoreError::IdTaken(id.to_owned()))
        }
    }

    /// Takes a game out of the book and its totals. Whether there was one.
    pub async fn remove(&mut self, id: &str) -> Result<bool> {
        let removed: Option<(String, i64)> = sqlx::query_as(
            "DELETE FROM records WHERE book = $1 AND id = $2
             RETURNING summary, CAST(OCTET_LENGTH(record) AS BIGINT)",
        )
        .bind(&self.book)
        .bind(id)
        .fetch_optional(&mut *self.transaction)
        .await?;
        let Some((summary, bytes)) = removed else {
            return Ok(false);
        };
        let summary = GameSummary::read(&summary)?;
        for (name, _, tally) in summary.players() {
            self.tally(&name, &summary.game).await?.subtract(&tally);
            sqlx::query(
                "DELETE FROM appearances
                 WHERE book = $1 AND name = $2 AND started_at = $3 AND id = $4",
            )
            .bind(&self.book)
            .bind(name)
            .bind(summary.started_at)
            .bind(id)
            .execute(&mut *self.transaction)
            .await?;
        }
        self.may_have_unused_names = true;
        self.growth -= bytes + BYTES_PER_GAME;
        Ok(true)
    }

    /// Adds a game to its players' totals, histories and stickers.
    pub async fn count(&mut self, summary: &GameSummary) -> Result<()> {
        self.stickers.add_game(summary);
        for (name, spelling, tally) in summary.players() {
            if !self.has_read_tally(&name, &summary.game) {
                self.add_name(&name, &spelling).await?;
            }
            self.tally(&name, &summary.game).await?.add(&tally);
            sqlx::query(
                "INSERT INTO appearances (book, name, started_at, id, game)
                 VALUES ($1, $2, $3, $4, $5)
                 ON CONFLICT DO NOTHING",
            )
            .bind(&self.book)
            .bind(name)
            .bind(summary.started_at)
            .bind(&summary.id)
            .bind(&summary.game)
            .execute(&mut *self.transaction)
            .await?;
        }
        Ok(())
    }

    fn has_read_tally(&self, name: &str, game: &str) -> bool {
        let key = (name.to_owned(), game.to_owned());
        self.tallies.contains_key(&key)
    }

    async fn tally(&mut self, name: &str, game: &str) -> Result<&mut Tally> {
        let mut stored: Option<String> = None;
        if !self.has_read_tally(name, game) {
            stored = sqlx::query_scalar(
                "SELECT tally FROM tallies WHERE book = $1 AND name = $2 AND game = $3",
            )
            .bind(&self.book)
            .bind(name)
            .bind(game)
            .fetch_optional(&mut *self.transaction)
            .await?;
        }
        let stored = stored.map(|json| serde_json::from_str(&json)).transpose()?;
        let tally = self.tallies.entry((name.to_owned(), game.to_owned()));
        Ok(tally.or_insert(stored.unwrap_or_default()))
    }

    /// Writes what has been put off.
    pub async fn settle(&mut self) -> Result<()> {
        for ((name, game), tally) in std::mem::take(&mut self.tallies) {
            self.write_tally(&name, &game, &tally).await?;
        }
        self.write_stickers().await?;
        if std::mem::take(&mut self.may_have_unused_names) {
            self.forget_unused_names().await?;
        }
        self.count_growth().await
    }

    /// Fails if the book has grown beyond its quota.
    pub async fn count_growth(&mut self) -> Result<()> {
        let growth = std::mem::take(&mut self.growth);
        if growth != 0 {
            let query = sqlx::query("UPDATE books SET bytes = bytes + $2 WHERE id = $1");
            let query = query.bind(&self.book).bind(growth);
            query.execute(&mut *self.transaction).await?;
        }
        match self.quota.filter(|_| growth > 0) {
            Some(quota) => quota.check(&mut self.transaction, &self.book).await,
            None => Ok(()),
        }
    }

    async fn write_tally(&mut self, name: &str, game: &str, tally: &Tally) -> Result<()> {
        sqlx::query("DELETE FROM tallies WHERE book = $1 AND name = $2 AND game = $3")
            .bind(&self.book)
            .bind(name)
            .bind(game)
            .execute(&mut *self.transaction)
            .await?;
        if tally.games == 0 && tally.unranked_games == 0 {
            return Ok(());
        }
        sqlx::query(
            "INSERT INTO tallies (book, name, game, games, wins, tally)
             VALUES ($1, $2, $3, $4, $5, $6)",
        )
        .bind(&self.book)
        .bind(name)
        .bind(game)
        .bind(i64::from(tally.games))
        .bind(i64::from(tally.wins))
        .bind(serde_json::to_string(tally)?)
        .execute(&mut *self.transaction)
        .await?;
        Ok(())
    }
}
