//! The book's forms. Each makes one change, and sends the browser on to a page that shows it.

use app::records::{Problem, link};
use axum::extract::multipart::MultipartError;
use axum::extract::{Multipart, Path, State};
use axum::http::StatusCode;
use axum::http::header::SET_COOKIE;
use axum::response::{IntoResponse, Redirect};
use axum::{Extension, Form};
use serde::Deserialize;
use store::{Book, Imported, StoreError};
use tokio::sync::Semaphore;

use super::key::BookKey;
use super::reply::{Reply, checked_id};
use crate::hosting::{Hosting, Origin};
use crate::limits::{Address, Uploads};
use crate::routes::Shared;
use crate::transfer::Contents;

/// About 5,000 games. An upload is held in memory while it is checked.
pub const MAX_IMPORT_BYTES: usize = 64_000_000;

/// Checking many games takes a core, and much memory. Such changes take turns.
static BULK_CHANGES: Semaphore = Semaphore::const_new(1);

#[derive(Deserialize)]
pub struct Renaming {
    name: String,
    to: String,
}

#[derive(Deserialize)]
pub struct Merging {
    pub name: String,
    pub into: String,
}

#[derive(Deserialize)]
pub struct Separating {
    name: String,
}

#[derive(Deserialize)]
pub struct Joining {
    key: String,
    #[serde(default)]
    bring: bool,
}

pub async fn rename(
    Extension(book): Extension<Book>,
    Form(Renaming { name, to }): Form<Renaming>,
) -> Reply<Redirect> {
    let next = match book.rename(&name, &to).await {
        // Then they probably are that player.
        Err(StoreError::NameTaken) => {
            link::with_query("/records/merge", &[("name", &name), ("into", &to)])
        }
        outcome => outcome.map(|()| link::player(&to))?,
    };
    Ok(Redirect::to(&next))
}

pub async fn merge(Extension(book): Extension<Book>, Form(form): Form<Merging>) -> Reply<Redirect> {
    book.merge(&form.name, &form.into).await?;
    Ok(Redirect::to(&link::player(&form.into)))
}

pub async fn separate(
    Extension(book): Extension<Book>,
    Form(form): Form<Separating>,
) -> Reply<Redirect> {
    book.separate(&form.name).await?;
    Ok(Redirect::to(link::FRONT))
}

pub async fn delete(Extension(book): Extension<Book>, Path(id): Path<String>) -> Reply<Redirect> {
    if !book.delete(&checked_id(&id)?).await? {
        return Err(Problem::NoSuchGame.into());
    }
    Ok(Redirect::to("/records?done=delete"))
}

pub async fn import(
    State(shared): State<Shared>,
    Extension(book): Extension<Book>,
    address: Address,
    form: Multipart,
) -> Reply<Redirect> {
    let file = read_file(form, &shared.uploads, address).await?;
    let _turn = BULK_CHANGES.acquire().await;
    let contents = tokio::task::spawn_blocking(move || Contents::read(&file)).await;
    let contents = contents.map_err(|_| Problem::Unavailable)?;
    let Contents { extras, games } = contents.map_err(Problem::BadFile)?;
    let Imported { new, already } = book.import(extras, &games).await?;
    let next = format!("/records?done=import&new={new}&already={already}");
    Ok(Redirect::to(&next))
}

/// It is counted as it comes, so that one address cannot fill the memory with many at once.
async fn read_file(mut form: Multipart, uploads: &Uploads, address: Address) -> Reply<Vec<u8>> {
    let problem = |error: MultipartError| match error.status() {
        StatusCode::PAYLOAD_TOO_LARGE => Problem::FileTooLarge(MAX_IMPORT_BYTES / 1_000_000),
        _ => Problem::BadRequest,
    };
    let field = form.next_field().await.map_err(problem)?;
    let mut field = field.ok_or(Problem::BadRequest)?;
    let mut file = uploads
        .take(address, Uploads::LEAST)
        .ok()
        .map(|()| Vec::new());
    // To the end in any case: a browser that is cut off shows no reason.
    while let Some(chunk) = field.chunk().await.map_err(problem)? {
        if let Some(dropped) = file.take_if(|_| uploads.take(address, chunk.len()).is_err()) {
            uploads.give_back(address, dropped.len());
        }
        if let Some(file) = &mut file {
            file.extend_from_slice(&chunk);
        }
    }
    Ok(file.ok_or(Problem::TooManyUploads)?)
}

pub async fn join(
    State(shared): State<Shared>,
    Extension(own): Extension<Book>,
    address: Address,
    Form(joining): Form<Joining>,
) -> Reply<impl IntoResponse> {
    let (site, key) = joining.checked(&shared)?;
    if joining.bring {
        let bytes = own.size().await?;
        let taken = shared.uploads.take(address, bytes);
        taken.map_err(|_| Problem::TooManyUploads)?;
        let _turn = BULK_CHANGES.acquire().await;
        // Copied, not moved: other devices may still be using the old book.
        key.book(&shared.store).copy_from(&own).await?;
    }
    let cookie = [(SET_COOKIE, key.cookie(site))];
    Ok((cookie, Redirect::to("/records?done=join")))
}

impl Joining {
    pub fn checked<'a>(&self, shared: &'a Shared) -> Reply<(&'a Origin, BookKey)> {
        match (&shared.hosting, self.key.parse()) {
            (Hosting::Public(site), Ok(key)) => Ok((site, key)),
            _ => Err(Problem::BadLink.into()),
        }
    }
}
