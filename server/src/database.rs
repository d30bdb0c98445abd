//! Opening the database that a command names.

use store::{Book, Location, Store, StoreError};
use tempfile::TempDir;

use crate::cli::{BookOptions, Database};
use crate::failure::Failure;

impl Database {
    pub fn location(&self) -> Result<Location, Failure> {
        if let Some(location) = &self.database {
            return Ok(location.clone());
        }
        let folders = directories::BaseDirs::new().ok_or(Failure::NoDataFolder)?;
        let folder = folders.data_local_dir().join("tablegame");
        Ok(Location::Sqlite(folder.join("tablegame.db")))
    }

    /// For reading from. A mistyped path must not pass for an empty book.
    pub fn existing(&self) -> Result<Location, Failure> {
        let location = self.location()?;
        if let Location::Sqlite(path) = &location {
            let found = path.metadata();
            found.map_err(|error| Failure::Read(path.clone(), error))?;
        }
        Ok(location)
    }

    /// For writing to. It is made if it is missing.
    pub async fn open(&self) -> Result<Store, Failure> {
        let location = self.location()?;
        let opened = async {
            let store = Store::open(&location).await?;
            store.check_writable().await.map(|()| store)
        };
        let opened = opened.await;
        opened.map_err(|error| Failure::Database(location, Box::new(error)))
    }
}

/// Opens a database without changing it. An older one is upgraded in a copy, which lasts as long as
/// the folder.
pub async fn read(location: &Location) -> Result<(Store, Option<TempDir>), StoreError> {
    match Store::read(location).await {
        Err(StoreError::Older) => {
            let folder = tempfile::tempdir().map_err(StoreError::Folder)?;
            let copy = folder.path().join("copy.db");
            location.back_up(&copy).await?;
            Ok((Store::open(&Location::Sqlite(copy)).await?, Some(folder)))
        }
        outcome => Ok((outcome?, None)),
    }
}

impl BookOptions {
    pub fn book(&self, store: &Store) -> Book {
        self.book
            .map_or_else(|| store.household(), |key| key.book(store))
    }
}
