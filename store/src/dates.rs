//! Dating a game whose device had the wrong date.

use futures::Stream;
use serde::{Deserialize, Serialize};

use crate::entry::GameSummary;
use crate::export::PAGE;
use crate::{Book, Edit, Result};

/// The start of 2020. A clock that has lost its time goes back to 1970, 2000 or thereabouts.
const EARLIEST: i64 = 1_577_836_800_000;
/// December 2026. No server of this version has run before that, whatever its clock says.
const RELEASED: i64 = 1_796_083_200_000;
/// How far a device's clock may run ahead of the server's.
const SLACK_MS: i64 = 15 * 60 * 1_000;

/// The date that a book gives a game, in place of the record's own.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct CorrectedDate {
    pub id: String,
    pub started_at: i64,
}

/// A server whose own clock has lost its time is no judge.
fn is_possible(date: i64, now: i64) -> bool {
    now < RELEASED || (EARLIEST..=now + SLACK_MS).contains(&date)
}

impl Book {
    pub fn corrected_dates(&self) -> impl Stream<Item = Result<CorrectedDate>> + use<> {
        self.paged(|book: Self, after: Option<String>| async move {
            let rows: Vec<(String, i64)> = sqlx::query_as(
                "SELECT id, started_at FROM corrected_dates AS dates
                 WHERE book = $1 AND id > $2
                   AND EXISTS (SELECT 1 FROM records WHERE book = $1 AND id = dates.id)
                 ORDER BY id LIMIT $3",
            )
            .bind(&book.id)
            .bind(after.unwrap_or_default())
            .bind(PAGE)
            .fetch_all(&book.pool)
            .await?;
            let keyed =
                |(id, started_at): (String, _)| (id.clone(), CorrectedDate { id, started_at });
            Ok(rows.into_iter().map(keyed).collect())
        })
    }
}

impl GameSummary {
    /// `known` is a correction that was made before, here or in the book that the game comes from.
    pub fn correct_date(&mut self, known: Option<i64>) {
        let now = crate::now();
        let known = known.filter(|&date| is_possible(date, now));
        if known.is_some() || !is_possible(self.started_at, now) {
            self.started_at = known.unwrap_or(now);
            self.is_date_corrected = true;
        }
    }
}

impl Edit {
    /// Keeps a correction apart from the summary, which is rebuilt from the record alone.
    pub(crate) async fn keep_date(&mut self, summary: &GameSummary) -> Result<()> {
        if summary.is_date_corrected {
            sqlx::query(
                "INSERT INTO corrected_dates (book, id, started_at) VALUES ($1, $2, $3)
                 ON CONFLICT (book, id) DO UPDATE SET started_at = $3",
            )
            .bind(self.book.clone())
            .bind(&summary.id)
            .bind(summary.started_at)
            .execute(self.connection())
            .await?;
        }
        Ok(())
    }

    pub(crate) async fn kept_date(&mut self, id: &str) -> Result<Option<i64>> {
        let sql = "SELECT started_at FROM corrected_dates WHERE book = $1 AND id = $2";
        let query = sqlx::query_scalar(sql).bind(self.book.clone()).bind(id);
        Ok(query.fetch_optional(self.connection()).await?)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_server_whose_clock_is_behind_corrects_nothing() {
        assert!(!is_possible(RELEASED + 2 * SLACK_MS, RELEASED));
        assert!(is_possible(RELEASED + 2 * SLACK_MS, RELEASED - 1));
    }
}
