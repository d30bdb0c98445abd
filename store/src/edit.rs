//! Adding and deleting games. A change is one transaction: all of it happens, or none.

use std::collections::BTreeMap;

use futures::TryStreamExt;
use futures::lock::OwnedMutexGuard;
use judge::Verified;
use sqlx::{Any, AnyConnection, Transaction};

use crate::entry::Digest;
use crate::{Book, Naming, Result, StoreError, Tally};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stored {
    New,
    Already,
}

/// How many games an edit was given.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Imported {
    pub new: usize,
    pub already: usize,
}

/// What a book holds besides its games.
#[derive(Clone, Debug, Default)]
pub struct Extras {
    pub names: Vec<Naming>,
    /// Each one's id and JSON.
    pub decks: Vec<(String, String)>,
}

/// A change in progress. Other changes to its book wait for it, and dropping it undoes it.
pub(crate) struct Edit {
    transaction: Transaction<'static, Any>,
    _turn: Option<OwnedMutexGuard<()>>,
    pub(crate) book: String,
    /// By name and game. Each is written once, however many games change it.
    tallies: BTreeMap<(String, String), Tally>,
    /// Whether someone may now have a name but no games.
    pub(crate) may_have_strays: bool,
    imported: Imported,
}

impl Book {
    /// Stores a game once, however often it is sent.
    pub async fn insert(&self, game: &Verified) -> Result<Stored> {
        let mut edit = Edit::begin(self).await?;
        let stored = edit.add(game).await?;
        edit.commit().await?;
        Ok(stored)
    }

    pub async fn import(&self, extras: Extras, games: &[Verified]) -> Result<Imported> {
        let mut edit = Edit::begin(self).await?;
        edit.introduce(extras.names).await?;
        for (id, deck) in extras.decks {
            edit.add_deck(&id, &deck).await?;
        }
        for game in games {
            edit.add(game).await?;
        }
        edit.commit().await
    }

    pub async fn copy_from(&self, other: &Self) -> Result<Imported> {
        let mut edit = Edit::begin(self).await?;
        edit.copy_from(other).await?;
        edit.commit().await
    }

    /// Whether there was such a game.
    pub async fn delete(&self, id: &str) -> Result<bool> {
        let mut edit = Edit::begin(self).await?;
        let deleted = edit.delete(id).await?;
        edit.commit().await?;
        Ok(deleted)
    }
}

impl Edit {
    pub(crate) async fn begin(book: &Book) -> Result<Self> {
        let mut edit = Self {
            _turn: crate::take_turn(book.writers.as_ref()).await,
            transaction: book.pool.begin().await?,
            book: book.id.clone(),
            tallies: BTreeMap::new(),
            may_have_strays: false,
            imported: Imported::default(),
        };
        edit.lock().await?;
        Ok(edit)
    }

    /// Writing first also makes SQLite wait its turn. After a read it would fail as busy instead.
    async fn lock(&mut self) -> Result<()> {
        sqlx::query(
            "INSERT INTO books (id, edits) VALUES ($1, 1)
             ON CONFLICT (id) DO UPDATE SET edits = books.edits + 1",
        )
        .bind(&self.book)
        .execute(&mut *self.transaction)
        .await?;
        Ok(())
    }

    /// Goes on in another book.
    pub(crate) async fn turn_to(&mut self, book: &str) -> Result<()> {
        self.settle().await?;
        book.clone_into(&mut self.book);
        self.lock().await
    }

    pub(crate) fn connection(&mut self) -> &mut AnyConnection {
        &mut self.transaction
    }

    pub(crate) async fn commit(mut self) -> Result<Imported> {
        self.settle().await?;
        self.transaction.commit().await?;
        Ok(self.imported)
    }

