//! TableGame's database, on SQLite or PostgreSQL. It keeps only what `judge` has verified.
//!
//! Everything is read through a [`Book`] and changed through an `Edit`, and each of their queries
//! names its book. `docs/records.md` describes the tables.

mod copy;
mod decks;
mod edit;
mod entry;
mod error;
mod export;
mod history;
mod location;
mod name;
mod open;
mod players;
mod rename;
mod rooms;
mod tally;

use edit::Edit;
pub use edit::{Extras, Imported, Stored};
pub use entry::{Entry, Sitter};
pub use error::StoreError;
pub use export::Naming;
pub use history::{Bookmark, Filter, History, Start};
pub use location::Location;
pub use players::{Player, Standing};
pub use rooms::{RoomUpdate, SavedRoom};
pub use tally::Tally;

type Writers = std::sync::Arc<futures::lock::Mutex<()>>;
type Result<T> = std::result::Result<T, StoreError>;

async fn take_turn(writers: Option<&Writers>) -> Option<futures::lock::OwnedMutexGuard<()>> {
    Some(writers?.clone().lock_owned().await)
}

/// A handle on the database, cheap to clone.
#[derive(Clone, Debug)]
pub struct Store {
    pool: sqlx::AnyPool,
    /// SQLite has one writer at a time. The others queue here, where they hold no connection that
    /// a reader could use.
    writers: Option<Writers>,
}

/// One family's games. A book needs no making: one that was never written to is empty.
#[derive(Clone, Debug)]
pub struct Book {
    pool: sqlx::AnyPool,
    writers: Option<Writers>,
    id: String,
}

impl Book {
    /// What [`Store::book`] takes to give this book again.
    pub fn id(&self) -> &str {
        &self.id
    }
}

impl PartialEq for Book {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}

impl Store {
    /// The one book of a server that is not a public site.
    pub fn household(&self) -> Book {
        self.book("household")
    }

    pub fn book(&self, id: &str) -> Book {
        Book {
            pool: self.pool.clone(),
            writers: self.writers.clone(),
            id: id.to_owned(),
        }
    }

    pub async fn books(&self) -> Result<Vec<Book>> {
        let query = sqlx::query_scalar("SELECT id FROM books ORDER BY id");
        let ids: Vec<String> = query.fetch_all(&self.pool).await?;
        Ok(ids.iter().map(|id| self.book(id)).collect())
    }

    /// Succeeds when the database answers.
    pub async fn ping(&self) -> Result<()> {
        let query = sqlx::query("SELECT 1 FROM records LIMIT 1");
        query.execute(&self.pool).await?;
        Ok(())
    }

    /// Waits for work in progress.
    pub async fn close(&self) {
        self.pool.close().await;
    }
}
