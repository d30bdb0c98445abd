//! The form that adds a file's games to the book.

use std::io::Seek;

use app::records::{Problem, link};
use axum::Extension;
use axum::extract::Multipart;
use axum::extract::multipart::MultipartError;
use axum::http::StatusCode;
use axum::response::Redirect;
use store::{Book, Imported, Naming, StoreError};
use tokio::io::AsyncWriteExt;

use super::BULK_CHANGES;
use super::reply::{Refusal, Reply};
use crate::limits::{Arriving, Share};
use crate::transfer::{self, FileError};
use crate::work;

/// About 5,000 games.
pub const MAX_BYTES: usize = 64_000_000;
/// They travel in the address of the next page.
const MOST_CONFLICTS_SHOWN: usize = 5;

pub async fn import(
    Extension(book): Extension<Book>,
    share: Share,
    form: Multipart,
) -> Reply<Redirect> {
    let (file, counted) = receive(form, &share).await?;
    let outcome = add_games(&book, file).await;
    if let Err(Refusal(Problem::Unavailable(_))) = outcome {
        share.give_back(counted);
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
        ("conflicts", &in_a_line(&conflicts)),
    ];
    Ok(Redirect::to(&link::with_query(link::FRONT, &query)))
}

pub fn in_a_line(conflicts: &[Naming]) -> String {
    let shown = conflicts.iter().take(MOST_CONFLICTS_SHOWN);
    let mut merges: Vec<String> = shown
        .map(|merge| format!("{} → {}", merge.name, merge.player))
        .collect();
    if conflicts.len() > merges.len() {
        merges.push("…".to_owned());
    }
    merges.join(", ")
}

/// Into a temporary file, counted as it comes. Gives the file and its size.
async fn receive(mut form: Multipart, share: &Share) -> Reply<(std::fs::File, usize)> {
    let unreadable = |error: MultipartError| match error.status() {
        StatusCode::PAYLOAD_TOO_LARGE => Problem::FileTooLarge(MAX_BYTES / 1_000_000),
        _ => Problem::BadRequest,
    };
    let field = form.next_field().await.map_err(unreadable)?;
    let mut field = field.ok_or(Problem::BadRequest)?;
    let mut file = tokio::fs::File::from(tempfile::tempfile().map_err(StoreError::from)?);
    let mut upload = Arriving::begin(share);
    // Also once the share has run out: a browser that is cut off shows no reason.
    while let Some(chunk) = field.chunk().await.map_err(unreadable)? {
        upload = upload.and_then(|upload| upload.with(chunk.len()));
        if upload.is_some() {
            file.write_all(&chunk).await.map_err(StoreError::from)?;
        }
    }
    file.flush().await.map_err(StoreError::from)?;
    let size = upload.ok_or(Problem::TooManyUploads)?.finish();
    Ok((file.into_std().await, size))
}

async fn add_games(book: &Book, mut file: std::fs::File) -> Reply<Imported> {
    let _turn = BULK_CHANGES.acquire().await;
    let prepared = work::off_thread(move || {
        file.rewind()?;
        transfer::prepare(file)
    });
    let import = prepared.await.map_err(|error| match error {
        FileError::Invalid(cause) => Refusal(Problem::BadFile(cause)),
        FileError::Newer(cause) => Refusal(Problem::NewerFile(cause)),
        FileError::Io(error) => StoreError::from(error).into(),
    })?;
    Ok(book.import(import).await?)
}
