//! The book's forms. Each makes one change, and sends the browser on to a page that shows it.

use app::records::{BookError, link};
use axum::extract::{Path, State};
use axum::response::Redirect;
use axum::{Extension, Form};
use serde::Deserialize;
use store::{Book, Store, StoreError};

use super::BULK_CHANGES;
use super::reply::{BookResult, checked_id};
use crate::deployment::Deployment;
use crate::{blocking, recovery};

#[derive(Deserialize)]
pub struct RenameForm {
    name: String,
    to: String,
}

#[derive(Deserialize)]
pub struct MergeForm {
    pub name: String,
    pub into: String,
}

#[derive(Deserialize)]
pub struct SeparateForm {
    name: String,
}

pub async fn rename(
    Extension(book): Extension<Book>,
    Form(RenameForm { name, to }): Form<RenameForm>,
) -> BookResult<Redirect> {
    let next = match book.rename(&name, &to).await {
        // Then they probably are that player.
        Err(StoreError::NameTaken) => {
            link::with_query("/records/merge", &[("name", &name), ("into", &to)])
        }
        outcome => outcome.map(|()| link::player(&to))?,
    };
    Ok(Redirect::to(&next))
}

pub async fn merge(
    Extension(book): Extension<Book>,
    Form(form): Form<MergeForm>,
) -> BookResult<Redirect> {
    book.merge(&form.name, &form.into).await?;
    Ok(Redirect::to(&link::player(&form.into)))
}

pub async fn separate(
    Extension(book): Extension<Book>,
    Form(form): Form<SeparateForm>,
) -> BookResult<Redirect> {
    book.separate(&form.name).await?;
    Ok(Redirect::to(&link::player(&form.name)))
}

pub async fn delete(
    Extension(book): Extension<Book>,
    Path(id): Path<String>,
) -> BookResult<Redirect> {
    let id = checked_id(&id)?;
    if !book.delete(&id).await? {
        return Err(BookError::NoSuchGame.into());
    }
    Ok(Redirect::to(&format!("/records?done=delete&id={id}")))
}

pub async fn restore(
    Extension(book): Extension<Book>,
    Path(id): Path<String>,
) -> BookResult<Redirect> {
    let id = checked_id(&id)?;
    if !book.bring_back(&id).await? {
        return Err(BookError::NoSuchGame.into());
    }
    Ok(Redirect::to(&link::game(&id)))
}

/// Imports the copies of a lost database. Only a household may, since it brings back every book of
/// the database.
pub async fn recover(
    State(store): State<Store>,
    State(deployment): State<Deployment>,
) -> BookResult<Redirect> {
    if deployment.is_public() {
        return Err(BookError::BadRequest.into());
    }
    let _permit = BULK_CHANGES.acquire().await;
    let runtime = tokio::runtime::Handle::current();
    // It reads whole files, and goes on even if the tab is closed.
    let import = move || runtime.block_on(recovery::import_waiting_copies(&store));
    blocking::run(import).await?;
    Ok(Redirect::to("/records?done=recover"))
}
