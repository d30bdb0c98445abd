//! Copies of decks, kept for a family whose browser may forget them. To the store a deck is only JSON.

use futures::Stream;

use crate::{Book, Edit, Result, StoreError};

/// For keeping one more. An import may go beyond it, so that joining two books loses nothing.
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
        edit.commit().await.map(drop)
    }

    pub async fn forget_deck(&self, id: &str) -> Result<()> {
        let mut edit = Edit::begin(self).await?;
        edit.delete_deck(id).await?;
        edit.commit().await.map(drop)
    }

    /// Every deck's id and JSON.
    pub fn decks(&self) -> impl Stream<Item = Result<(String, String)>> + use<> {
        self.paged(|book: Self, after: Option<String>| async move {
            let sql = "SELECT id, deck FROM decks WHERE book = $1 AND id > $2 ORDER BY id LIMIT 8";
            let query = sqlx::query_as(sql)
                .bind(&book.id)
                .bind(after.unwrap_or_default());
            let rows: Vec<(String, String)> = query.fetch_all(&book.pool).await?;
            Ok(rows.into_iter().map(|row| (row.0.clone(), row)).collect())
        })
    }
}

impl Edit {
    /// Does nothing if the book has a deck with that id.
    pub(crate) async fn add_deck(&mut self, id: &str, deck: &str) -> Result<()> {
        sqlx::query(
            "INSERT INTO decks (book, id, deck) VALUES ($1, $2, $3) ON CONFLICT DO NOTHING",
        )
        .bind(self.book.clone())
        .bind(id)
        .bind(deck)
        .execute(self.connection())
        .await?;
        Ok(())
    }

    /// Whether there was one.
    async fn delete_deck(&mut self, id: &str) -> Result<bool> {
        let query = sqlx::query("DELETE FROM decks WHERE book = $1 AND id = $2");
        let query = query.bind(self.book.clone()).bind(id);
        Ok(query.execute(self.connection()).await?.rows_affected() > 0)
    }
}
