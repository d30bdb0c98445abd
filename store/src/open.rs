//! Opening a database, and bringing it up to date.

use std::sync::Arc;
use std::time::Duration;

use sqlx::any::AnyPoolOptions;
use sqlx::migrate::Migrator;
use sqlx::{AnyConnection, Connection};

use crate::{Edit, Location, Result, Store, StoreError};

static MIGRATIONS: Migrator = sqlx::migrate!();

/// Shorter than a device waits for its reply, so that it hears why and tries again.
const CONNECTION_WAIT: Duration = Duration::from_secs(10);

/// Durable, since a device forgets a game once it is told that the game is stored. Without spilling,
/// a long change locks readers out only while it commits.
const SQLITE_SETTINGS: &str = "PRAGMA synchronous = EXTRA; PRAGMA cache_spill = OFF";

impl Store {
    /// Opens the database, making it and bringing it up to date as needed.
    pub async fn open(location: &Location) -> Result<Self> {
        if let Location::Sqlite(path) = location
            && let Some(folder) = path.parent()
        {
            std::fs::create_dir_all(folder).map_err(StoreError::Folder)?;
        }
        let mut connection = connect(location).await?;
        let prepared = prepare(&mut connection, location).await;
        connection.close().await?;
        prepared?;
        let store = Self::pooled(location).await?;
        store.file_old_records().await?;
        Ok(store)
    }

    /// Opens the database just as it is, which fails if an older version left it.
    pub async fn read(location: &Location) -> Result<Self> {
        let mut connection = connect(location).await?;
        let age = Age::of(&mut connection).await;
        connection.close().await?;
        match age? {
            Age::Current => Self::pooled(location).await,
            Age::Older => Err(StoreError::Older),
        }
    }

    async fn pooled(location: &Location) -> Result<Self> {
        let is_sqlite = matches!(location, Location::Sqlite(_));
        let options = AnyPoolOptions::new().acquire_timeout(CONNECTION_WAIT);
        let options = options.after_connect(move |connection, _| {
            Box::pin(async move {
                if is_sqlite {
                    sqlx::raw_sql(SQLITE_SETTINGS).execute(connection).await?;
                }
                Ok(())
            })
        });
        Ok(Self {
            pool: options.connect(&location.url()).await?,
            writers: is_sqlite.then(Arc::default),
        })
    }

    /// SQLite opens a read-only file without complaint. Better to hear now than after a game.
    pub async fn check_writable(&self) -> Result<()> {
        let nothing = sqlx::query("DELETE FROM books WHERE id = ''");
        nothing.execute(&self.pool).await?;
        Ok(())
    }

    async fn file_old_records(&self) -> Result<()> {
        loop {
            let some = sqlx::query_as("SELECT id, record FROM unfiled_records LIMIT 200");
            let some: Vec<(String, String)> = some.fetch_all(&self.pool).await?;
            if some.is_empty() {
                return Ok(());
            }
            let mut edit = Edit::begin(&self.household()).await?;
            for (id, record) in some {
                edit.add(&StoreError::reverify(&id, &record)?).await?;
                let filed = sqlx::query("DELETE FROM unfiled_records WHERE id = $1").bind(id);
                filed.execute(edit.connection()).await?;
            }
            edit.commit().await?;
        }
    }
}

/// Not through a pool, which would keep trying and then report only a time-out.
pub(crate) async fn connect(location: &Location) -> Result<AnyConnection> {
    sqlx::any::install_default_drivers();
    Ok(AnyConnection::connect(&location.url()).await?)
}

async fn prepare(connection: &mut AnyConnection, location: &Location) -> Result<()> {
    // First, since it refuses a newer version's database, which nothing may then change.
    MIGRATIONS.run(&mut *connection).await?;
    if let Location::Sqlite(_) = location {
        // Not a write-ahead log: its index is mapped into memory, so a disk that turns read-only
        // would kill the process. This also keeps every game in the one file that people copy.
        let journal = sqlx::query("PRAGMA journal_mode = DELETE");
        journal.execute(connection).await?;
    }
    Ok(())
}

pub(crate) enum Age {
    Older,
    Current,
}

impl Age {
    /// Fails for a newer version's database, and for another program's.
    pub async fn of(connection: &mut AnyConnection) -> Result<Self> {
        let version = sqlx::query_scalar("SELECT MAX(version) FROM _sqlx_migrations");
        let version = version.fetch_one(&mut *connection).await;
        let version: i64 = version.map_err(StoreError::NotOurs)?;
        let latest = MIGRATIONS.iter().map(|it| it.version).max();
        if Some(version) > latest {
            return Err(StoreError::Newer);
        }
        let unfiled = sqlx::query("SELECT 1 FROM unfiled_records LIMIT 1");
        if Some(version) < latest || unfiled.fetch_optional(connection).await?.is_some() {
            return Ok(Self::Older);
        }
        Ok(Self::Current)
    }
}
