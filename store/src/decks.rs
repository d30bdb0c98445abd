//! Copies of decks, kept for a family whose browser may forget them. To the store a deck is only JSON.

use futures::{Stream, TryStreamExt};
use serde::de::IgnoredAny;

use crate::check::or_lost;
use crate::{Book, Edit, Loss, Result, StoreError};

/// The most decks that a book keeps. An import may go beyond it, so joining books loses nothing.
pub const MAX_DECKS: i64 = 50;

impl Book {
    /// Replaces any deck with the same id.
    pub async fn keep_deck(&self, id: &str, deck: &str) -> Result<()> {
        let mut edit = Edit::begin(self).await?;
        let replaces = edit.delete_deck(id).await?;
        let count = sqlx::query_scalar("SELECT COUNT(*) FROM decks WHERE book = $1").bind(&self.id);
        let count: i64 = count.fetch_one(edit.connection()).await?;
        if count >= MAX_DECKS && !replaces {
            return Err(StoreError::TooManyDecks);
        }
        edit.add_deck(id, deck).await?;
        edit.commit().await
    }

    pub async fn forget_deck(&self, id: &str) -> Result<()> {
        let mut edit = Edit::begin(self).await?;
        if edit.delete_deck(id).await? {
            edit.commit().await?;
        }
        Ok(())
    }

    pub async fn deck(&self, id: &str) -> Result<Option<String>> {
        let read = async {
            let query = sqlx::query_scalar("SELECT deck FROM decks WHERE book = $1 AND id = $2");
            let query = query.bind(&self.id).bind(id);
            let deck: Option<String> = query.fetch_optional(&self.pool).await?;
            if let Some(deck) = &deck {
                serde_json::from_str::<IgnoredAny>(deck)?;
            }
            Ok(deck)
        };
        or_lost(read.await, || Loss::Deck(id.to_owned()))
    }

    /// Every deck's id and JSON, read one by one.
    pub fn decks(&self) -> impl Stream<Item = Result<(String, String)>> + use<> {
        let book = self.clone();
        let ids = self.ids("SELECT id FROM decks WHERE book = $1 AND id > $2 ORDER BY id LIMIT $3");
        ids.try_filter_map(move |id| {
            let book = book.clone();
            async move { Ok(book.deck(&id).await?.map(|deck| (id, deck))) }
        })
    }

    pub async fn has_decks(&self) -> Result<bool> {
        let query = sqlx::query("SELECT 1 FROM decks WHERE book = $1 LIMIT 1").bind(&self.id);
        Ok(query.fetch_optional(&self.pool).await?.is_some())
    }
}

impl Edit {
    /// Does nothing if the book has a deck with that id.
    pub(crate) async fn add_deck(&mut self, id: &str, deck: &str) -> Result<()> {
        let added = sqlx::query(
            "INSERT INTO decks (book, id, deck) VALUES ($1, $2, $3) ON CONFLICT DO NOTHING",
        )
        .bind(self.book.clone())
        .bind(id)
        .bind(deck)
        .execute(self.connection())
        .await?;
        if added.rows_affected() > 0 {
            self.growth += crate::quota::bytes(deck);
        }
        Ok(())
    }

    /// Whether there was one.
    async fn delete_deck(&mut self, id: &str) -> Result<bool> {
        let query = sqlx::query_scalar(
            "DELETE FROM decks WHERE book = $1 AND id = $2
             RETURNING CAST(OCTET_LENGTH(deck) AS BIGINT)",
        );
        let query = query.bind(self.book.clone()).bind(id);
        let bytes: Option<i64> = query.fetch_optional(self.connection()).await?;
        self.growth -= bytes.unwrap_or(0);
        Ok(bytes.is_some())
    }
}