    pub(crate) async fn copy_from(&mut self, other: &Book) -> Result<()> {
        self.introduce(other.names().try_collect().await?).await?;
        let mut decks = Box::pin(other.decks());
        while let Some((id, deck)) = decks.try_next().await? {
            self.add_deck(&id, &deck).await?;
        }
        let mut records = Box::pin(other.records());
        while let Some((id, record)) = records.try_next().await? {
            self.add(&StoreError::reverify(&id, &record)?).await?;
        }
        Ok(())
    }

    pub(crate) async fn add(&mut self, game: &Verified) -> Result<Stored> {
        let digest = Digest::of(game);
        let inserted = sqlx::query(
            "INSERT INTO records (book, id, game, started_at, summary, record)
             VALUES ($1, $2, $3, $4, $5, $6)
             ON CONFLICT (book, id) DO NOTHING",
        )
        .bind(&self.book)
        .bind(&digest.id)
        .bind(game.game)
        .bind(game.started_at)
        .bind(serde_json::to_string(&digest)?)
        .bind(&game.json)
        .execute(&mut *self.transaction)
        .await?;
        if inserted.rows_affected() == 0 {
            self.check_same(game, digest.id).await?;
            self.imported.already += 1;
            return Ok(Stored::Already);
        }

        for (name, spelling, tally) in digest.players() {
            if !self.has_read_tally(&name, game.game) {
                self.add_name(&name, &spelling, &name).await?;
            }
            self.tally(&name, game.game).await?.add(&tally);
            sqlx::query(
                "INSERT INTO appearances (book, name, started_at, id, game)
                 VALUES ($1, $2, $3, $4, $5)
                 ON CONFLICT DO NOTHING",
            )
            .bind(&self.book)
            .bind(name)
            .bind(game.started_at)
            .bind(&digest.id)
            .bind(game.game)
            .execute(&mut *self.transaction)
            .await?;
        }
        self.imported.new += 1;
        Ok(Stored::New)
    }

    async fn check_same(&mut self, game: &Verified, id: String) -> Result<()> {
        let query = sqlx::query_scalar("SELECT record FROM records WHERE book = $1 AND id = $2");
        let query = query.bind(&self.book).bind(&id);
        let stored: String = query.fetch_one(&mut *self.transaction).await?;
        // An earlier version may have written the same record with fewer fields.
        if stored == game.json || StoreError::reverify(&id, &stored)?.json == game.json {
            Ok(())
        } else {
            Err(StoreError::IdTaken(id))
        }
    }

    async fn delete(&mut self, id: &str) -> Result<bool> {
        let summary: Option<String> =
            sqlx::query_scalar("DELETE FROM records WHERE book = $1 AND id = $2 RETURNING summary")
                .bind(&self.book)
                .bind(id)
                .fetch_optional(&mut *self.transaction)
                .await?;
        let Some(summary) = summary else {
            return Ok(false);
        };
        let digest: Digest = serde_json::from_str(&summary)?;
        for (name, _, tally) in digest.players() {
            self.tally(&name, &digest.game).await?.subtract(&tally);
            sqlx::query(
                "DELETE FROM appearances
                 WHERE book = $1 AND name = $2 AND started_at = $3 AND id = $4",
            )
            .bind(&self.book)
            .bind(name)
            .bind(digest.started_at)
            .bind(id)
            .execute(&mut *self.transaction)
            .await?;
        }
        self.may_have_strays = true;
        Ok(true)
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
    async fn settle(&mut self) -> Result<()> {
        for ((name, game), tally) in std::mem::take(&mut self.tallies) {
            sqlx::query("DELETE FROM tallies WHERE book = $1 AND name = $2 AND game = $3")
                .bind(&self.book)
                .bind(&name)
                .bind(&game)
                .execute(&mut *self.transaction)
                .await?;
            if tally.games == 0 {
                continue;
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
            .bind(serde_json::to_string(&tally)?)
            .execute(&mut *self.transaction)
            .await?;
        }
        if std::mem::take(&mut self.may_have_strays) {
            self.forget_strays().await?;
        }
        Ok(())
    }
}
