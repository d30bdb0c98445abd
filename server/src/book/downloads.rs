//! The book's files: its exports, and each game's record.

use app::records::BookError;
use axum::Extension;
use axum::body::Body;
use axum::extract::Path;
use axum::http::header::{CONTENT_DISPOSITION, CONTENT_TYPE};
use axum::response::{IntoResponse, Response};
use futures::TryStreamExt;
use store::Book;

use super::reply::{BookResult, checked_id};
use crate::transfer::{self, Chunks, Losses};

pub async fn json(Extension(book): Extension<Book>) -> Response {
    whole_book(
        "application/json",
        "json",
        transfer::json(&book, Losses::default()),
    )
}

pub async fn csv(Extension(book): Extension<Book>) -> Response {
    whole_book("text/csv; charset=utf-8", "csv", transfer::csv(&book))
}

pub async fn record(
    Extension(book): Extension<Book>,
    Path(id): Path<String>,
) -> BookResult<Response> {
    let id = checked_id(&id)?;
    let record = book.record(&id).await?.ok_or(BookError::NoSuchGame)?;
    Ok(file(
        "application/json",
        &format!("{id}.json"),
        record.into(),
    ))
}

/// Streams an export. An error breaks the download off, so that a part cannot be taken for the
/// whole.
fn whole_book(media_type: &str, extension: &str, chunks: Chunks) -> Response {
    let chunks = chunks.inspect_err(|error| tracing::error!(%error, "an export failed"));
    let name = format!("{}.{extension}", jiff::Timestamp::now().strftime("%F"));
    file(media_type, &name, Body::from_stream(chunks))
}

/// A named file. As an attachment, it never takes the place of a page that has no Back button.
fn file(media_type: &str, name: &str, body: Body) -> Response {
    let disposition = format!("attachment; filename=\"tablegame-{name}\"");
    let headers = [
        (CONTENT_TYPE, media_type),
        (CONTENT_DISPOSITION, &disposition),
    ];
    (headers, body).into_response()
}
