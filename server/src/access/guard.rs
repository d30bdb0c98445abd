//! The check that every request passes, and the only place where a handler gets a book.

use std::collections::HashMap;
use std::sync::Arc;

use app::api::{ApiError, Fault, NewBook};
use app::records::Problem;
use axum::extract::{MatchedPath, Request, State};
use axum::http::header::CONTENT_TYPE;
use axum::http::request::Parts;
use axum::http::{Method, StatusCode};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};
use room::Reason;
use store::StoreError;

use super::cookies::KeyCookie;
use super::{Access, BookKey, household};
use crate::hosting::Hosting;
use crate::routes::Shared;
use crate::{api, book, rooms};

/// Given to a public site's handlers when the browser's key has been withdrawn.
#[derive(Clone, Copy)]
pub struct ShutOut;

enum Denial {
    Guest,
    OtherSite,
    Database(StoreError),
}

pub async fn guard(
    State((shared, routes)): State<(Shared, Arc<HashMap<&'static str, Access>>)>,
    request: Request,
    next: Next,
) -> Response {
    let (mut parts, body) = request.into_parts();
    // What no route matches is a file or a page that is the same for everyone.
    let access = match parts.extensions.get::<MatchedPath>() {
        Some(path) => routes.get(path.as_str()).copied().unwrap_or_default(),
        None => Access::Anyone,
    };
    let new_key = match admit(&shared, access, &mut parts).await {
        Ok(new_key) => new_key,
        Err(denial) => {
            api::discard(body).await;
            return refuse(denial, parts).await;
        }
    };
    let cookie = KeyCookie::of(&shared, &parts);
    let (brought, method) = (cookie.read(&parts.headers), parts.method.clone());

    let mut response = next.run(Request::from_parts(parts, body)).await;
    let has_changed = access == Access::ChangesBook
        && method == Method::POST
        && response.status() < StatusCode::BAD_REQUEST;
    // A page may be asked for without the cookie, so it renews a key but never makes one.
    let renewed = brought.filter(|_| method == Method::GET && is_page(&response));
    if let Some(key) = new_key.filter(|_| has_changed).or(renewed)
        && !cookie.is_set_by(&response)
    {
        cookie.set(&mut response, key);
    }
    response
}

/// Gives back the key that it has made, for a public site's browser that has no book.
async fn admit(
    shared: &Shared,
    access: Access,
    request: &mut Parts,
) -> Result<Option<BookKey>, Denial> {
    if !request.method.is_safe() && !shared.hosting.trusts(request) {
        return Err(Denial::OtherSite);
    }
    let needs_book = matches!(access, Access::ReadsBook | Access::ChangesBook);
    match shared.hosting {
        _ if access == Access::Anyone => Ok(None),
        Hosting::Household(_) if !household::is_member(shared, request).await => Err(Denial::Guest),
        _ if !needs_book => Ok(None),
        Hosting::Household(_) => {
            request.extensions.insert(shared.store.household());
            Ok(None)
        }
        Hosting::Public(_) => open_private_book(shared, request)
            .await
            .map_err(Denial::Database),
    }
}

async fn open_private_book(
    shared: &Shared,
    request: &mut Parts,
) -> Result<Option<BookKey>, StoreError> {
    if let Some(key) = KeyCookie::of(shared, request).read(&request.headers) {
        if let Some(book) = shared.store.book_opened_by(&key.hash()).await? {
            request.extensions.insert(book);
            request.extensions.insert(key);
            return Ok(None);
        }
        request.extensions.insert(ShutOut);
    }
    let key = BookKey::random()?;
    request.extensions.insert(shared.store.book(&key.hash()));
    request.extensions.insert(NewBook);
    Ok(Some(key))
}

fn is_page(response: &Response) -> bool {
    let media_type = response.headers().get(CONTENT_TYPE);
    media_type.is_some_and(|name| name.as_bytes().starts_with(b"text/html"))
}

/// In the form that the route's own refusals have.
async fn refuse(denial: Denial, request: Parts) -> Response {
    let path = request.uri.path();
    if path.starts_with("/api/rooms") {
        rooms::refusal(match denial {
            Denial::Guest => Reason::Guest,
            Denial::OtherSite => Reason::OtherSite,
            Denial::Database(_) => Reason::Unavailable,
        })
    } else if path.starts_with("/api/") && request.method == Method::POST {
        api::refusal(match denial {
            Denial::Guest => ApiError::new(
                Fault::Guest,
                "this device has not joined the household: follow the link that `tablegame link` \
                 prints, or send its key as a bearer token",
            ),
            Denial::OtherSite => ApiError::new(
                Fault::Forbidden,
                "the request comes from another site. If that address is this server's own, start \
                 it with --home-url or --public-url",
            ),
            Denial::Database(error) => error.into(),
        })
    } else {
        let reply = match denial {
            Denial::Guest => book::guest_page(false),
            Denial::OtherSite => book::Refusal(Problem::OtherSite).into_response(),
            Denial::Database(error) => book::Refusal::from(error).into_response(),
        };
        book::draw(reply, request).await
    }
}
