//! The book's forms. Each makes one change, and sends the browser on to a page that shows it.

use app::records::{Problem, link};
use axum::extract::Path;
use axum::response::Redirect;
use axum::{Extension, Form};
use serde::Deserialize;
use store::{Book, StoreError};

use super::reply::{Reply, checked_id};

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
    let id = checked_id(&id)?;
    if !book.delete(&id).await? {
        return Err(Problem::NoSuchGame.into());
    }
    Ok(Redirect::to(&format!("/records?done=delete&id={id}")))
}

pub async fn restore(Extension(book): Extension<Book>, Path(id): Path<String>) -> Reply<Redirect> {
    let id = checked_id(&id)?;
    if !book.bring_back(&id).await? {
        return Err(Problem::NoSuchGame.into());
    }
    Ok(Redirect::to(&link::game(&id)))
}
