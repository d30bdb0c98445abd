//! The check that every request passes, and the only place where a handler gets a book.

use axum::extract::{MatchedPath, Request};
use axum::http::request::Parts;
use axum::http::{Method, StatusCode};
use axum::middleware::Next;
use axum::response::Response;
use kit::api::NewBook;
use store::StoreError;
use tokio::time::timeout;

use super::auth::Welcomed;
use super::household::KEY_TIMEOUT;
use super::{Access, AccessByPath, Auth, BookKey, cookies};
use crate::deployment::{Deployment, FarGuest};

/// Opening the menu or the book, or finishing a game, renews the key's cookie.
const RENEWING: [&str; 3] = [app::door::protocol::DOOR, "/records", "/api/record_game"];

/// Given to a public site's handlers when the browser's key has been withdrawn.
#[derive(Clone, Copy)]
pub struct ShutOut;

/// Why a request is not let through.
pub enum Denial {
    Guest,
    OtherSite,
    Database(StoreError),
}

/// Runs the request if its sender may use the route. If not, gives it back unread, with the reason.
pub async fn guard(
    auth: &Auth,
    routes: &AccessByPath,
    request: Request,
    next: Next,
) -> Result<Response, Box<(Denial, Request)>> {
    let (mut parts, body) = request.into_parts();
    // What no route matches is a file or a page that is the same for everyone.
    let Some(path) = parts.extensions.get::<MatchedPath>() else {
        return Ok(next.run(Request::from_parts(parts, body)).await);
    };
    let access = routes.get(path.as_str()).copied().unwrap_or_default();
    let welcomed = auth.key_of_welcomed_guest(&parts).await;
    if let Some(key) = welcomed {
        parts.extensions.insert(Welcomed(key));
    }
    let new_key = match admit(auth, access, &mut parts).await {
        Ok(new_key) => new_key,
        Err(denial) => return Err(Box::new((denial, Request::from_parts(parts, body)))),
    };
    let cookie = auth.key_cookie(&parts);
    let is_change = access == Access::ChangesBook && parts.method == Method::POST;
    let to_renew = cookie
        .read(&parts.headers)
        .filter(|_| RENEWING.contains(&parts.uri.path()));

    let is_shut_out = parts.extensions.get::<ShutOut>().is_some();

    let mut response = next.run(Request::from_parts(parts, body)).await;
    if response.status() >= StatusCode::BAD_REQUEST || cookie.is_set_by(&response) {
        return Ok(response);
    }
    // Only a change makes a key: anything else may have been asked for without the cookie.
    if let Some(key) = new_key.filter(|_| is_change).or(welcomed) {
        cookie.set(&mut response, key);
        if is_shut_out {
            cookies::note_shut_out(&mut response);
        }
    } else if let Some(key) = to_renew
        && is_still_good(auth, key).await
    {
        cookie.set(&mut response, key);
    }
    Ok(response)
}

/// Whether a key still opens a book here. This is asked after the handler has run, so that a slow
/// reply cannot put an old key in place of a new link's.
async fn is_still_good(auth: &Auth, key: BookKey) -> bool {
    let hash = key.hash();
    let book = timeout(KEY_TIMEOUT, auth.store.book_that_key_fits(&hash)).await;
    matches!(book, Ok(Ok(Some(book))) if auth.deployment.is_public() || book.is_household())
}

/// Checks the sender's access, and puts their book in the request if the route gets one. Returns
/// the new key, if one was made for a public site's browser that has no book.
async fn admit(
    auth: &Auth,
    access: Access,
    request: &mut Parts,
) -> Result<Option<BookKey>, Denial> {
    if !request.method.is_safe() && !auth.deployment.trusts(request) {
        return Err(Denial::OtherSite);
    }
    let is_admitted = match (access, &auth.deployment) {
        (Access::Anyone, _) => true,
        _ if FarGuest::of(request).is_some() => false,
        (_, Deployment::Public(_)) => true,
        (Access::HouseholdInAnOutageToo, _) => auth.is_or_lately_was_member(request).await,
        _ => auth.is_member(request).await.map_err(Denial::Database)?,
    };
    if !is_admitted {
        return Err(Denial::Guest);
    }
    if !matches!(access, Access::ReadsBook | Access::ChangesBook) {
        return Ok(None);
    }
    if auth.deployment.is_public() {
        return open_private_book(auth, request)
            .await
            .map_err(Denial::Database);
    }
    request.extensions.insert(auth.store.household());
    Ok(None)
}

async fn open_private_book(
    auth: &Auth,
    request: &mut Parts,
) -> Result<Option<BookKey>, StoreError> {
    if cookies::was_shut_out(&request.headers) {
        request.extensions.insert(ShutOut);
    }
    if let Some(key) = auth.key_in(request) {
        if let Some(book) = auth.store.book_opened_by(&key.hash()).await? {
            request.extensions.insert(book);
            request.extensions.insert(key);
            return Ok(None);
        }
        request.extensions.insert(ShutOut);
    }
    let key = BookKey::random()?;
    request.extensions.insert(auth.store.book(&key.hash()));
    request.extensions.insert(NewBook);
    Ok(Some(key))
}
