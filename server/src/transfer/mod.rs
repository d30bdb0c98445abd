//! A book as a file. `docs/records.md` has the formats.

mod read;
mod spreadsheet;

use futures::stream::BoxStream;
use futures::{Stream, StreamExt, TryStreamExt, stream};
use store::{Book, StoreError};

pub use read::{Contents, check};
pub use spreadsheet::csv;

/// The version of the wrapper round the records.
const FORMAT: u32 = 1;

/// How a backup begins.
pub const SQLITE_HEADER: &[u8; 16] = b"SQLite format 3\0";

/// A file in pieces, so that a book of any size takes the same memory.
pub type Chunks = BoxStream<'static, Result<String, StoreError>>;

/// One record, name or deck to a line.
pub fn json(book: &Book) -> Chunks {
    let text = |text: &str| stream::iter([Ok(text.to_owned())]);
    let names = book.names().map(|name| Ok(serde_json::to_string(&name?)?));
    text(&format!(r#"{{"format":{FORMAT},"records":["#))
        .chain(lines(book.records().map_ok(|(_, record)| record)))
        .chain(text("\n],\"names\":["))
        .chain(lines(names))
        .chain(text("\n],\"decks\":["))
        .chain(lines(book.decks().map_ok(|(_, deck)| deck)))
        .chain(text("\n]}\n"))
        .boxed()
}

fn lines(items: impl Stream<Item = Result<String, StoreError>> + Send + 'static) -> Chunks {
    let line = |(index, item): (usize, Result<String, StoreError>)| {
        let separator = if index == 0 { "" } else { "," };
        Ok(format!("{separator}\n{}", item?))
    };
    items.enumerate().map(line).boxed()
}
