//! Deleted games, which can be brought back for a while.

use futures::TryStreamExt;

use crate::check::{check_record, replay};
use crate::entry::GameSummary;
use crate::{Book, DAY_MS, Edit, Quota, Result, Store, StoredGame};

pub const DAYS_KEPT: i64 = 30;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DeletedGame {
    pub entry: StoredGame,
    /// When it will be gone for good.
    pub kept_until: i64,
}

/// Games that were deleted before this cannot be brought back.
fn cut_off(now: i64) -> i64 {
    now - DAYS_KEPT * DAY_MS
}

impl Book {
    /// Whether there is such a game, which may have been deleted already.
    pub async fn delete(&self, id: &str) -> Result<bool> {
        let mut edit = Edit::begin(self).await?;
        sqlx::query(
            "INSERT INTO deleted_records (book, id, deleted_at, summary, record)
             SELECT book, id, $3, summary, record FROM records WHERE book = $1 AND id = $2
             ON CONFLICT DO NOTHING",
        )
        .bind(&self.id)
        .bind(id)
        .bind(crate::now())
        .execute(edit.connection())
        .await?;
        if edit.remove(id).await? {
            edit.commit().await?;
            return Ok(true);
        }
        drop(edit);
        self.is_deleted(id).await
    }

    /// Whether it is among those that can be brought back.
    pub async fn is_deleted(&self, id: &str) -> Result<bool> {
        Ok(self.deleted_row(id).await?.is_some())
    }

    /// Whether the game is now in the book, where it may have been already.
    pub async fn bring_back(&self, id: &str) -> Result<bool> {
        let Some((_, stored_summary, record)) = self.deleted_row(id).await? else {
            return Ok(self.entry(id).await?.is_some());
        };
        check_record(&stored_summary, &record).await?;
        let game = replay(record).await?;
        let mut summary = GameSummary::of(&game, &game.json);
        let mut edit = Edit::begin(self).await?;
        // A full book must still get a game back, but not without end by deleting and refilling.
        edit.quota = self.quota.map(|quota| Quota {
            book_mb: quota.book_mb.saturating_mul(2),
            database_mb: u32::MAX,
        });
        summary.correct_date(edit.kept_date(id).await?);
        edit.add(&summary, &game.json).await?;
        edit.commit().await?;
        Ok(true)
    }

    /// The most recently deleted first.
    pub async fn deleted_games(&self, skip: u32, take: u32) -> Result<Vec<DeletedGame>> {
        let rows: Vec<(i64, String)> = sqlx::query_as(
            "SELECT deleted_at, summary FROM deleted_records WHERE book = $1 AND deleted_at >= $2
             ORDER BY deleted_at DESC, id DESC LIMIT $3 OFFSET $4",
        )
        .bind(&self.id)
        .bind(cut_off(crate::now()))
        .bind(i64::from(take))
        .bind(i64::from(skip))
        .fetch_all(&self.pool)
        .await?;
        let (times, summaries): (Vec<_>, Vec<_>) = rows.into_iter().unzip();
        let game = |(deleted_at, entry)| DeletedGame {
            entry,
            kept_until: deleted_at + DAYS_KEPT * DAY_MS,
        };
        let entries = self.entries(&summaries).await?;
        Ok(times.into_iter().zip(entries).map(game).collect())
    }

    /// When it was deleted, its summary and its record.
    async fn deleted_row(&self, id: &str) -> Result<Option<(i64, String, String)>> {
        let query = sqlx::query_as(
            "SELECT deleted_at, summary, record FROM deleted_records
             WHERE book = $1 AND id = $2 AND deleted_at >= $3",
        );
        let query = query.bind(&self.id).bind(id).bind(cut_off(crate::now()));
        Ok(query.fetch_optional(&self.pool).await?)
    }
}

impl Edit {
    /// Drops the deleted copy of a game that is in the book again.
    pub(crate) async fn forget_deleted(&mut self, id: &str) -> Result<()> {
        let query = sqlx::query("DELETE FROM deleted_records WHERE book = $1 AND id = $2");
        let query = query.bind(self.book.clone()).bind(id);
        query.execute(self.connection()).await?;
        Ok(())
    }

    /// Takes on the same book's deleted games from another database, but for those that it has.
    pub(crate) async fn copy_deleted_from(&mut self, other: &Book) -> Result<()> {
        let sql = "SELECT id FROM deleted_records WHERE book = $1 AND id > $2 ORDER BY id LIMIT $3";
        let mut ids = Box::pin(other.ids(sql));
        while let Some(id) = ids.try_next().await? {
            let Some((deleted_at, summary, record)) = other.deleted_row(&id).await? else {
                continue;
            };
            sqlx::query(
                "INSERT INTO deleted_records (book, id, deleted_at, summary, record)
                 SELECT $1, $2, $3, $4, $5
                 WHERE NOT EXISTS (SELECT 1 FROM records WHERE book = $1 AND id = $2)
                 ON CONFLICT DO NOTHING",
            )
            .bind(self.book.clone())
            .bind(id)
            .bind(deleted_at)
            .bind(summary)
            .bind(record)
            .execute(self.connection())
            .await?;
        }
        Ok(())
    }
}

impl Store {
    /// Removes the deleted games whose time is up, and what was kept only for them.
    pub(crate) async fn purge_deleted(&self, now: i64) -> Result<()> {
        let sql = "SELECT DISTINCT book FROM deleted_records WHERE deleted_at < $1";
        let books = sqlx::query_scalar::<_, String>(sql).bind(cut_off(now));
        for book in books.fetch_all(&self.pool).await? {
            let mut edit = Edit::begin(&self.book(&book)).await?;
            sqlx::query("DELETE FROM deleted_records WHERE book = $1 AND deleted_at < $2")
                .bind(&book)
                .bind(cut_off(now))
                .execute(edit.connection())
                .await?;
            edit.execute(
                "DELETE FROM corrected_dates WHERE book = $1
                   AND id NOT IN (SELECT id FROM records WHERE book = $1)
                   AND id NOT IN (SELECT id FROM deleted_records WHERE book = $1)",
            )
            .await?;
            edit.forget_players_without_games().await?;
            edit.commit().await?;
        }
        Ok(())
    }
}
