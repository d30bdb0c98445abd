//! `tablegame import`: adds the games of an export, a record or a backup.

use std::io::{Write, stdout};
use std::path::Path;

use store::{Imported, Location, Snapshot, StoreError};

use super::is_database;
use crate::database::{self, BookOptions};
use crate::error::{CommandError, in_korean};
use crate::recovery;
use crate::transfer::{self, FileError};

#[tokio::main]
pub async fn run(path: &Path, options: &BookOptions) -> Result<(), CommandError> {
    let location = options.database.location()?;
    let (imported, is_damaged) = if is_database(path) {
        restore(path, options, &location).await?
    } else {
        (add_file(path, options, &location).await?, false)
    };
    let Imported {
        new,
        already,
        conflicts,
        losses,
    } = imported;
    writeln!(stdout(), "games added: {new}, already there: {already}")?;
    for conflict in &conflicts {
        let (name, into) = (&conflict.name, &conflict.player);
        eprintln!(
            "The file merges {name} into {into}. That conflicts with the book, and was not done."
        );
    }
    if !conflicts.is_empty() {
        eprintln!("파일과 기록장에서 서로 다르게 합친 이름은 기록장에 있는 대로 두었어요.");
    }
    if is_damaged {
        let done = "All that could be read has been imported.".to_owned();
        return Err(CommandError::Damaged(
            Location::Sqlite(path.to_owned()),
            losses,
            done,
        ));
    }
    Ok(())
}

async fn add_file(
    path: &Path,
    options: &BookOptions,
    location: &Location,
) -> Result<Imported, CommandError> {
    let import =
        transfer::prepare(super::open(path)?, usize::MAX).map_err(|error| match error {
            FileError::Io(error) => CommandError::Read(path.to_owned(), error),
            FileError::Newer(cause) => not_imported(
                path,
                &cause,
                "더 새로운 버전의 TableGame이 만든 파일 같아요.",
            ),
            other => not_imported(
                path,
                &other.to_string(),
                "파일이 손상됐거나 기록장의 파일이 아니에요.",
            ),
        })?;
    let store = database::open(location).await?;
    let book = options.book(&store).await?;
    if options.book.is_some()
        && !book
            .exists()
            .await
            .map_err(CommandError::in_database(location))?
    {
        eprintln!(
            "A book with that link does not exist in this database, so it begins with these games.\n\
             이 링크의 기록장이 없어서 새로 만들어요."
        );
    }
    let imported = book.import(import).await;
    store.close().await;
    imported.map_err(|error| import_error(path, location, error))
}

/// Imports a backup, and says whether it is damaged.
async fn restore(
    path: &Path,
    options: &BookOptions,
    location: &Location,
) -> Result<(Imported, bool), CommandError> {
    if options.book.is_some() {
        let cause = "a backup is restored whole, without --book";
        return Err(not_imported(
            path,
            cause,
            "백업은 --book 없이 통째로 가져와요.",
        ));
    }
    let backup = Snapshot::of(&Location::Sqlite(path.to_owned())).await;
    let backup =
        backup.map_err(|error| not_imported(path, &error.to_string(), in_korean(&error)))?;
    let store = database::open(location).await?;
    let imported = store.restore(&backup.store).await;
    if imported.is_ok() {
        recovery::note_imported(&store, path)
            .await
            .map_err(CommandError::in_database(location))?;
    }
    backup.store.close().await;
    store.close().await;
    let mut imported = imported.map_err(|error| import_error(path, location, error))?;
    let is_damaged = backup.lost_with_pages.is_some() || !imported.losses.is_empty();
    imported
        .losses
        .extend(backup.lost_with_pages.unwrap_or_default());
    Ok((imported, is_damaged))
}

/// Blames the database for its own errors, and the file for any other.
fn import_error(path: &Path, location: &Location, error: StoreError) -> CommandError {
    match error.cause() {
        Some(_) => CommandError::in_database(location)(error),
        None => not_imported(path, &error.to_string(), in_korean(&error)),
    }
}

fn not_imported(path: &Path, cause: &str, korean: &str) -> CommandError {
    let message = format!("{cause}. Nothing was imported\n{korean} 아무것도 가져오지 않았어요.");
    CommandError::Invalid(path.to_owned(), message)
}
