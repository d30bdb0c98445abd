//! The book's forms. Each makes one change, and sends the browser on to a page that shows it.

use app::records::{Problem, link};
use axum::extract::{Path, State};
use axum::http::header::SET_COOKIE;
use axum::response::{IntoResponse, Redirect};
use axum::{Extension, Form};
use serde::Deserialize;
use store::{Book, StoreError};
use tokio::sync::Semaphore;

use super::key::BookKey;
use super::reply::{Reply, checked_id};
use crate::hosting::{Hosting, Origin};
use crate::limits::Share;
use crate::routes::Shared;

/// Checking many games takes a core, and much memory. Such changes take turns.
pub(super) static BULK_CHANGES: Semaphore = Semaphore::const_new(1);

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

pub async fn join(
    State(shared): State<Shared>,
    Extension(own): Extension<Book>,
    share: Share,
    Form(joining): Form<Joining>,
) -> Reply<impl IntoResponse> {
    let (site, key) = joining.checked(&shared)?;
    if joining.bring {
        let taken = share.take(own.size().await?);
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
