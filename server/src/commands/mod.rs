//! The commands that end by themselves.

pub mod backup;
pub mod export;
pub mod import;
pub mod link;
pub mod simulate;
pub mod verify;

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use tempfile::TempDir;

use crate::error::CommandError;
use crate::transfer::SQLITE_HEADER;

fn open(path: &Path) -> Result<File, CommandError> {
    File::open(path).map_err(|error| CommandError::Read(path.to_owned(), error))
}

fn is_database(path: &Path) -> bool {
    let mut header = [0; 16];
    // Reading from a pipe would use up its beginning.
    let file = path.is_file().then(|| File::open(path).ok()).flatten();
    file.is_some_and(|mut file| file.read_exact(&mut header).is_ok()) && header == *SQLITE_HEADER
}

/// A file that takes its name only once it is complete.
struct NewFile(TempDir);

impl NewFile {
    fn beside(path: &Path) -> Result<Self, CommandError> {
        let folder = tempfile::tempdir_in(std::path::absolute(path)?.with_file_name(""));
        folder
            .map(Self)
            .map_err(|error| CommandError::Write(path.to_owned(), error))
    }

    fn unfinished(&self) -> PathBuf {
        self.0.path().join("unfinished")
    }

    fn finish(self, path: &Path) -> Result<(), CommandError> {
        let file = File::options().write(true).open(self.unfinished());
        let synced = file.and_then(|file| file.sync_all());
        let named = synced.and_then(|()| std::fs::rename(self.unfinished(), path));
        named.map_err(|error| CommandError::Write(path.to_owned(), error))
    }
}
