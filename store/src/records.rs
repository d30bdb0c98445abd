use futures::{Stream, TryStreamExt, stream};
use judge::Verified;

use crate::{Store, StoreError};

/// Records read at a time. No connection is held between pages, however slow the reader.
const PAGE: i64 = 32;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stored {
    New,
    Already,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StoredRecord {
    pub id: String,
    pub started_at: i64,
    pub json: String,
}

impl Store {
    /// Stores a game once, however often it is sent.
    pub async fn insert(&self, game: &Verified) -> Result<Stored, StoreError> {
        let id = game.id.to_string();
        let inserted = sqlx::query(
            "INSERT INTO records (id, game, started_at, record, summary)
             VALUES ($1, $2, $3, $4, $5)
             ON CONFLICT (id) DO NOTHING",
        )
        .bind(&id)
        .bind(game.game)
        .bind(game.started_at)
        .bind(&game.json)
        .bind(serde_json::to_string(&game.summary)?)
        .execute(&self.pool)
        .await?;
        if inserted.rows_affected() == 1 {
            return Ok(Stored::New);
        }

        let existing: String = sqlx::query_scalar("SELECT record FROM records WHERE id = $1")
            .bind(&id)
            .fetch_one(&self.pool)
            .await?;
        if existing == game.json {
            Ok(Stored::Already)
        } else {
            Err(StoreError::IdTaken)
        }
    }

    /// Every record, oldest first.
    pub fn records(&self) -> impl Stream<Item = Result<StoredRecord, StoreError>> + use<> {
        let start = (self.clone(), i64::MIN, String::new());
        let pages = stream::try_unfold(start, |(store, started_at, id)| async move {
            let page = store.page_after(started_at, &id).await?;
            let next = page
                .last()
                .map(|last| (store, last.started_at, last.id.clone()));
            let records = stream::iter(page.into_iter().map(Ok));
            Ok::<_, StoreError>(next.map(|next| (records, next)))
        });
        pages.try_flatten()
    }

    async fn page_after(&self, started_at: i64, id: &str) -> Result<Vec<StoredRecord>, StoreError> {
        let rows = sqlx::query_as(
            "SELECT id, started_at, record FROM records
             WHERE (started_at, id) > ($1, $2)
             ORDER BY started_at, id
             LIMIT $3",
        )
        .bind(started_at)
        .bind(id)
        .bind(PAGE)
        .fetch_all(&self.pool)
        .await?;
        let record = |(id, started_at, json)| StoredRecord {
            id,
            started_at,
            json,
        };
        Ok(rows.into_iter().map(record).collect())
    }
}
