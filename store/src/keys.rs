//! Which book a key opens. The store knows keys by their hashes, so that a copy of a public site's
//! database opens nobody's book.

use crate::quota::BYTES_PER_ROW;
use crate::{Book, Edit, HOUSEHOLD, Result, Store};

impl Store {
    /// The book that a key opens: an empty one for an unseen key, and `None` for a withdrawn one.
    ///
    /// A book's [next key](Book::offer_key) withdraws all its others when it is first used.
    pub async fn book_opened_by(&self, hash: &str) -> Result<Option<Book>> {
        let Some((book, state)) = self.key(hash).await? else {
            return Ok(Some(self.book(hash)));
        };
        let book = self.book(&book);
        let opens = state == "current" || (state == "next" && book.change_key(hash).await?);
        Ok(opens.then_some(book))
    }

    /// The same, for a database that may only be read: a next key is not put to use.
    pub async fn book_that_key_fits(&self, hash: &str) -> Result<Option<Book>> {
        Ok(match self.key(hash).await? {
            Some((book, state)) if state == "current" || state == "next" => Some(self.book(&book)),
            Some(_) => None,
            None => Some(self.book(hash)),
        })
    }

    /// The book that has this id, or that this key opens or once did. `None` if it was erased.
    pub async fn book_known_as(&self, id_or_hash: &str) -> Result<Option<Book>> {
        Ok(match self.key(id_or_hash).await? {
            Some((_, state)) if state == "erased" => None,
            Some((book, _)) => Some(self.book(&book)),
            None => Some(self.book(id_or_hash)),
        })
    }

    async fn key(&self, hash: &str) -> Result<Option<(String, String)>> {
        let query = sqlx::query_as("SELECT book, state FROM book_keys WHERE hash = $1");
        Ok(query.bind(hash).fetch_optional(&self.pool).await?)
    }

    /// The household's key itself, once it has one.
    pub async fn household_secret(&self) -> Result<Option<String>> {
        let sql = "SELECT secret FROM book_keys WHERE book = $1 AND state = 'current'";
        let query = sqlx::query_scalar(sql).bind(HOUSEHOLD);
        Ok(query.fetch_optional(&self.pool).await?)
    }
}

impl Book {
    /// Adds a key that will replace the others at its first use. Until then they go on working, so
    /// a reply that never arrives locks nobody out. Only the household keeps the `secret`.
    ///
    /// False if the key is another book's, or has been withdrawn.
    pub async fn offer_key(&self, hash: &str, secret: &str) -> Result<bool> {
        let mut edit = Edit::begin(self).await?;
        let added = sqlx::query(
            "INSERT INTO book_keys (hash, book, state, secret)
             SELECT $2, $1, 'next', $3 WHERE NOT EXISTS (SELECT 1 FROM books WHERE id = $2)
             ON CONFLICT DO NOTHING",
        )
        .bind(&self.id)
        .bind(hash)
        .bind(if self.is_household() { secret } else { "" })
        .execute(edit.connection())
        .await?;
        // A full book can still shut someone out.
        edit.quota = None;
        edit.growth += added.rows_affected().cast_signed() * BYTES_PER_ROW;
        let is_offered = edit.is_own_key(hash).await?;
        edit.commit().await?;
        Ok(is_offered)
    }

    /// Makes this the book's key. False if another key has been used first.
    async fn change_key(&self, hash: &str) -> Result<bool> {
        let mut edit = Edit::begin(self).await?;
        if !edit.is_own_key(hash).await? {
            return Ok(false);
        }
        edit.list_first_key().await?;
        for sql in [
            "UPDATE book_keys SET state = 'withdrawn', secret = '' WHERE book = $1 AND hash <> $2",
            "UPDATE book_keys SET state = 'current' WHERE book = $1 AND hash = $2",
        ] {
            let query = sqlx::query(sql).bind(&self.id).bind(hash);
            query.execute(edit.connection()).await?;
        }
        edit.commit().await?;
        Ok(true)
    }
}

impl Edit {
    async fn is_own_key(&mut self, hash: &str) -> Result<bool> {
        let query = sqlx::query(
            "SELECT 1 FROM book_keys WHERE book = $1 AND hash = $2 AND state IN ('current', 'next')",
        );
        let query = query.bind(self.book.clone()).bind(hash);
        Ok(query.fetch_optional(self.connection()).await?.is_some())
    }

    /// A private book's first key has no row until it is withdrawn.
    pub(crate) async fn list_first_key(&mut self) -> Result<()> {
        if self.book != HOUSEHOLD {
            let sql = "INSERT INTO book_keys (hash, book, state, secret)
                       VALUES ($1, $1, 'withdrawn', '') ON CONFLICT DO NOTHING";
            self.execute(sql).await?;
        }
        Ok(())
    }

    /// Takes on the same book's keys from another database, unless it has keys here.
    pub(crate) async fn copy_keys_from(&mut self, other: &Book) -> Result<()> {
        let own = sqlx::query("SELECT 1 FROM book_keys WHERE book = $1 LIMIT 1").bind(&other.id);
        if own.fetch_optional(self.connection()).await?.is_some() {
            return Ok(());
        }
        let keys = sqlx::query_as("SELECT hash, state, secret FROM book_keys WHERE book = $1");
        let keys: Vec<(String, String, String)> =
            keys.bind(&other.id).fetch_all(&other.pool).await?;
        for (hash, state, secret) in keys {
            sqlx::query(
                "INSERT INTO book_keys (hash, book, state, secret) VALUES ($1, $2, $3, $4)
                 ON CONFLICT DO NOTHING",
            )
            .bind(hash)
            .bind(&other.id)
            .bind(state)
            .bind(secret)
            .execute(self.connection())
            .await?;
        }
        Ok(())
    }
}
