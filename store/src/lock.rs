//! One server to a database. A second would take the first's open rooms for its own.

use std::fs::{self, File, TryLockError};
use std::path::Path;

use sqlx::{AnyConnection, Connection};

use crate::{Location, Result, pool};

/// Any number, as long as every version uses the same. This one spells "tablegam".
const ADVISORY_LOCK: i64 = 0x7461_626C_6567_616D;

/// One server's claim on a database, held until it is dropped or its process ends in any way.
pub struct ServerLock(Held);

enum Held {
    File { _file: File },
    Session(Location, AnyConnection),
}

impl ServerLock {
    /// Takes the lock. `None` if another server has it.
    pub async fn take(location: &Location) -> Result<Option<Self>> {
        let held = match location {
            Location::Sqlite(path) => lock_file(path)?.map(|file| Held::File { _file: file }),
            Location::Postgres(_) => {
                let session = lock_session(location).await?;
                session.map(|session| Held::Session(location.clone(), session))
            }
        };
        Ok(held.map(Self))
    }

    /// Takes the lock again if PostgreSQL has restarted. False if another server has it by then.
    pub async fn renew(&mut self) -> Result<bool> {
        if let Held::Session(location, session) = &mut self.0
            && session.ping().await.is_err()
        {
            let Some(new_session) = lock_session(location).await? else {
                return Ok(false);
            };
            *session = new_session;
        }
        Ok(true)
    }
}

/// On a file beside the database, since SQLite has its own use for locks on the database itself.
fn lock_file(database: &Path) -> Result<Option<File>> {
    fs::create_dir_all(database.with_file_name(""))?;
    // So that a link to the database leads to the same lock.
    let database = fs::canonicalize(database).unwrap_or_else(|_| database.to_owned());
    let mut options = File::options();
    let options = options.create(true).write(true).truncate(false);
    let file = options.open(database.with_added_extension("lock"))?;
    match file.try_lock() {
        Ok(()) => Ok(Some(file)),
        Err(TryLockError::WouldBlock) => Ok(None),
        Err(TryLockError::Error(error)) => Err(error.into()),
    }
}

async fn lock_session(location: &Location) -> Result<Option<AnyConnection>> {
    let mut session = pool::connect(location).await?;
    // A server whose machine has lost power would otherwise hold the lock for two hours.
    let keep_alive = "SET tcp_keepalives_idle = 10; SET tcp_keepalives_interval = 5;
                      SET tcp_keepalives_count = 3";
    sqlx::raw_sql(keep_alive).execute(&mut session).await?;
    let query = sqlx::query_scalar("SELECT pg_try_advisory_lock($1)").bind(ADVISORY_LOCK);
    let is_taken: bool = query.fetch_one(&mut session).await?;
    Ok(is_taken.then_some(session))
}
