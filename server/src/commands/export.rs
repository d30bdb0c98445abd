//! `tablegame export`: prints a book, or writes it to a file.

use std::fs::File;
use std::io::{self, BufWriter, Write, stdout};
use std::path::Path;

use futures::TryStreamExt;
use store::{Book, Location, Snapshot};

use super::{NewFile, is_database};
use crate::database::BookOptions;
use crate::error::CommandError;
use crate::transfer::{self, Chunks, Losses};

#[tokio::main]
pub async fn run(
    options: &BookOptions,
    as_csv: bool,
    output: Option<&Path>,
) -> Result<(), CommandError> {
    if let Some(path) = output.filter(|path| is_database(path)) {
        let cause = "it is a database, and has been left as it is. Choose another name";
        return Err(CommandError::Invalid(path.to_owned(), cause.to_owned()));
    }
    let location = options.database.existing()?;
    let snapshot = Snapshot::of(&location)
        .await
        .map_err(CommandError::in_database(&location))?;
    let outcome = async {
        let book = options.book(&snapshot.store).await?;
        let exists = book
            .exists()
            .await
            .map_err(CommandError::in_database(&location))?;
        if !exists && options.book.is_some() {
            return Err(CommandError::NoSuchBook);
        }
        export(&book, as_csv, output, &snapshot, &location).await
    };
    let outcome = outcome.await;
    snapshot.store.close().await;
    outcome
}

async fn export(
    book: &Book,
    as_csv: bool,
    output: Option<&Path>,
    snapshot: &Snapshot,
    location: &Location,
) -> Result<(), CommandError> {
    let losses = Losses::new(snapshot.lost_with_pages.clone().unwrap_or_default());
    let chunks = if as_csv {
        transfer::csv(book)
    } else {
        transfer::json(book, losses.clone())
    };
    let is_damaged = || snapshot.lost_with_pages.is_some() || !losses.all().is_empty();
    let mut done = "All that could be read has been exported.".to_owned();
    if let Some(path) = output {
        let unwritable = |error| CommandError::Write(path.to_owned(), error);
        let new_file = NewFile::beside(path)?;
        let file = File::create(new_file.unfinished()).map_err(unwritable)?;
        write(chunks, file, location).await?.map_err(unwritable)?;
        // An earlier export may have the games that this one lacks.
        if is_damaged() && path.exists() {
            let beside = path.with_added_extension("rescued");
            done = format!("All that could be read is in {}.", beside.display());
            new_file.finish(&beside)?;
        } else {
            new_file.finish(path)?;
        }
    } else {
        write(chunks, stdout(), location).await??;
    }
    if is_damaged() {
        return Err(CommandError::Damaged(location.clone(), losses.all(), done));
    }
    Ok(())
}

async fn write(
    mut chunks: Chunks,
    out: impl Write,
    from: &Location,
) -> Result<io::Result<()>, CommandError> {
    let mut out = BufWriter::new(out);
    while let Some(chunk) = chunks
        .try_next()
        .await
        .map_err(CommandError::in_database(from))?
    {
        if let Err(error) = out.write_all(chunk.as_bytes()) {
            return Ok(Err(error));
        }
    }
    Ok(out.flush())
}
