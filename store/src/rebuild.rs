//! Rebuilding summaries and totals from the records, so that an old game is marked and counted as
//! a new one would be.

use std::future::ready;

use futures::{StreamExt, TryStreamExt};

use crate::check::replay;
use crate::entry::{GameSummary, SUMMARY_VERSION, is_sealed, is_unchanged};
use crate::export::PAGE;
use crate::quota::{BYTES_PER_GAME, BYTES_PER_ROW};
use crate::{Book, Cause, Edit, Result, Store};

/// How many summaries are written in one transaction.
const BATCH: usize = 200;
const RECORD_IDS: &str = "SELECT id FROM records WHERE book = $1 AND id > $2 ORDER BY id LIMIT $3";

impl Store {
    pub(crate) async fn is_up_to_date(&self) -> Result<bool> {
        let unfiled = sqlx::query("SELECT 1 FROM unfiled_records LIMIT 1");
        let has_unfiled = unfiled.fetch_optional(&self.pool).await?.is_some();
        Ok(!has_unfiled && self.outdated_books().await?.is_empty())
    }

    /// Rebuilds every outdated book. If cut short, it begins the same book again at the next start.
    pub(crate) async fn bring_up_to_date(&self) -> Result<()> {
        self.file_old_records().await?;
        for id in self.outdated_books().await? {
            // A damaged book keeps the totals that it has, and checking the database reports it.
            unless_damaged(self.book(&id).rebuild().await)?;
        }
        Ok(())
    }

    /// A damaged summary loses nothing, since its record gives it again.
    pub(crate) async fn mend_summaries(&self) -> Result<()> {
        for book in self.books_with_bad_summaries().await? {
            unless_damaged(book.rebuild().await)?;
        }
        Ok(())
    }

    pub(crate) async fn books_with_bad_summaries(&self) -> Result<Vec<Book>> {
        let mut books = Vec::new();
        for book in self.books().await? {
            let are_sealed = book.summaries().try_all(|column| ready(is_sealed(&column)));
            if unless_damaged(are_sealed.await)? != Some(true) {
                books.push(book);
            }
        }
        Ok(books)
    }

    async fn outdated_books(&self) -> Result<Vec<String>> {
        let query = sqlx::query_scalar("SELECT id FROM books WHERE summary_version <> $1");
        Ok(query.bind(SUMMARY_VERSION).fetch_all(&self.pool).await?)
    }

    async fn file_old_records(&self) -> Result<()> {
        loop {
            let some = sqlx::query_as("SELECT id, record FROM unfiled_records LIMIT $1").bind(PAGE);
            let some: Vec<(String, String)> = some.fetch_all(&self.pool).await?;
            if some.is_empty() {
                return Ok(());
            }
            let mut edit = Edit::begin(&self.household()).await?;
            for (id, record) in some {
                let game = replay(record).await?;
                let mut summary = GameSummary::of(&game, &game.json);
                summary.correct_date(None);
                edit.add(&summary, &game.json).await?;
                let filed = sqlx::query("DELETE FROM unfiled_records WHERE id = $1").bind(id);
                filed.execute(edit.connection()).await?;
            }
            edit.commit().await?;
        }
    }
}

fn unless_damaged<T>(outcome: Result<T>) -> Result<Option<T>> {
    match outcome {
        Err(error) if error.is_damage() => Ok(None),
        other => other.map(Some),
    }
}

impl Book {
    pub(crate) async fn rebuild(&self) -> Result<()> {
        self.rewrite_summaries().await?;
        self.recount().await
    }

    async fn rewrite_summaries(&self) -> Result<()> {
        let mut batches = self.ids(RECORD_IDS).chunks(BATCH).boxed();
        while let Some(ids) = batches.next().await {
            let mut summaries = Vec::new();
            for id in ids {
                summaries.extend(unless_damaged(self.summarise(&id?).await)?);
            }
            let mut edit = Edit::begin(self).await?;
            for mut summary in summaries {
                summary.correct_date(edit.kept_date(&summary.id).await?);
                edit.keep_date(&summary).await?;
                sqlx::query(
                    "UPDATE records SET started_at = $3, summary = $4 WHERE book = $1 AND id = $2",
                )
                .bind(&self.id)
                .bind(&summary.id)
                .bind(summary.started_at)
                .bind(summary.to_column()?)
                .execute(edit.connection())
                .await?;
            }
            edit.commit().await?;
        }
        Ok(())
    }

    async fn summarise(&self, id: &str) -> Result<GameSummary> {
        let sql = "SELECT summary, record FROM records WHERE book = $1 AND id = $2";
        let query = sqlx::query_as(sql).bind(&self.id).bind(id);
        let (summary, record): (String, String) = query.fetch_one(&self.pool).await?;
        // Or a changed record would be given a checksum that fits it.
        if is_unchanged(&summary, &record) == Some(false) {
            return Err(Cause::Damaged.into());
        }
        Ok(GameSummary::of(&replay(record.clone()).await?, &record))
    }

    async fn recount(&self) -> Result<()> {
        let mut edit = Edit::begin(self).await?;
        edit.execute("DELETE FROM tallies WHERE book = $1").await?;
        edit.execute("DELETE FROM appearances WHERE book = $1")
            .await?;
        // Names that led to one that a damaged database has lost.
        edit.execute(
            "UPDATE names SET merged_into = player
             WHERE book = $1 AND merged_into NOT IN (SELECT name FROM names WHERE book = $1)",
        )
        .await?;
        edit.execute(
            "UPDATE names SET merged_into = name, player = name
             WHERE book = $1 AND player NOT IN (SELECT name FROM names WHERE book = $1)",
        )
        .await?;
        let mut last = String::new();
        loop {
            let page: Vec<(String, String)> = sqlx::query_as(
                "SELECT id, summary FROM records WHERE book = $1 AND id > $2 ORDER BY id LIMIT $3",
            )
            .bind(&self.id)
            .bind(&last)
            .bind(PAGE)
            .fetch_all(edit.connection())
            .await?;
            if page.is_empty() {
                break;
            }
            for (id, summary) in page {
                edit.count(&GameSummary::read(&summary)?).await?;
                last = id;
            }
        }
        edit.settle().await?;
        sqlx::query(
            "UPDATE books SET summary_version = $2, bytes =
                 (SELECT COALESCE(SUM(OCTET_LENGTH(record) + $3), 0) FROM records WHERE book = $1)
               + (SELECT COALESCE(SUM(OCTET_LENGTH(deck)), 0) FROM decks WHERE book = $1)
               + (SELECT COALESCE(SUM(OCTET_LENGTH(person)), 0) FROM people WHERE book = $1)
               + (SELECT COALESCE(SUM(OCTET_LENGTH(save)), 0) FROM saves WHERE book = $1)
               + (SELECT (COUNT(*) + 1) * $4 FROM names WHERE book = $1)
               + (SELECT COUNT(*) * $4 FROM stickers WHERE book = $1)
             WHERE id = $1",
        )
        .bind(&self.id)
        .bind(SUMMARY_VERSION)
        .bind(BYTES_PER_GAME)
        .bind(BYTES_PER_ROW)
        .execute(edit.connection())
        .await?;
        edit.commit().await
    }
}
