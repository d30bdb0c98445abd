//! Who can open a book: its link, a new link, joining it, and erasing it.

use app::records::{BookError, ErasePage, JoinPage, NewLinkPage, SharePage, link};
use axum::extract::{Query, State};
use axum::http::HeaderMap;
use axum::http::request::Parts;
use axum::response::{IntoResponse, Redirect, Response};
use axum::{Extension, Form};
use leptos::prelude::*;
use serde::Deserialize;
use store::{Belongings, Book, Store};

use super::reply::{BookResult, Page};
use super::{BULK_CHANGES, import, pages};
use crate::access::cookies::{self, KeyCookie};
use crate::access::{Auth, BookKey, household};
use crate::deployment::Deployment;
use crate::limits::UploadQuota;
use crate::rooms::Rooms;
use crate::urls::Urls;

/// Enough names to tell whose book it is.
const NAMES_SHOWN: u32 = 6;

#[derive(Deserialize)]
pub struct ShareQuery {
    /// Present just after the link was replaced.
    new: Option<String>,
}

#[derive(Deserialize)]
pub struct NewLinkForm {
    key: String,
}

#[derive(Deserialize)]
pub struct EraseForm {
    sure: bool,
}

#[derive(Deserialize)]
pub struct JoinForm {
    key: String,
    /// Whether to bring the browser's own games along.
    #[serde(default)]
    bring: bool,
    #[serde(default)]
    bring_decks: bool,
}

pub async fn share(
    State(auth): State<Auth>,
    State(deployment): State<Deployment>,
    State(urls): State<Urls>,
    Query(query): Query<ShareQuery>,
    request: Parts,
) -> BookResult {
    let link = if let Deployment::Public(site) = &deployment {
        let key = request.extensions.get::<BookKey>();
        key.map(|key| format!("{site}/records/join?key={key}"))
    } else {
        let key = auth.household_key.read_or_make().await?;
        Some(household::link(&urls.to_pass_on(&request), Some(key)))
    };
    let is_new = query.new.is_some();
    Ok(Page::of(move || view! { <SharePage link is_new /> }))
}

/// Gives a browser a book to share. There is nothing to do here: any change gives a public site's
/// browser its key.
pub async fn start_book() -> Redirect {
    Redirect::to(link::SHARE)
}

pub async fn ask_new_link() -> BookResult {
    let key = BookKey::random()?.to_string();
    Ok(Page::of(|| view! { <NewLinkPage key /> }))
}

/// Replaces the book's link. The old one works until the browser has come back with the new key.
pub async fn new_link(
    Extension(book): Extension<Book>,
    cookie: KeyCookie,
    Form(form): Form<NewLinkForm>,
) -> BookResult<Response> {
    let key: BookKey = form.key.parse().map_err(|_| BookError::BadRequest)?;
    if !book.offer_key(&key.hash(), &key.to_string()).await? {
        return Err(BookError::OldLink.into());
    }
    let mut response = Redirect::to(&format!("{}?new", link::SHARE)).into_response();
    cookie.set(&mut response, key);
    Ok(response)
}

pub async fn ask_erase() -> Page {
    Page::of(ErasePage)
}

pub async fn erase(
    State(store): State<Store>,
    State(deployment): State<Deployment>,
    Extension(book): Extension<Book>,
    cookie: KeyCookie,
    Form(form): Form<EraseForm>,
) -> BookResult<Response> {
    if !form.sure {
        return Err(BookError::BadRequest.into());
    }
    // In a task of its own, so that a closed tab does not leave some copies erased and some not.
    let erased = tokio::spawn(async move { store.erase(&book).await }).await;
    erased.map_err(|_| BookError::Unavailable(store::Cause::Other))??;
    let mut response = Redirect::to("/records?done=erase").into_response();
    if deployment.is_public() {
        cookie.remove(&mut response);
    }
    Ok(response)
}

/// Asks whether to join a book. Were a link enough, another site could have people's games put in
/// its own book.
pub async fn ask_join(
    State(store): State<Store>,
    State(deployment): State<Deployment>,
    Extension(own): Extension<Book>,
    Query(form): Query<JoinForm>,
) -> BookResult {
    let (key, book) = form.checked(&store, &deployment).await?;
    let players = pages::player_names(&book, NAMES_SHOWN).await?;
    let is_unused = pages::is_empty(&own).await? && own.people().await?.is_empty();
    let has_own_games = own != book && !is_unused;
    let has_own_decks = own != book && own.has_decks().await?;
    let key = key.to_string();
    Ok(Page::of(
        move || view! { <JoinPage key players has_own_games has_own_decks /> },
    ))
}

pub async fn join(
    State(store): State<Store>,
    State(deployment): State<Deployment>,
    State(rooms): State<Rooms>,
    Extension(own): Extension<Book>,
    (quota, cookie, headers): (UploadQuota, KeyCookie, HeaderMap),
    Form(form): Form<JoinForm>,
) -> BookResult<Response> {
    let (key, book) = form.checked(&store, &deployment).await?;
    let (games, decks) = (form.bring, form.bring_decks);
    let mut conflicts = String::new();
    if (games || decks) && own != book {
        let taken = quota.take(own.size().await?);
        taken.map_err(|_| BookError::TooManyUploads)?;
        let _permit = BULK_CHANGES.acquire().await;
        // Copied, not moved: other devices may still be using the old book.
        let imported = book.copy_from(&own, Belongings { games, decks }).await?;
        conflicts = import::list_conflicts(&imported.conflicts);
    }
    rooms.change_book(&headers, &book);
    let next = link::with_query(link::FRONT, &[("done", "join"), ("conflicts", &conflicts)]);
    let mut response = Redirect::to(&next).into_response();
    cookies::forget_shut_out(&mut response);
    cookie.set(&mut response, key);
    Ok(response)
}

impl JoinForm {
    async fn checked(&self, store: &Store, deployment: &Deployment) -> BookResult<(BookKey, Book)> {
        let key = self.key.parse().ok().filter(|_| deployment.is_public());
        let key: BookKey = key.ok_or(BookError::BadLink)?;
        let book = store.book_opened_by(&key.hash()).await?;
        Ok((key, book.ok_or(BookError::OldLink)?))
    }
}
