//! The commands that end by themselves.

pub mod backup;
pub mod export;
pub mod import;
pub mod simulate;
pub mod verify;

use std::path::Path;

use crate::failure::Failure;

fn read(path: &Path) -> Result<Vec<u8>, Failure> {
    std::fs::read(path).map_err(|error| Failure::Read(path.to_owned(), error))
}
