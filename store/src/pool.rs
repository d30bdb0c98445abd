//! Connections to a database.

use std::future::ready;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};
use std::time::{Duration, Instant};

use sqlx::any::AnyPoolOptions;
use sqlx::{AnyConnection, AnyPool, Connection};

use crate::{Location, Result};

/// Shorter than a device waits for its reply, so that it hears why and tries again.
const CONNECTION_WAIT: Duration = Duration::from_secs(10);

/// - Durable, since a device forgets a game once it is told that the game is stored.
/// - What is deleted is overwritten, so that no photo stays in the file's free pages.
/// - A change locks readers out only while it commits, until it outgrows 2,000 pages of memory.
const SQLITE_SETTINGS: &str =
    "PRAGMA synchronous = EXTRA; PRAGMA secure_delete = ON; PRAGMA cache_spill = 2000";

/// Closes a connection whatever came of its work, since Windows cannot move a file that is open.
pub(crate) async fn finish<T>(connection: AnyConnection, outcome: Result<T>) -> Result<T> {
    let closed = connection.close().await;
    outcome.and_then(|value| Ok(closed.map(|()| value)?))
}

/// Connects without a pool, which would keep trying and then report only a time-out.
pub(crate) async fn connect(location: &Location) -> Result<AnyConnection> {
    sqlx::any::install_default_drivers();
    let mut connection = AnyConnection::connect(&location.url()).await?;
    if let Location::Sqlite(_) = location {
        sqlx::raw_sql(SQLITE_SETTINGS)
            .execute(&mut connection)
            .await?;
    }
    Ok(connection)
}

pub(crate) async fn open(location: &Location) -> Result<AnyPool> {
    let mut options = AnyPoolOptions::new().acquire_timeout(CONNECTION_WAIT);
    if let Location::Sqlite(path) = location {
        let file = WatchedFile::at(path);
        options = options
            .after_connect(|connection, _| {
                Box::pin(async {
                    let settings = sqlx::raw_sql(SQLITE_SETTINGS).execute(connection);
                    // The pool would retry until it timed out. The first query says what is wrong.
                    let _ = settings.await;
                    Ok(())
                })
            })
            .before_acquire(move |_, connection| {
                Box::pin(ready(Ok(file.has_been_there_for(connection.age))))
            });
    }
    Ok(options.connect(&location.url()).await?)
}

/// A connection goes on reading a file that has been moved or replaced, so it must be dropped.
struct WatchedFile {
    path: PathBuf,
    /// Which file was last seen there, and since when.
    seen: Mutex<(Option<FileId>, Instant)>,
}

type FileId = (u64, u64);

impl WatchedFile {
    fn at(path: &Path) -> Self {
        Self {
            path: path.to_owned(),
            seen: Mutex::new((file_id(path), Instant::now())),
        }
    }

    fn has_been_there_for(&self, time: Duration) -> bool {
        let id = file_id(&self.path);
        let mut seen = self.seen.lock().unwrap_or_else(PoisonError::into_inner);
        if seen.0 != id {
            *seen = (id, Instant::now());
        }
        id.is_some() && seen.1.elapsed() >= time
    }
}

/// Identifies a file without opening it: closing it again would release SQLite's locks on it.
#[cfg(unix)]
fn file_id(path: &Path) -> Option<FileId> {
    use std::os::unix::fs::MetadataExt;
    let file = path.metadata().ok()?;
    Some((file.dev(), file.ino()))
}

/// Windows does not let an open database be moved or replaced.
#[cfg(not(unix))]
fn file_id(path: &Path) -> Option<FileId> {
    path.exists().then_some((0, 0))
}
