//! Copying a database whole, or as much of it as can be read. None of this changes the database
//! that is copied.

use std::path::Path;

use sqlx::AnyConnection;
use tempfile::TempDir;

use crate::check::has_sound_pages;
use crate::pool::{connect, finish};
use crate::rescue::rescue;
use crate::{Cause, Location, Loss, Result, Store, schema};

/// A database to read from, whatever its age or state. One that is older or has damaged pages is
/// read through a temporary copy.
pub struct Snapshot {
    pub store: Store,
    /// `Some` if the file has damaged pages, with what was on them.
    pub lost_with_pages: Option<Vec<Loss>>,
    _folder: Option<TempDir>,
}

impl Snapshot {
    pub async fn of(location: &Location) -> Result<Self> {
        let is_sqlite = matches!(location, Location::Sqlite(_));
        match Store::read(location).await {
            Ok(store) if !is_sqlite || store.can_be_read_in_place().await? => {
                return Ok(Self {
                    store,
                    lost_with_pages: None,
                    _folder: None,
                });
            }
            Ok(store) => store.close().await,
            Err(error) => match error.cause() {
                Some(Cause::Older | Cause::Damaged) if is_sqlite => {}
                _ => return Err(error),
            },
        }
        let folder = tempfile::tempdir()?;
        let file = folder.path().join("copy.db");
        let lost_with_pages = copy_sqlite(location, &file).await?;
        let store = Store::upgrade(&Location::Sqlite(file)).await?;
        store.mend_summaries().await?;
        Ok(Self {
            store,
            lost_with_pages,
            _folder: Some(folder),
        })
    }
}

impl Store {
    async fn can_be_read_in_place(&self) -> Result<bool> {
        Ok(self.has_sound_pages().await? && self.books_with_bad_summaries().await?.is_empty())
    }
}

impl Location {
    /// Writes every book to a new SQLite database, while this one stays in use, and reads it back.
    /// Gives `Some` if this one is damaged, with what the copy therefore lacks.
    pub async fn back_up(&self, file: &Path) -> Result<Option<Vec<Loss>>> {
        match self {
            Self::Sqlite(_) => {
                let lost_with_pages = copy_sqlite(self, file).await?;
                // A whole copy keeps its schema, so that the version that wrote it can still open it.
                if lost_with_pages.is_none() && has_whole_games(file).await? {
                    return Ok(None);
                }
                check_games(file, lost_with_pages).await
            }
            Self::Postgres(_) => copy_postgres(self, file).await,
        }
    }
}

async fn has_whole_games(file: &Path) -> Result<bool> {
    let copy = Snapshot::of(&Location::Sqlite(file.to_owned())).await?;
    let losses = copy.store.find_losses().await;
    copy.store.close().await;
    Ok(losses?.is_empty())
}

/// Brings a copy up to date and reads every game and deck in it. Those that are damaged are taken
/// out, and added to what it is known to lack.
pub(crate) async fn check_games(
    file: &Path,
    mut known: Option<Vec<Loss>>,
) -> Result<Option<Vec<Loss>>> {
    let copy = Store::upgrade(&Location::Sqlite(file.to_owned())).await?;
    let losses = async { copy.mend_summaries().await.and(copy.remove_losses().await) }.await;
    copy.close().await;
    for loss in losses? {
        known.get_or_insert_default().push(loss);
    }
    Ok(known)
}

/// Keeps the schema as it is. Gives `Some` if the source has damaged pages, with what was on them.
pub(crate) async fn copy_sqlite(source: &Location, file: &Path) -> Result<Option<Vec<Loss>>> {
    let mut connection = connect(source).await?;
    let losses = copy_pages(&mut connection, source, file).await;
    let losses = finish(connection, losses).await?;

    let mut copy = connect(&Location::Sqlite(file.to_owned())).await?;
    let is_sound = has_sound_pages(&mut copy).await;
    if finish(copy, is_sound).await? {
        Ok(losses)
    } else {
        Err(Cause::Disk.into())
    }
}

async fn copy_pages(
    connection: &mut AnyConnection,
    source: &Location,
    file: &Path,
) -> Result<Option<Vec<Loss>>> {
    let version = schema::version(connection, source).await?;
    if version == 0 {
        return Err(Cause::Foreign.into());
    }
    if !has_sound_pages(connection).await? {
        return rescue(connection, version, file).await.map(Some);
    }
    // The connection may not make files, but it may fill an empty one.
    std::fs::File::create(file)?;
    let copy = sqlx::query("VACUUM INTO $1").bind(file.to_string_lossy().into_owned());
    copy.execute(connection).await?;
    Ok(None)
}

async fn copy_postgres(location: &Location, file: &Path) -> Result<Option<Vec<Loss>>> {
    let source = Store::read(location).await?;
    let copy = Store::open(&Location::Sqlite(file.to_owned())).await?;
    let outcome = copy.restore(&source).await;
    source.close().await;
    copy.close().await;
    Ok(Some(outcome?.losses).filter(|losses| !losses.is_empty()))
}
