//! Opening a database, and bringing it up to date.

use std::fs::File;
use std::sync::Arc;

use sqlx::AnyConnection;

use crate::pool::{self, connect, finish};
use crate::schema::{self, MIGRATIONS};
use crate::{Cause, Copies, Location, Result, Store};

/// Before this schema, deleted photos stayed in the file's free pages.
const FIRST_TO_OVERWRITE: i64 = 5;

impl Store {
    /// Opens the database, making it and bringing it up to date as needed. A SQLite database is
    /// copied before it is migrated.
    pub async fn open(location: &Location) -> Result<Self> {
        if let Location::Sqlite(path) = location
            && !path.exists()
        {
            std::fs::create_dir_all(path.with_file_name(""))?;
            File::options().create(true).append(true).open(path)?;
        }
        let version = version_of(location).await?;
        if let Some(copies) = Copies::of(location)
            && (1..schema::latest()).contains(&version)
        {
            copies.add_before_upgrade().await?;
        }
        Self::upgrade(location).await
    }

    /// Opens the database just as it is, which fails if an older version left it.
    pub async fn read(location: &Location) -> Result<Self> {
        match version_of(location).await? {
            0 => return Err(Cause::Foreign.into()),
            version if version < schema::latest() => return Err(Cause::Older.into()),
            _ => {}
        }
        let store = Self::pooled(location).await?;
        match store.is_up_to_date().await {
            Ok(true) => Ok(store),
            outcome => {
                store.close().await;
                Err(outcome.err().unwrap_or(Cause::Older.into()))
            }
        }
    }

    pub(crate) async fn upgrade(location: &Location) -> Result<Self> {
        let mut connection = connect(location).await?;
        let outcome = migrate(&mut connection, location).await;
        finish(connection, outcome).await?;
        let store = Self::pooled(location).await?;
        store.bring_up_to_date().await?;
        store.make_people_of_players().await?;
        Ok(store)
    }

    async fn pooled(location: &Location) -> Result<Self> {
        Ok(Self {
            pool: pool::open(location).await?,
            location: Arc::new(location.clone()),
            writers: matches!(location, Location::Sqlite(_)).then(Arc::default),
            copying: Arc::default(),
            quota: None,
        })
    }

    /// SQLite opens a read-only file without complaint. Better to hear now than after a game.
    pub async fn check_writable(&self) -> Result<()> {
        let nothing = sqlx::query("DELETE FROM books WHERE id = ''");
        nothing.execute(&self.pool).await?;
        Ok(())
    }
}

async fn version_of(location: &Location) -> Result<i64> {
    let mut connection = connect(location).await?;
    let version = schema::version(&mut connection, location).await;
    finish(connection, version).await
}

async fn migrate(connection: &mut AnyConnection, location: &Location) -> Result<()> {
    let version = schema::version(connection, location).await?;
    MIGRATIONS.run(&mut *connection).await?;
    let Location::Sqlite(_) = location else {
        return Ok(());
    };
    // Not a write-ahead log: its index is mapped into memory, so a disk that turns read-only
    // would kill the process. This also keeps every game in the one file that people copy.
    let journal = sqlx::query("PRAGMA journal_mode = DELETE");
    journal.execute(&mut *connection).await?;
    if (1..FIRST_TO_OVERWRITE).contains(&version) {
        // It fails on a damaged or nearly full disk, which is no reason to keep the book shut.
        let _ = sqlx::query("VACUUM").execute(connection).await;
    }
    Ok(())
}
