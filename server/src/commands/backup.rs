//! `tablegame backup`: copies every book to a SQLite file, also while a server is running.

use std::io::{Write, stdout};
use std::path::Path;

use super::NewFile;
use crate::database::DatabaseOptions;
use crate::error::CommandError;

#[tokio::main]
pub async fn run(path: &Path, database: &DatabaseOptions) -> Result<(), CommandError> {
    if path.exists() {
        let cause = "it exists already, and has been left as it is. Choose another name";
        return Err(CommandError::Invalid(path.to_owned(), cause.to_owned()));
    }
    let location = database.existing()?;
    let backup = NewFile::beside(path)?;
    let losses = location.back_up(&backup.unfinished()).await;
    let losses = losses.map_err(CommandError::in_database(&location))?;
    backup.finish(path)?;
    if let Some(losses) = losses {
        let done = format!("All that could be read is in {}.", path.display());
        return Err(CommandError::Damaged(location, losses, done));
    }
    Ok(writeln!(stdout(), "backed up to {}", path.display())?)
}
