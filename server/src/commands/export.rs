//! `tablegame export`: prints a book.

use std::io::{BufWriter, Write, stdout};

use futures::TryStreamExt;

use crate::cli::BookOptions;
use crate::failure::Failure;
use crate::{database, transfer};

#[tokio::main]
pub async fn run(options: &BookOptions, as_csv: bool) -> Result<(), Failure> {
    let location = options.database.existing()?;
    let opened = database::read(&location).await;
    let (store, _copy) = opened.map_err(|error| Failure::Database(location, Box::new(error)))?;
    let book = options.book(&store);
    let mut chunks = if as_csv {
        transfer::csv(&book)
    } else {
        transfer::json(&book)
    };
    let mut out = BufWriter::new(stdout());
    while let Some(chunk) = chunks.try_next().await? {
        out.write_all(chunk.as_bytes())?;
    }
    out.flush()?;
    if options.book.is_none() && store.books().await?.iter().any(|other| *other != book) {
        eprintln!(
            "This is the household's book only. For a private book, add --book with its secret \
             link. For every book, use: tablegame backup FILE"
        );
    }
    store.close().await;
    Ok(())
}
