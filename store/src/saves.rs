//! The book's copies of its people's saves. An ended save keeps a row, to tell other devices so.

use futures::{Stream, TryStreamExt};
use judge::people::{Arrival, Save};
use judge::record::RecordId;
use sqlx::AnyConnection;

use crate::quota::bytes;
use crate::{Book, Edit, Result, StoreError, name};

/// How many unfinished saves a book keeps. An import may go beyond it.
pub const MAX_SAVES: i64 = 500;
/// How many of one player's saves a page reads. The most played come first.
const MOST_OF_ONE_PLAYER: i64 = 20;
/// More devices than one game is passed between.
const LONGEST_LINEAGE: usize = 8;

impl Book {
    /// Every unfinished save, read one by one.
    pub fn saves(&self) -> impl Stream<Item = Result<Save>> + use<> {
        let book = self.clone();
        let ids = self.ids(
            "SELECT id FROM saves WHERE book = $1 AND owner <> '' AND id > $2 ORDER BY id LIMIT $3",
        );
        ids.try_filter_map(move |id| {
            let book = book.clone();
            async move { book.save(&id).await }
        })
    }

    /// The saves of whoever goes by this name or once did, in every game.
    pub async fn saves_of(&self, typed: &str) -> Result<Vec<Save>> {
        let query = sqlx::query_scalar(
            "SELECT save FROM saves
             WHERE book = $1 AND owner > '' AND owner IN (
                 SELECT name FROM names WHERE book = $1
                   AND player = (SELECT player FROM names WHERE book = $1 AND name = $2)
                 UNION SELECT $2
             )
             ORDER BY revision DESC LIMIT $3",
        );
        let query = query
            .bind(&self.id)
            .bind(name::fold(typed).unwrap_or_default());
        let rows: Vec<String> = query.bind(MOST_OF_ONE_PLAYER).fetch_all(&self.pool).await?;
        Ok(rows
            .iter()
            .filter_map(|json| serde_json::from_str(json).ok())
            .collect())
    }

    pub(crate) async fn save(&self, id: &str) -> Result<Option<Save>> {
        read_save(&mut *self.pool.acquire().await?, &self.id, id).await
    }

    /// The id and the revision of each unfinished save.
    pub(crate) async fn save_revisions(&self) -> Result<Vec<(String, i64)>> {
        let query = sqlx::query_as("SELECT id, revision FROM saves WHERE book = $1 AND owner > ''");
        Ok(query.bind(&self.id).fetch_all(&self.pool).await?)
    }
}

/// A damaged copy counts as missing, so that a device that has the save sends it again.
async fn read_save(connection: &mut AnyConnection, book: &str, id: &str) -> Result<Option<Save>> {
    let query = sqlx::query_scalar("SELECT save FROM saves WHERE book = $1 AND id = $2");
    let json: Option<String> = query.bind(book).bind(id).fetch_optional(connection).await?;
    Ok(json.and_then(|json| serde_json::from_str(&json).ok()))
}

impl Edit {
    async fn save(&mut self, id: &str) -> Result<Option<Save>> {
        let book = self.book.clone();
        read_save(self.connection(), &book, id).await
    }

    /// `base` is the last revision that the sender knew the book to have.
    pub(crate) async fn receive_save(&mut self, save: &Save, base: u32) -> Result<Arrival> {
        let lineage = self.lineage(save.id).await?;
        if lineage.is_empty() && save.value.is_some() && self.count_saves().await? >= MAX_SAVES {
            return Err(StoreError::TooManySaves);
        }
        let arrival = save.arrival(base, &lineage);
        if arrival == Arrival::Later {
            self.write_save(save).await?;
        }
        Ok(arrival)
    }

    /// Adds a save from another book, unless this one has it or has seen it end.
    pub(crate) async fn add_save(&mut self, save: &Save) -> Result<()> {
        match self.save(&save.id.to_string()).await? {
            Some(_) => Ok(()),
            None => self.write_save(save).await,
        }
    }

    pub(crate) async fn end_saves_of(&mut self, player: &str) -> Result<()> {
        let query = sqlx::query_scalar(
            "SELECT id FROM saves WHERE book = $1
             AND owner IN (SELECT name FROM names WHERE book = $1 AND player = $2)",
        );
        let query = query.bind(self.book.clone()).bind(player);
        let ids: Vec<String> = query.fetch_all(self.connection()).await?;
        for id in ids {
            if let Some(mut save) = self.save(&id).await? {
                save.end(RecordId([0; 16]));
                self.write_save(&save).await?;
            }
        }
        Ok(())
    }

    /// Empty if the book has no copy that can be read.
    async fn lineage(&mut self, id: RecordId) -> Result<Vec<(RecordId, u32)>> {
        let Some(copy) = self.save(&id.to_string()).await? else {
            return Ok(Vec::new());
        };
        let query = sqlx::query_scalar("SELECT lineage FROM saves WHERE book = $1 AND id = $2");
        let query = query.bind(self.book.clone()).bind(id.to_string());
        let json: String = query.fetch_one(self.connection()).await?;
        Ok(serde_json::from_str(&json).unwrap_or_else(|_| vec![(copy.writer, copy.revision)]))
    }

    async fn count_saves(&mut self) -> Result<i64> {
        let query = sqlx::query_scalar("SELECT COUNT(*) FROM saves WHERE book = $1 AND owner > ''");
        let query = query.bind(self.book.clone());
        Ok(query.fetch_one(self.connection()).await?)
    }

    async fn write_save(&mut self, save: &Save) -> Result<()> {
        let owner = match save.value {
            Some(_) => name::fold(&save.owner).ok_or(StoreError::BadName)?,
            None => String::new(),
        };
        let (id, json) = (save.id.to_string(), serde_json::to_string(save)?);
        let mut lineage = self.lineage(save.id).await?;
        lineage.retain(|&(writer, _)| writer != save.writer);
        lineage.push((save.writer, save.revision));
        lineage.drain(..lineage.len().saturating_sub(LONGEST_LINEAGE));
        let replaced = sqlx::query_scalar(
            "DELETE FROM saves WHERE book = $1 AND id = $2
             RETURNING CAST(OCTET_LENGTH(save) AS BIGINT)",
        );
        let replaced = replaced.bind(self.book.clone()).bind(&id);
        let replaced: Option<i64> = replaced.fetch_optional(self.connection()).await?;
        sqlx::query(
            "INSERT INTO saves (book, id, owner, revision, lineage, save)
             VALUES ($1, $2, $3, $4, $5, $6)",
        )
        .bind(self.book.clone())
        .bind(id)
        .bind(owner)
        .bind(i64::from(save.revision))
        .bind(serde_json::to_string(&lineage)?)
        .bind(&json)
        .execute(self.connection())
        .await?;
        self.growth += bytes(&json) - replaced.unwrap_or(0);
        self.stickers.add_save(save);
        Ok(())
    }
}
