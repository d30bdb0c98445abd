//! What the book's handlers answer with. They say which page to show, and it is drawn here.

use app::records::{BookError, BookErrorPage, Faces, GuestPage};
use app::routes::Content;
use axum::body::Body;
use axum::extract::Request;
use axum::http::header::{CACHE_CONTROL, CONTENT_TYPE};
use axum::http::request::Parts;
use axum::http::{HeaderValue, StatusCode};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};
use judge::people::Person;
use leptos::prelude::*;
use store::{Cause, StoreError};

use crate::limits::UploadQuota;
use crate::{blocking, site};

pub type BookResult<T = Page> = Result<T, BookHttpError>;

#[derive(Clone)]
pub struct Page {
    pub content: Content,
    /// A replay can take a second, so such a page is drawn away from the rooms' threads.
    pub replays_a_game: bool,
}

/// A [`BookError`] as a response: its status, and the page that explains it.
pub struct BookHttpError(pub BookError);

impl Page {
    pub fn of<V: IntoAny>(draw: impl FnOnce() -> V + Clone + Send + Sync + 'static) -> Self {
        Self {
            content: Content::new(app::records::FILES, move || draw.clone()()),
            replays_a_game: false,
        }
    }

    /// A page that shows the faces of the book's people.
    pub fn among<V: IntoAny>(
        people: Vec<Person>,
        draw: impl FnOnce() -> V + Clone + Send + Sync + 'static,
    ) -> Self {
        Self::of(|| {
            Faces::provide(people);
            draw()
        })
    }

    async fn render(self, request: Parts) -> Response {
        let request = Request::from_parts(request, Body::empty());
        site::render(request, self.content).await
    }
}

impl IntoResponse for Page {
    fn into_response(self) -> Response {
        axum::Extension(self).into_response()
    }
}

impl IntoResponse for BookHttpError {
    fn into_response(self) -> Response {
        let problem = self.0;
        let status = match problem {
            BookError::NoSuchGame | BookError::NoSuchPlayer => StatusCode::NOT_FOUND,
            BookError::BadLink | BookError::BadRequest => StatusCode::BAD_REQUEST,
            BookError::BadName
            | BookError::BadFile(_)
            | BookError::NewerFile(_)
            | BookError::Conflict(_) => StatusCode::UNPROCESSABLE_ENTITY,
            BookError::OtherSite | BookError::OldLink => StatusCode::FORBIDDEN,
            BookError::FileTooLarge(_) | BookError::TooManyNames(_) => {
                StatusCode::PAYLOAD_TOO_LARGE
            }
            BookError::TooManyUploads => StatusCode::TOO_MANY_REQUESTS,
            BookError::BookFull(_) | BookError::SiteFull => StatusCode::INSUFFICIENT_STORAGE,
            BookError::Unavailable(_) | BookError::NeedsRepair(_) => {
                StatusCode::SERVICE_UNAVAILABLE
            }
        };
        (status, Page::of(|| view! { <BookErrorPage problem /> })).into_response()
    }
}

impl From<BookError> for BookHttpError {
    fn from(error: BookError) -> Self {
        Self(error)
    }
}

impl From<std::io::Error> for BookHttpError {
    fn from(error: std::io::Error) -> Self {
        StoreError::from(error).into()
    }
}

impl From<StoreError> for BookHttpError {
    fn from(error: StoreError) -> Self {
        Self(match error {
            StoreError::NoSuchPlayer => BookError::NoSuchPlayer,
            StoreError::BadName => BookError::BadName,
            StoreError::IdTaken(id) => BookError::Conflict(id),
            StoreError::BookFull(limit) => BookError::BookFull(limit),
            StoreError::SiteFull => BookError::SiteFull,
            error => {
                tracing::error!(%error, "the record book failed");
                BookError::Unavailable(error.cause().unwrap_or(Cause::Other))
            }
        })
    }
}

/// What a guest gets in place of the book.
pub fn guest_page(has_old_link: bool) -> Response {
    let page = Page::of(move || view! { <GuestPage has_old_link /> });
    (StatusCode::FORBIDDEN, page).into_response()
}

/// Middleware that counts each change as an upload, since any can add rows.
pub async fn count_as_upload(quota: UploadQuota, request: Request, next: Next) -> Response {
    if !request.method().is_safe() && quota.take(UploadQuota::MIN_BYTES).is_err() {
        return BookHttpError(BookError::TooManyUploads).into_response();
    }
    next.run(request).await
}

/// Middleware that draws the [`Page`] that a handler has chosen.
pub async fn draw_page(request: Request, next: Next) -> Response {
    let (parts, body) = request.into_parts();
    let mut response = next.run(Request::from_parts(parts.clone(), body)).await;
    // What axum says of a query or a form that does not parse is not for players.
    let media_type = response.headers().get(CONTENT_TYPE);
    if media_type.is_some_and(|name| name.as_bytes().starts_with(b"text/plain")) {
        response = BookHttpError(BookError::BadRequest).into_response();
    }
    draw(response, parts).await
}

/// Turns a [`Page`] into a document. No cache may keep any reply of the book's.
pub async fn draw(mut response: Response, request: Parts) -> Response {
    if let Some(page) = response.extensions_mut().remove::<Page>() {
        let status = response.status();
        response = if page.replays_a_game {
            let runtime = tokio::runtime::Handle::current();
            blocking::run(move || runtime.block_on(page.render(request))).await
        } else {
            page.render(request).await
        };
        *response.status_mut() = status;
    }
    let never = HeaderValue::from_static("no-store");
    response.headers_mut().insert(CACHE_CONTROL, never);
    response
}

/// A record's id from an address. PostgreSQL would fail on some of what else could stand there.
pub fn checked_id(id: &str) -> BookResult<String> {
    let is_id = id.len() == 32 && id.bytes().all(|digit| digit.is_ascii_hexdigit());
    Ok(is_id
        .then(|| id.to_ascii_lowercase())
        .ok_or(BookError::NoSuchGame)?)
}
