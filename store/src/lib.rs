//! TableGame's database, on SQLite or PostgreSQL. It keeps only what `judge` has verified.
//!
//! Everything is read through a [`Book`] and changed through an `Edit`, and each of their queries
//! names its book. `docs/records.md` describes the tables.

mod backup;
mod check;
mod copies;
mod dates;
mod decks;
mod deleted;
mod edit;
mod entry;
mod erase;
mod error;
mod evening;
mod export;
mod gifts;
mod history;
mod import;
mod keys;
mod location;
mod lock;
mod merges;
mod name;
mod open;
mod people;
mod players;
mod pool;
mod quota;
mod rebuild;
mod rename;
mod rescue;
mod rooms;
mod saves;
mod schema;
mod settings;
mod stickers;
mod sync;
mod tally;
mod upkeep;

use std::sync::Arc;

use futures::lock::{Mutex, OwnedMutexGuard};

pub use backup::Snapshot;
pub use check::Loss;
pub use copies::Copies;
pub use dates::CorrectedDate;
pub use deleted::{DAYS_KEPT, DeletedGame};
use edit::Edit;
pub use edit::Stored;
pub use entry::{StoredGame, StoredSeat};
pub use error::{Cause, StoreError};
pub use evening::{Attendee, BestMoment, Evening};
pub use history::{Bookmark, Filter, History, Start};
pub use import::{Belongings, Import, Imported};
pub use location::Location;
pub use lock::ServerLock;
pub use merges::Naming;
pub use players::{Player, Standing};
pub use quota::Quota;
pub use rooms::{RoomUpdate, SavedRoom};
pub use stickers::{Collection, Earned, KeptSticker};
pub use tally::Tally;
pub use upkeep::Damage;

type Writers = Arc<Mutex<()>>;
type Result<T> = std::result::Result<T, StoreError>;

const HOUSEHOLD: &str = "household";
const DAY_MS: i64 = 24 * 60 * 60 * 1_000;

async fn take_turn(writers: Option<&Writers>) -> Option<OwnedMutexGuard<()>> {
    Some(writers?.clone().lock_owned().await)
}

fn now() -> i64 {
    jiff::Timestamp::now().as_millisecond()
}

/// A handle on the database, cheap to clone.
#[derive(Clone, Debug)]
pub struct Store {
    pool: sqlx::AnyPool,
    location: Arc<Location>,
    /// SQLite has one writer at a time. The others queue here, where they hold no connection that
    /// a reader could use.
    writers: Option<Writers>,
    /// Held while copies are made or changed, so that none keeps a book that is being erased.
    copying: Arc<Mutex<()>>,
    quota: Option<Quota>,
}

/// One family's games. A book needs no making: one that was never written to is empty.
#[derive(Clone, Debug)]
pub struct Book {
    pool: sqlx::AnyPool,
    writers: Option<Writers>,
    quota: Option<Quota>,
    id: String,
}

impl Book {
    /// What [`Store::book`] takes to give this book again.
    pub fn id(&self) -> &str {
        &self.id
    }

    pub fn is_household(&self) -> bool {
        self.id == HOUSEHOLD
    }

    /// Whether it has ever been written to.
    pub async fn exists(&self) -> Result<bool> {
        let query = sqlx::query("SELECT 1 FROM books WHERE id = $1").bind(&self.id);
        Ok(query.fetch_optional(&self.pool).await?.is_some())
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
        self.book(HOUSEHOLD)
    }

    pub fn book(&self, id: &str) -> Book {
        Book {
            pool: self.pool.clone(),
            writers: self.writers.clone(),
            quota: self.quota,
            id: id.to_owned(),
        }
    }

    pub async fn books(&self) -> Result<Vec<Book>> {
        let query = sqlx::query_scalar("SELECT id FROM books ORDER BY id");
        let ids: Vec<String> = query.fetch_all(&self.pool).await?;
        Ok(ids.iter().map(|id| self.book(id)).collect())
    }

    pub fn location(&self) -> &Location {
        &self.location
    }

    /// Succeeds when the database answers, and is still of this version.
    pub async fn ping(&self) -> Result<()> {
        let query = sqlx::query("SELECT summary_version FROM books LIMIT 1");
        query.execute(&self.pool).await?;
        Ok(())
    }

    /// Waits for work in progress.
    pub async fn close(&self) {
        self.pool.close().await;
    }
}
