//! The whole record book as one JSON document.

use axum::body::Body;
use axum::extract::State;
use axum::http::header::{CACHE_CONTROL, CONTENT_TYPE};
use axum::response::IntoResponse;
use futures::{Stream, StreamExt, TryStreamExt, stream};
use serde::Deserialize;
use serde_json::value::RawValue;
use store::{Store, StoreError};

use crate::routes::Shared;

/// The version of the wrapper round the records.
pub const FORMAT: u32 = 1;

/// An export as it is read back. A lone record parses too, and has no `records`.
#[derive(Deserialize)]
#[serde(expecting = "a record or an export")]
pub struct Export<'a> {
    pub format: Option<u32>,
    #[serde(borrow)]
    pub records: Option<Vec<&'a RawValue>>,
}

pub async fn download(State(Shared { store, .. }): State<Shared>) -> impl IntoResponse {
    let headers = [
        (CONTENT_TYPE, "application/json"),
        (CACHE_CONTROL, "no-store"),
    ];
    let text = chunks(&store).inspect_err(|error| tracing::error!(%error, "an export failed"));
    (headers, Body::from_stream(text))
}

/// One record to a line. A failure breaks the stream off, so a partial export is not valid JSON.
fn chunks(store: &Store) -> impl Stream<Item = Result<String, StoreError>> + use<> {
    let text = |text: String| stream::iter([Ok(text)]);
    let records = store.records().enumerate().map(|(index, record)| {
        let separator = if index == 0 { "" } else { "," };
        Ok(format!("{separator}\n{}", record?.json))
    });
    text(format!(r#"{{"format":{FORMAT},"records":["#))
        .chain(records)
        .chain(text("\n]}\n".to_owned()))
}
