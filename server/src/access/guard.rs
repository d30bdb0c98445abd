//! The check that every request passes, and the only place where a handler gets a book.

use std::collections::HashMap;
use std::sync::Arc;

use app::api::{ApiError, ErrorKind, NewBook};
use app::records::BookError;
use axum::extract::{MatchedPath, Request, State};
use axum::http::header::WWW_AUTHENTICATE;
use axum::http::request::Parts;
use axum::http::{Method, StatusCode};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};
use room::Reason;
use store::StoreError;
use tokio::time::timeout;

use super::cookies::{self, KeyCookie};
use super::household::{KEY_TIMEOUT, Welcomed};
use super::{Access, BookKey, door, household};
use crate::deployment::Deployment;
use crate::routes::AppState;
use crate::{api, book, rooms};

/// Opening the menu or the book, or finishing a game, renews the key's cookie.
const RENEWING: [&str; 3] = [app::door::protocol::DOOR, "/records", "/api/record_game"];

/// Given to a public site's handlers when the browser's key has been withdrawn.
#[derive(Clone, Copy)]
pub struct ShutOut;

enum Denial {
    Guest,
    OtherSite,
    Database(StoreError),
}

pub async fn guard(
    State((state, routes)): State<(AppState, Arc<HashMap<&'static str, Access>>)>,
    request: Request,
    next: Next,
) -> Response {
    let (mut parts, body) = request.into_parts();
    // What no route matches is a file or a page that is the same for everyone.
    let Some(path) = parts.extensions.get::<MatchedPath>() else {
        return next.run(Request::from_parts(parts, body)).await;
    };
    let access = routes.get(path.as_str()).copied().unwrap_or_default();
    let welcomed = door::key_of_welcomed_guest(&state, &parts).await;
    if let Some(key) = welcomed {
        parts.extensions.insert(Welcomed(key));
    }
    let new_key = match admit(&state, access, &mut parts).await {
        Ok(new_key) => new_key,
        Err(denial) => {
            api::discard(body).await;
            let challenge =
                matches!(denial, Denial::Guest).then_some([(WWW_AUTHENTICATE, "Bearer")]);
            return (challenge, refuse(denial, parts).await).into_response();
        }
    };
    let cookie = KeyCookie::of(&state, &parts);
    let is_change = access == Access::ChangesBook && parts.method == Method::POST;
    let to_renew = cookie
        .read(&parts.headers)
        .filter(|_| RENEWING.contains(&parts.uri.path()));

    let is_shut_out = parts.extensions.get::<ShutOut>().is_some();

    let mut response = next.run(Request::from_parts(parts, body)).await;
    if response.status() >= StatusCode::BAD_REQUEST || cookie.is_set_by(&response) {
        return response;
    }
    // Only a change makes a key: anything else may have been asked for without the cookie.
    if let Some(key) = new_key.filter(|_| is_change).or(welcomed) {
        cookie.set(&mut response, key);
        if is_shut_out {
            cookies::note_shut_out(&mut response);
        }
    } else if let Some(key) = to_renew
        && is_still_good(&state, key).await
    {
        cookie.set(&mut response, key);
    }
    response
}

/// Whether a public site's browser has a withdrawn key, or lately had one.
pub async fn is_shut_out(state: &AppState, request: &Parts) -> bool {
    let Some(hash) = KeyCookie::of(state, request)
        .read(&request.headers)
        .map(BookKey::hash)
    else {
        return false;
    };
    let book = timeout(KEY_TIMEOUT, state.store.book_that_key_fits(&hash));
    cookies::was_shut_out(&request.headers) || matches!(book.await, Ok(Ok(None)))
}

/// Asked last, so that a slow reply cannot put an old key in place of a new link's.
async fn is_still_good(state: &AppState, key: BookKey) -> bool {
    let hash = key.hash();
    let book = timeout(KEY_TIMEOUT, state.store.book_that_key_fits(&hash)).await;
    matches!(book, Ok(Ok(Some(book))) if state.deployment.is_public() || book.is_household())
}

/// Gives back the key that it has made, for a public site's browser that has no book.
async fn admit(
    state: &AppState,
    access: Access,
    request: &mut Parts,
) -> Result<Option<BookKey>, Denial> {
    if !request.method.is_safe() && !state.deployment.trusts(request) {
        return Err(Denial::OtherSite);
    }
    let is_admitted = match (access, &state.deployment) {
        (Access::Anyone, _) | (_, Deployment::Public(_)) => true,
        (Access::HouseholdInAnOutageToo, _) => {
            household::is_or_lately_was_member(state, request).await
        }
        _ => household::is_member(state, request)
            .await
            .map_err(Denial::Database)?,
    };
    if !is_admitted {
        return Err(Denial::Guest);
    }
    if !matches!(access, Access::ReadsBook | Access::ChangesBook) {
        return Ok(None);
    }
    if state.deployment.is_public() {
        return open_private_book(state, request)
            .await
            .map_err(Denial::Database);
    }
    request.extensions.insert(state.store.household());
    Ok(None)
}

async fn open_private_book(
    state: &AppState,
    request: &mut Parts,
) -> Result<Option<BookKey>, StoreError> {
    if cookies::was_shut_out(&request.headers) {
        request.extensions.insert(ShutOut);
    }
    if let Some(key) = KeyCookie::of(state, request).read(&request.headers) {
        if let Some(book) = state.store.book_opened_by(&key.hash()).await? {
            request.extensions.insert(book);
            request.extensions.insert(key);
            return Ok(None);
        }
        request.extensions.insert(ShutOut);
    }
    let key = BookKey::random()?;
    request.extensions.insert(state.store.book(&key.hash()));
    request.extensions.insert(NewBook);
    Ok(Some(key))
}

/// In the form that the route's own refusals have.
async fn refuse(denial: Denial, request: Parts) -> Response {
    let path = request.uri.path();
    if path.starts_with("/api/rooms") {
        rooms::error_response(match denial {
            Denial::Guest => Reason::Guest,
            Denial::OtherSite => Reason::OtherSite,
            Denial::Database(_) => Reason::Unavailable,
        })
    } else if path.starts_with("/api/") && request.method == Method::POST {
        api::error_response(match denial {
            Denial::Guest => ApiError::new(
                ErrorKind::Guest,
                "this device has not joined the household: follow the link that `tablegame link` \
                 prints, or send its key as a bearer token",
            ),
            Denial::OtherSite => ApiError::new(
                ErrorKind::Forbidden,
                "the request comes from another site. If that address is this server's own, start \
                 it with --home-url or --public-url",
            ),
            Denial::Database(error) => error.into(),
        })
    } else {
        let reply = match denial {
            Denial::Guest => book::guest_page(false),
            Denial::OtherSite => book::BookHttpError(BookError::OtherSite).into_response(),
            Denial::Database(error) => book::BookHttpError::from(error).into_response(),
        };
        book::draw(reply, request).await
    }
}
