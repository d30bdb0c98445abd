//! The form that adds a file's games to the book.

use app::records::{BookError, link};
use axum::Extension;
use axum::body::Body;
use axum::extract::{FromRequest, Multipart, Request};
use axum::http::request::Parts;
use axum::response::Redirect;
use futures::StreamExt;
use store::{Book, Imported, Naming};
use tokio::fs::File;
use tokio::io::{AsyncSeekExt, AsyncWriteExt};
use tokio_util::io::ReaderStream;

use super::BULK_CHANGES;
use super::reply::{BookHttpError, BookResult};
use crate::blocking;
use crate::limits::{PendingUpload, UploadQuota};
use crate::transfer::{self, FileError};

/// The largest file that can be uploaded: about 8,000 games.
pub const MAX_BYTES: usize = 64_000_000;
/// Far more names than a family has. Other changes wait while they are written.
const MOST_NAMES: usize = 10_000;
const CHUNK_BYTES: usize = 256 * 1024;
/// Conflicts travel in the address of the next page, so only a few are shown.
const MOST_CONFLICTS_SHOWN: usize = 5;

pub async fn import(
    Extension(book): Extension<Book>,
    quota: UploadQuota,
    request: Request,
) -> BookResult<Redirect> {
    let (request, body) = request.into_parts();
    let (form, counted) = receive(body, &quota).await?;
    let outcome = add_games(&book, form, request).await;
    if let Err(BookHttpError(BookError::Unavailable(_))) = outcome {
        quota.give_back(counted);
    }
    let Imported {
        new,
        already,
        conflicts,
        ..
    } = outcome?;
    let query = [
        ("done", "import"),
        ("new", &new.to_string()),
        ("already", &already.to_string()),
        ("conflicts", &list_conflicts(&conflicts)),
    ];
    Ok(Redirect::to(&link::with_query(link::FRONT, &query)))
}

pub fn list_conflicts(conflicts: &[Naming]) -> String {
    let shown = conflicts.iter().take(MOST_CONFLICTS_SHOWN);
    let mut merges: Vec<String> = shown
        .map(|merge| format!("{} → {}", merge.name, merge.player))
        .collect();
    if conflicts.len() > merges.len() {
        merges.push("…".to_owned());
    }
    merges.join(", ")
}

/// Writes the body to a temporary file, counted as it comes and before any parsing, so that one
/// address cannot fill the memory or the disk. Gives the file and its size.
async fn receive(body: Body, quota: &UploadQuota) -> BookResult<(File, usize)> {
    let (mut chunks, mut received) = (body.into_data_stream(), 0);
    let (mut file, mut upload) = (temporary_file()?, PendingUpload::begin(quota));
    // Also once the quota has run out: a browser that is cut off shows no reason.
    while let Some(chunk) = chunks.next().await {
        let chunk = chunk.map_err(|_| BookError::BadRequest)?;
        received += chunk.len();
        if received > MAX_BYTES {
            return Err(BookError::FileTooLarge(MAX_BYTES / 1_000_000).into());
        }
        upload = upload.and_then(|upload| upload.with(chunk.len()));
        if upload.is_some() {
            file.write_all(&chunk).await?;
        }
    }
    file.rewind().await?;
    Ok((file, upload.ok_or(BookError::TooManyUploads)?.finish()))
}

/// The file that a received form holds.
async fn file_in(form: File, request: Parts) -> BookResult<std::fs::File> {
    let mut chunks = ReaderStream::with_capacity(form, CHUNK_BYTES);
    // Read ahead: the parser calls a form incomplete if all of it comes between its first two looks.
    let first = chunks.next().await;
    let body = Body::from_stream(futures::stream::iter(first).chain(chunks));
    let form = Multipart::from_request(Request::from_parts(request, body), &()).await;
    let mut form = form.map_err(|_| BookError::BadRequest)?;
    let field = form.next_field().await.ok().flatten();
    let (mut field, mut file) = (field.ok_or(BookError::BadRequest)?, temporary_file()?);
    while let Some(chunk) = field.chunk().await.map_err(|_| BookError::BadRequest)? {
        file.write_all(&chunk).await?;
    }
    file.rewind().await?;
    Ok(file.into_std().await)
}

fn temporary_file() -> std::io::Result<File> {
    tempfile::tempfile().map(File::from)
}

async fn add_games(book: &Book, form: File, request: Parts) -> BookResult<Imported> {
    let _permit = BULK_CHANGES.acquire().await;
    let file = file_in(form, request).await?;
    let prepared = blocking::run(move || transfer::prepare(file, MOST_NAMES));
    let import = prepared.await.map_err(|error| match error {
        FileError::Invalid(cause) => BookHttpError(BookError::BadFile(cause)),
        FileError::Newer(cause) => BookHttpError(BookError::NewerFile(cause)),
        FileError::TooManyNames(limit) => BookHttpError(BookError::TooManyNames(limit)),
        FileError::Io(error) => error.into(),
    })?;
    Ok(book.import(import).await?)
}
