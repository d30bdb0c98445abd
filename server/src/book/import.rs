//! The form that adds a file's games to the book.

use app::records::Problem;
use axum::Extension;
use axum::body::{Body, Bytes};
use axum::extract::{FromRequest, Multipart, Request};
use axum::response::Redirect;
use futures::StreamExt;
use store::{Book, Imported};

use super::changes::BULK_CHANGES;
use super::reply::{Refusal, Reply};
use crate::limits::{Arriving, Share};
use crate::transfer::Contents;

/// About 5,000 games. An upload is held in memory while it is checked.
pub const MAX_BYTES: usize = 64_000_000;

pub async fn import(
    Extension(book): Extension<Book>,
    share: Share,
    request: Request,
) -> Reply<Redirect> {
    let (parts, body) = request.into_parts();
    let body = receive(body, &share).await?;
    let counted = body.len();
    let outcome = add_games(&book, Request::from_parts(parts, body.into())).await;
    if let Err(Refusal(Problem::Unavailable)) = outcome {
        share.give_back(counted);
    }
    let Imported { new, already } = outcome?;
    let next = format!("/records?done=import&new={new}&already={already}");
    Ok(Redirect::to(&next))
}

/// Counted as it comes and before any parsing, so that one address cannot fill the memory.
async fn receive(body: Body, share: &Share) -> Result<Vec<u8>, Problem> {
    let (mut chunks, mut received) = (body.into_data_stream(), 0);
    let mut upload = Arriving::begin(share);
    // Also once the share has run out: a browser that is cut off shows no reason.
    while let Some(chunk) = chunks.next().await {
        let chunk = chunk.map_err(|_| Problem::BadRequest)?;
        received += chunk.len();
        if received > MAX_BYTES {
            return Err(Problem::FileTooLarge(MAX_BYTES / 1_000_000));
        }
        upload = upload.and_then(|it| it.with(&chunk));
    }
    upload.map(Arriving::finish).ok_or(Problem::TooManyUploads)
}

async fn add_games(book: &Book, form: Request) -> Reply<Imported> {
    let _turn = BULK_CHANGES.acquire().await;
    let file = file_in(form).await.ok_or(Problem::BadRequest)?;
    let contents = tokio::task::spawn_blocking(move || Contents::read(&file)).await;
    let contents = contents.map_err(|_| Problem::Unavailable)?;
    let Contents { extras, games } = contents.map_err(Problem::BadFile)?;
    Ok(book.import(extras, &games).await?)
}

async fn file_in(form: Request) -> Option<Bytes> {
    let mut form = Multipart::from_request(form, &()).await.ok()?;
    form.next_field().await.ok()??.bytes().await.ok()
}
