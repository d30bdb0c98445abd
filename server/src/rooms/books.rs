//! Which book a device's games in a room go into.

use std::convert::Infallible;

use axum::extract::{FromRef, FromRequestParts};
use axum::http::HeaderMap;
use axum::http::header::ORIGIN;
use axum::http::request::Parts;
use axum::response::{IntoResponse, Response};
use room::Code;
use store::{Book, Store};
use tokio::time::timeout;

use super::{Command, Rooms};
use crate::access::cookies::{self, KeyCookie};
use crate::access::household::KEY_TIMEOUT;
use crate::access::{Auth, BookKey};
use crate::deployment::Deployment;

/// The cookie holds `CODE.SECRET`. It lets a public site's other pages find this device in its
/// room.
const VISIT_COOKIE: &str = "visit";

/// The book of a device that is entering a room.
pub struct DeviceBook {
    /// The book's id or, while the database is away, its key's hash.
    pub book: Option<String>,
    pub visit: Option<String>,
    pub new_key: NewKey,
}

/// The key for a public site's browser that has no book, since a game in a room is a change like
/// any other.
#[derive(Clone, Copy, Default)]
pub struct NewKey(Option<(KeyCookie, BookKey)>);

impl NewKey {
    pub fn add_to(self, reply: impl IntoResponse) -> Response {
        let mut response = reply.into_response();
        if let Some((cookie, key)) = self.0 {
            cookie.set(&mut response, key);
        }
        response
    }
}

impl<S: Sync> FromRequestParts<S> for DeviceBook
where
    Auth: FromRef<S>,
    Deployment: FromRef<S>,
    Store: FromRef<S>,
{
    type Rejection = Infallible;

    async fn from_request_parts(request: &mut Parts, state: &S) -> Result<Self, Infallible> {
        let cookie = Auth::from_ref(state).key_cookie(request);
        let (store, deployment) = (Store::from_ref(state), Deployment::from_ref(state));
        Ok(Self::find(&store, &deployment, cookie, request).await)
    }
}

impl DeviceBook {
    /// Walking about a village stores nothing, so it begins no book.
    pub fn into_existing(self) -> Option<String> {
        self.book.filter(|_| self.new_key.0.is_none())
    }

    async fn find(
        store: &Store,
        deployment: &Deployment,
        cookie: KeyCookie,
        request: &Parts,
    ) -> Self {
        let mut device_book = Self {
            book: None,
            visit: cookies::read(&request.headers, VISIT_COOKIE).filter(|visit| visit.len() < 64),
            new_key: NewKey(None),
        };
        // Only the household opens rooms here, so its book has every game, a guest's too.
        if !deployment.is_public() {
            device_book.book = Some(store.household().id().to_owned());
            return device_book;
        }
        if let Some(hash) = cookie.read(&request.headers).map(BookKey::hash) {
            device_book.book = match timeout(KEY_TIMEOUT, store.book_opened_by(&hash)).await {
                Ok(Ok(book)) => book.map(|book| book.id().to_owned()),
                _ => Some(hash),
            };
        }
        // A program that is not a browser would not keep the key, and nobody could open the book.
        if device_book.book.is_none()
            && request.headers.contains_key(ORIGIN)
            && let Ok(key) = BookKey::random()
        {
            device_book.book = Some(key.hash());
            device_book.new_key = NewKey(Some((cookie, key)));
        }
        device_book
    }
}

/// Sets the visit cookie on a room's page.
pub fn begin_visit(response: &mut Response, code: Code) {
    if let Ok(secret) = BookKey::random() {
        let visit = format!("{code}.{}", secret.hash());
        cookies::set(response, &cookies::temporary(VISIT_COOKIE, visit));
    }
}

impl Rooms {
    /// The device that sent these headers has joined `book`, and may be in a room.
    pub fn change_book(&self, headers: &HeaderMap, book: &Book) {
        let visit = cookies::read(headers, VISIT_COOKIE).unwrap_or_default();
        let code = visit
            .split_once('.')
            .and_then(|(code, _)| code.parse().ok());
        if let Some(room) = code.and_then(|code| self.handle(code).ok()) {
            let book = book.id().to_owned();
            let _ = room.commands.send(Command::ChangeBook { visit, book });
        }
    }
}
