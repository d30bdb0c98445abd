//! Noticing damage: to a SQLite file's pages, or to the text of a game or a deck.

use std::pin::pin;

use futures::StreamExt;
use judge::Verified;
use sqlx::AnyConnection;

use crate::{Book, Cause, Result, Store, StoreError, entry};

/// Something that a damaged database no longer gives.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, thiserror::Error)]
pub enum Loss {
    #[error("game {0}")]
    Game(String),
    #[error("deck {0}")]
    Deck(String),
    /// Rows that have no id to tell.
    #[error("part of the table {0}")]
    Rows(String),
}

impl Store {
    /// Whether SQLite finds its file in order.
    pub(crate) async fn has_sound_pages(&self) -> Result<bool> {
        // Writers would otherwise time out on this long read, and say that the file is locked.
        let _turn = crate::take_turn(self.writers.as_ref()).await;
        has_sound_pages(&mut *self.pool.acquire().await?).await
    }

    /// Reads every game and deck, and says which are damaged.
    pub(crate) async fn find_losses(&self) -> Result<Vec<Loss>> {
        let mut losses = Vec::new();
        for book in self.books().await? {
            losses.extend(losses_of(&book).await?);
        }
        Ok(losses)
    }

    /// The same, for a copy, which is then rid of them and so is whole.
    pub(crate) async fn remove_losses(&self) -> Result<Vec<Loss>> {
        let mut all = Vec::new();
        for book in self.books().await? {
            let losses = losses_of(&book).await?;
            for loss in &losses {
                let (sql, id) = match loss {
                    Loss::Game(id) => ("DELETE FROM records WHERE book = $1 AND id = $2", id),
                    Loss::Deck(id) => ("DELETE FROM decks WHERE book = $1 AND id = $2", id),
                    Loss::Rows(_) => continue,
                };
                sqlx::query(sql)
                    .bind(&book.id)
                    .bind(id)
                    .execute(&self.pool)
                    .await?;
            }
            if !losses.is_empty() {
                book.rebuild().await?;
            }
            all.extend(losses);
        }
        Ok(all)
    }
}

async fn losses_of(book: &Book) -> Result<Vec<Loss>> {
    let (mut items, mut losses) = (pin!(book.records().chain(book.decks())), Vec::new());
    while let Some(item) = items.next().await {
        readable(item, &mut losses)?;
    }
    Ok(losses)
}

/// Passes over a damaged game or deck, and notes it.
pub(crate) fn readable<T>(item: Result<T>, losses: &mut Vec<Loss>) -> Result<Option<T>> {
    match item {
        Err(StoreError::Unreadable(loss)) => {
            losses.push(loss);
            Ok(None)
        }
        other => other.map(Some),
    }
}

pub(crate) async fn has_sound_pages(connection: &mut AnyConnection) -> Result<bool> {
    let verdict = sqlx::query_scalar::<_, String>("PRAGMA integrity_check(1)");
    match verdict
        .fetch_one(connection)
        .await
        .map_err(StoreError::from)
    {
        Err(error) if error.is_damage() => Ok(false),
        verdict => Ok(verdict? == "ok"),
    }
}

/// Turns damage into the loss of one thing, so that the reader can go on to the next.
pub(crate) fn or_lost<T>(outcome: Result<T>, loss: impl FnOnce() -> Loss) -> Result<T> {
    match outcome {
        Err(error) if error.is_damage() => Err(StoreError::Unreadable(loss())),
        other => other,
    }
}

/// Fails unless a record is as it was stored.
pub(crate) async fn check_record(summary: &str, record: &str) -> Result<()> {
    match entry::is_unchanged(summary, record) {
        Some(true) => Ok(()),
        Some(false) => Err(Cause::Damaged.into()),
        None => replay(record.to_owned()).await.map(drop),
    }
}

/// Replays a record that came out of a database. A long one would hold up an async thread.
pub(crate) async fn replay(record: String) -> Result<Verified> {
    let replayed = tokio::task::spawn_blocking(move || judge::verify(&record)).await;
    let verified = replayed.map_err(|_| Cause::Other)?;
    Ok(verified.map_err(|_| Cause::Damaged)?)
}
