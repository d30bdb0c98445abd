//! A book as JSON, one item to a line.

use std::future::ready;
use std::sync::{Arc, Mutex};

use futures::{Stream, StreamExt, TryStreamExt, stream};
use serde::Serialize;
use store::{Book, Loss, StoreError};

use super::{Chunks, FORMAT};
use crate::sync::lock;

/// What an export has had to leave out.
#[derive(Clone, Default)]
pub struct Losses(Arc<Mutex<Vec<Loss>>>);

impl Losses {
    pub fn new(known: Vec<Loss>) -> Self {
        Self(Arc::new(Mutex::new(known)))
    }

    pub fn all(&self) -> Vec<Loss> {
        lock(&self.0).clone()
    }

    /// The JSON of each game or deck that can be read.
    fn keep_readable(
        &self,
        items: impl Stream<Item = Result<(String, String), StoreError>> + Send + 'static,
    ) -> Chunks {
        let losses = self.clone();
        let readable = items.filter_map(move |item| {
            ready(match item {
                Err(StoreError::Unreadable(loss)) => {
                    lock(&losses.0).push(loss);
                    None
                }
                other => Some(other.map(|(_, json)| json)),
            })
        });
        readable.boxed()
    }
}

/// Exports a book. What is damaged is left out, and named at the end.
pub fn json(book: &Book, losses: Losses) -> Chunks {
    let text = |text: &str| stream::iter([Ok(text.to_owned())]);
    let (records, decks) = (
        losses.keep_readable(book.records()),
        losses.keep_readable(book.decks()),
    );
    let unreadable = stream::once(async move {
        stream::iter(losses.all().into_iter().map(|loss| Ok(loss.to_string())))
    });
    let people = book.clone();
    let people = stream::once(async move { people.people().await })
        .map_ok(|people| stream::iter(people).map(Ok))
        .try_flatten();
    text(&format!(r#"{{"format":{FORMAT},"records":["#))
        .chain(lines("", records))
        .chain(text("\n],\"names\":["))
        .chain(lines("", serialised(book.names())))
        .chain(text("\n],\"decks\":["))
        .chain(lines("", decks))
        .chain(text("\n],\"people\":["))
        .chain(lines("", serialised(people)))
        .chain(lines("\n],\"saves\":[", serialised(book.saves())))
        .chain(lines(
            "\n],\"stickers\":[",
            serialised(book.kept_stickers()),
        ))
        .chain(lines("\n],\"dates\":[", serialised(book.corrected_dates())))
        .chain(lines(
            "\n],\"unreadable\":[",
            serialised(unreadable.flatten()),
        ))
        .chain(text("\n]}\n"))
        .boxed()
}

fn serialised<T: Serialize + Send + 'static>(
    items: impl Stream<Item = Result<T, StoreError>> + Send + 'static,
) -> Chunks {
    let serialise = |item| ready(serde_json::to_string(&item).map_err(StoreError::from));
    items.and_then(serialise).boxed()
}

/// Writes items one to a line. `opening` is written only if there is a first item.
fn lines(opening: &'static str, items: Chunks) -> Chunks {
    let line = move |(index, item): (usize, Result<String, StoreError>)| {
        let before = if index == 0 { opening } else { "," };
        Ok(format!("{before}\n{}", item?))
    };
    items.enumerate().map(line).boxed()
}
