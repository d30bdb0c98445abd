//! `tablegame backup`: copies every book to a SQLite file, also while a server is running.

use std::io::{Write, stdout};
use std::path::Path;

use crate::cli::Database;
use crate::failure::Failure;

#[tokio::main]
pub async fn run(path: &Path, database: &Database) -> Result<(), Failure> {
    let unwritable = |error| Failure::Write(path.to_owned(), error);
    if path.exists() {
        let cause = "it exists already, and has been left as it is. Choose another name";
        return Err(Failure::Invalid(path.to_owned(), cause.to_owned()));
    }
    let location = database.existing()?;
    // It takes its name only once it is complete.
    let beside = std::path::absolute(path)?.with_file_name("");
    let folder = tempfile::tempdir_in(beside).map_err(unwritable)?;
    let unfinished = folder.path().join("backup.db");
    location.back_up(&unfinished).await?;
    let file = std::fs::File::options().write(true).open(&unfinished);
    file.and_then(|file| file.sync_all()).map_err(unwritable)?;
    std::fs::rename(unfinished, path).map_err(unwritable)?;
    Ok(writeln!(stdout(), "backed up to {}", path.display())?)
}
