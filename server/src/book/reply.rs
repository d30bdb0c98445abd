//! What the book's handlers answer with. They say which page to show, and it is drawn here.

use std::sync::Arc;

use app::records::{Problem, ProblemPage};
use axum::body::Body;
use axum::extract::{Request, State};
use axum::http::header::{CACHE_CONTROL, CONTENT_TYPE};
use axum::http::request::Parts;
use axum::http::{HeaderValue, StatusCode};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};
use leptos::prelude::*;
use store::StoreError;

use crate::limits::Share;
use crate::routes::Shared;
use crate::site;

pub type Reply<T = Page> = Result<T, Refusal>;

#[derive(Clone)]
pub struct Page {
    draw: Arc<dyn Fn() -> AnyView + Send + Sync>,
    pub bundle: &'static str,
}

pub struct Refusal(pub Problem);

impl Page {
    pub fn of<V: IntoAny>(draw: impl FnOnce() -> V + Clone + Send + Sync + 'static) -> Self {
        Self {
            draw: Arc::new(move || draw.clone()().into_any()),
            bundle: app::Route::SITE_BUNDLE,
        }
    }
}

impl IntoResponse for Page {
    fn into_response(self) -> Response {
        axum::Extension(self).into_response()
    }
}

impl IntoResponse for Refusal {
    fn into_response(self) -> Response {
        let problem = self.0;
        let status = match problem {
            Problem::NoSuchGame | Problem::NoSuchPlayer => StatusCode::NOT_FOUND,
            Problem::BadLink | Problem::BadRequest => StatusCode::BAD_REQUEST,
            Problem::BadName | Problem::BadFile(_) => StatusCode::UNPROCESSABLE_ENTITY,
            Problem::OtherSite => StatusCode::FORBIDDEN,
            Problem::FileTooLarge(_) => StatusCode::PAYLOAD_TOO_LARGE,
            Problem::TooManyUploads => StatusCode::TOO_MANY_REQUESTS,
            Problem::Unavailable => StatusCode::SERVICE_UNAVAILABLE,
        };
        (status, Page::of(|| view! { <ProblemPage problem /> })).into_response()
    }
}

impl From<Problem> for Refusal {
    fn from(problem: Problem) -> Self {
        Self(problem)
    }
}

impl From<StoreError> for Refusal {
    fn from(error: StoreError) -> Self {
        Self(match error {
            StoreError::NoSuchPlayer => Problem::NoSuchPlayer,
            StoreError::BadName => Problem::BadName,
            StoreError::IdTaken(_) => Problem::BadFile(error.to_string()),
            error => {
                tracing::error!(%error, "the record book failed");
                Problem::Unavailable
            }
        })
    }
}

/// Any change can add rows, so each counts as an upload. An import counts itself, as it is read.
fn check_change(shared: &Shared, share: &Share, request: &Parts) -> Result<(), Problem> {
    if request.method.is_safe() {
        return Ok(());
    }
    if !shared.hosting.trusts(request) {
        return Err(Problem::OtherSite);
    }
    if request.uri.path() == "/records/import" {
        return Ok(());
    }
    share
        .take(Share::LEAST)
        .map_err(|_| Problem::TooManyUploads)
}

/// Refuses changes that may not be made, and turns a [`Page`] into a document.
pub async fn guard_and_draw(
    State(shared): State<Shared>,
    share: Share,
    request: Request,
    next: Next,
) -> Response {
    let (parts, body) = request.into_parts();
    let mut response = match check_change(&shared, &share, &parts) {
        Ok(()) => next.run(Request::from_parts(parts.clone(), body)).await,
        Err(problem) => Refusal(problem).into_response(),
    };
    // What axum says of a query or a form that does not parse is not for players.
    let media_type = response.headers().get(CONTENT_TYPE);
    if media_type.is_some_and(|it| it.as_bytes().starts_with(b"text/plain")) {
        response = Refusal(Problem::BadRequest).into_response();
    }
    if let Some(Page { draw, bundle }) = response.extensions_mut().remove() {
        let status = response.status();
        response = site::render(
            Request::from_parts(parts, Body::empty()),
            bundle,
            move || draw(),
        )
        .await;
        *response.status_mut() = status;
    }
    let never = HeaderValue::from_static("no-store");
    response.headers_mut().insert(CACHE_CONTROL, never);
    response
}

/// A record's id from an address. PostgreSQL would fail on some of what else could stand there.
pub fn checked_id(id: &str) -> Reply<String> {
    let is_id = id.len() == 32 && id.bytes().all(|digit| digit.is_ascii_hexdigit());
    Ok(is_id
        .then(|| id.to_ascii_lowercase())
        .ok_or(Problem::NoSuchGame)?)
}
