//! A book as a file. `docs/records.md` has the formats.

mod read;
mod spreadsheet;
mod write;

use futures::stream::BoxStream;
use store::StoreError;

pub use read::{FileError, Item, prepare, read};
pub use spreadsheet::csv;
pub use write::{Losses, json};

/// The version of the wrapper round the records.
const FORMAT: u32 = 1;

/// How a backup begins.
pub const SQLITE_HEADER: &[u8; 16] = b"SQLite format 3\0";

/// A file in pieces, so that a book of any size takes the same memory.
pub type Chunks = BoxStream<'static, Result<String, StoreError>>;
