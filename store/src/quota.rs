//! How much a book and a whole database may hold. Only what makes a book larger is ever refused.

use sqlx::AnyConnection;

use crate::{Book, Result, Store, StoreError};

/// What a game's summary and its rows in the indexes take, beside its record.
pub(crate) const BYTES_PER_GAME: i64 = 2_000;
/// What a name, a sticker, a key, or a book's own row counts for.
pub(crate) const BYTES_PER_ROW: i64 = 300;
const MEGABYTE: i64 = 1_000_000;

#[derive(Clone, Copy, Debug)]
pub struct Quota {
    pub book_mb: u32,
    pub database_mb: u32,
}

pub(crate) fn bytes(text: &str) -> i64 {
    text.len().try_into().unwrap_or(i64::MAX)
}

impl Store {
    /// A handle whose books refuse to grow beyond the quota.
    #[must_use]
    pub fn with_quota(&self, quota: Option<Quota>) -> Self {
        Self {
            quota,
            ..self.clone()
        }
    }
}

impl Book {
    /// About how many bytes its games, people, saves and decks take.
    pub async fn size(&self) -> Result<usize> {
        let size = size(&mut *self.pool.acquire().await?, &self.id).await?;
        Ok(size.try_into().unwrap_or(0))
    }

    /// Fails if the book or the database is beyond its quota.
    pub async fn check_quota(&self) -> Result<()> {
        match self.quota {
            Some(quota) => {
                let mut connection = self.pool.acquire().await?;
                quota.check(&mut connection, &self.id).await
            }
            None => Ok(()),
        }
    }
}

async fn size(connection: &mut AnyConnection, book: &str) -> Result<i64> {
    let query = sqlx::query_scalar("SELECT bytes FROM books WHERE id = $1").bind(book);
    Ok(query.fetch_optional(connection).await?.unwrap_or(0))
}

impl Quota {
    pub(crate) async fn check(self, connection: &mut AnyConnection, book: &str) -> Result<()> {
        if size(connection, book).await? > i64::from(self.book_mb) * MEGABYTE {
            return Err(StoreError::BookFull(self.book_mb.into()));
        }
        let sql = if connection.backend_name() == "SQLite" {
            "SELECT (page_count - freelist_count) * page_size
             FROM pragma_page_count, pragma_freelist_count, pragma_page_size"
        } else {
            "SELECT CAST(SUM(pg_total_relation_size(name::regclass)) AS BIGINT)
             FROM unnest(ARRAY['books', 'book_keys', 'records', 'deleted_records', 'appearances',
                               'tallies', 'names', 'decks', 'people', 'saves', 'stickers',
                               'gifts']) AS name"
        };
        let total: i64 = sqlx::query_scalar(sql).fetch_one(connection).await?;
        if total > i64::from(self.database_mb) * MEGABYTE {
            return Err(StoreError::SiteFull);
        }
        Ok(())
    }
}
