//! `tablegame import`: adds the games of an export, a record or a backup. All of them, or none.

use std::io::{Read, Write, stdout};
use std::path::Path;

use store::{Imported, Location, StoreError};

use crate::cli::BookOptions;
use crate::database;
use crate::failure::Failure;
use crate::transfer::{Contents, SQLITE_HEADER};

fn is_database(path: &Path) -> bool {
    let mut header = [0; 16];
    // Reading from a pipe would use up its beginning.
    let file = path
        .is_file()
        .then(|| std::fs::File::open(path).ok())
        .flatten();
    file.is_some_and(|mut file| file.read_exact(&mut header).is_ok()) && header == *SQLITE_HEADER
}

#[tokio::main]
pub async fn run(path: &Path, options: &BookOptions) -> Result<(), Failure> {
    let refuse =
        |cause| Failure::Invalid(path.to_owned(), format!("{cause}. Nothing was imported"));
    let (store, outcome);
    if is_database(path) {
        if options.book.is_some() {
            return Err(refuse(
                "a backup is restored whole, without --book".to_owned(),
            ));
        }
        let backup = database::read(&Location::Sqlite(path.to_owned())).await;
        let (backup, _copy) = backup.map_err(|error| refuse(error.to_string()))?;
        store = options.database.open().await?;
        outcome = store.restore(&backup).await;
        backup.close().await;
    } else {
        let Contents { extras, games } = Contents::read(&super::read(path)?).map_err(refuse)?;
        store = options.database.open().await?;
        outcome = options.book(&store).import(extras, &games).await;
    }
    store.close().await;
    let Imported { new, already } =
        outcome.map_err(|error: StoreError| refuse(error.to_string()))?;
    Ok(writeln!(
        stdout(),
        "games added: {new}, already there: {already}"
    )?)
}
