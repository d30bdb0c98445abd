use std::fmt;
use std::path::PathBuf;
use std::str::FromStr;

use sqlx::SqlitePool;
use sqlx::sqlite::{SqliteConnectOptions, SqliteJournalMode, SqliteSynchronous};

use crate::{Store, StoreError};

/// Where a database is.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Location {
    Sqlite(PathBuf),
}

impl FromStr for Location {
    type Err = StoreError;

    /// The path is taken as typed, so that spaces, `%` and `?` need no escaping.
    fn from_str(url: &str) -> Result<Self, StoreError> {
        match url.strip_prefix("sqlite://") {
            Some(path) if !path.is_empty() => Ok(Self::Sqlite(path.into())),
            _ => Err(StoreError::UnknownUrl),
        }
    }
}

impl fmt::Display for Location {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self::Sqlite(path) = self;
        path.display().fmt(f)
    }
}

impl Store {
    /// Opens the database, making it and bringing it up to date as needed.
    pub async fn open(location: &Location) -> Result<Self, StoreError> {
        let Location::Sqlite(path) = location;
        if let Some(folder) = path.parent() {
            std::fs::create_dir_all(folder).map_err(StoreError::Folder)?;
        }
        let options = SqliteConnectOptions::new()
            .filename(path)
            .create_if_missing(true)
            .journal_mode(SqliteJournalMode::Wal)
            // A device forgets a game once it is told that the game is stored.
            .synchronous(SqliteSynchronous::Full);
        let store = Self {
            pool: SqlitePool::connect_with(options).await?,
        };
        sqlx::migrate!().run(&store.pool).await?;
        store.check_writable().await?;
        Ok(store)
    }

    /// SQLite opens a read-only file without complaint. Better to hear now than after a game.
    async fn check_writable(&self) -> Result<(), StoreError> {
        let nothing = sqlx::query("DELETE FROM records WHERE id = ''");
        nothing.execute(&self.pool).await?;
        Ok(())
    }
}
