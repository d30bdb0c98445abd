//! Calling the server functions: who may call them, how much they may send, and what status
//! a failure gets.

use std::time::Duration;

use app::api::{Address, ApiError, ErrorKind, NewBook, OwnAddresses};
use axum::Json;
use axum::body::{Body, to_bytes};
use axum::extract::{FromRef, Request, State};
use axum::http::StatusCode;
use axum::http::header::{ACCEPT, CONTENT_TYPE, RETRY_AFTER};
use axum::http::request::Parts;
use axum::response::{IntoResponse, Response};
use axum::routing::post;
use futures::StreamExt;
use judge::RecordError;
use leptos::prelude::provide_context;
use store::Book;

use crate::access::{Access, Auth, Routes, household};
use crate::deployment::is_from_this_machine;
use crate::limits::{Limits, UploadQuota, Uploads};
use crate::urls::Urls;

/// A record, and the few bytes of JSON round it.
const MAX_BODY: usize = judge::record::MAX_BYTES + 64;
/// How much of an oversized body is read and dropped. A client that is cut off while it is still
/// sending sees a broken connection, not the refusal.
const MAX_DISCARDED: usize = 64 * 1024 * 1024;
const ADDRESSES: &str = "/api/addresses";

/// A server function that is not listed here cannot be called.
const FUNCTIONS: [(&str, Access); 6] = [
    (ADDRESSES, Access::Household),
    ("/api/kept_decks", Access::ReadsBook),
    ("/api/kept_deck", Access::ReadsBook),
    ("/api/record_game", Access::ChangesBook),
    ("/api/keep_deck", Access::ChangesBook),
    ("/api/forget_deck", Access::ChangesBook),
];

pub fn routes<S>() -> Routes<S>
where
    S: Clone + Send + Sync + 'static,
    Auth: FromRef<S>,
    Limits: FromRef<S>,
    Uploads: FromRef<S>,
    Urls: FromRef<S>,
{
    let add = |routes: Routes<S>, (path, access)| {
        let call = async move |State(auth), State(urls), quota, request| {
            let is_upload = access == Access::ChangesBook;
            dispatch(auth, urls, quota, request, is_upload)
                .await
                .unwrap_or_else(error_response)
        };
        routes.add(path, access, post(call))
    };
    FUNCTIONS.into_iter().fold(Routes::default(), add)
}

pub fn error_response(error: ApiError) -> Response {
    (status(error.fault), Json(error)).into_response()
}

/// Reads and drops the body of a request that is refused, so that its sender sees the answer.
pub async fn discard(body: Body) {
    let _ = read_limited(body, 0).await;
}

async fn dispatch(
    auth: Auth,
    urls: Urls,
    quota: UploadQuota,
    request: Request,
    is_upload: bool,
) -> Result<Response, ApiError> {
    let (mut parts, body) = request.into_parts();
    let body = read_limited(body, MAX_BODY).await?;
    check_content_type(&parts)?;
    let counted = is_upload.then(|| body.len().max(UploadQuota::MIN_BYTES));
    if let Some(Err(wait)) = counted.map(|bytes| quota.take(bytes)) {
        return Ok(too_many_uploads(wait));
    }
    let book = parts.extensions.get::<Book>().cloned();
    let new_book = parts.extensions.get::<NewBook>().copied();
    let addresses = own_addresses(&auth, &urls, &parts).await;
    // Leptos would take `Accept: text/html` for a form, and answer with a redirect.
    parts.headers.remove(ACCEPT);

    let request = Request::from_parts(parts, body.into());
    let context = move || {
        if let Some(book) = book.clone() {
            provide_context(book);
        }
        if let Some(new_book) = new_book {
            provide_context(new_book);
        }
        provide_context(OwnAddresses(addresses.clone()));
    };
    let response = leptos_axum::handle_server_fns_with_context(context, request).await;
    let response = response.into_response();
    if response.status() != StatusCode::INTERNAL_SERVER_ERROR {
        return Ok(response);
    }
    // Leptos gives every failure status 500, even one that is the caller's fault.
    let body = to_bytes(response.into_body(), MAX_BODY).await;
    let error = serde_json::from_slice(&body.unwrap_or_default());
    let error =
        error.unwrap_or_else(|_| ApiError::new(ErrorKind::Unavailable, "the server failed"));
    // Devices keep trying while the database is away or full. That must not use up their quota.
    if let (ErrorKind::Unavailable | ErrorKind::Full, Some(bytes)) = (error.fault, counted) {
        quota.give_back(bytes);
    }
    Err(error)
}

/// The links by which devices can join. Only the server's own machine is told, when it asks.
async fn own_addresses(auth: &Auth, urls: &Urls, request: &Parts) -> Option<Vec<Address>> {
    if request.uri.path() != ADDRESSES || !is_from_this_machine(request) {
        return None;
    }
    let key = auth.key_for_links().await;
    let with_qr = |url: String| {
        let qr = app::qr::svg(&household::link(&url, key))?;
        Some(Address { url, qr })
    };
    Some(urls.on_network()?.into_iter().filter_map(with_qr).collect())
}

async fn read_limited(body: Body, limit: usize) -> Result<Vec<u8>, ApiError> {
    let (mut chunks, mut kept, mut received) = (body.into_data_stream(), Vec::new(), 0);
    while received <= MAX_DISCARDED
        && let Some(chunk) = chunks.next().await
    {
        let chunk = chunk.map_err(|error| ApiError::new(ErrorKind::Malformed, error))?;
        received += chunk.len();
        if received <= limit {
            kept.extend_from_slice(&chunk);
        }
    }
    if received > limit {
        return Err(RecordError::TooLarge.into());
    }
    Ok(kept)
}

/// Answers 429 with the error `Unavailable`, so that a device keeps its game and sends it again.
fn too_many_uploads(wait: Duration) -> Response {
    let message = "too much has been uploaded from this address: try again later";
    let error = Json(ApiError::new(ErrorKind::Unavailable, message));
    let wait = [(RETRY_AFTER, wait.as_secs() + 1)];
    (StatusCode::TOO_MANY_REQUESTS, wait, error).into_response()
}

/// Insists on JSON, which another site's page cannot send unasked.
fn check_content_type(request: &Parts) -> Result<(), ApiError> {
    let content_type = request.headers.get(CONTENT_TYPE);
    let media_type = content_type.and_then(|value| value.to_str().ok()?.split(';').next());
    if !media_type.is_some_and(|name| name.trim().eq_ignore_ascii_case("application/json")) {
        let message = "the content type must be application/json";
        return Err(ApiError::new(ErrorKind::Malformed, message));
    }
    Ok(())
}

fn status(fault: ErrorKind) -> StatusCode {
    match fault {
        ErrorKind::Malformed => StatusCode::BAD_REQUEST,
        ErrorKind::Forbidden | ErrorKind::Guest => StatusCode::FORBIDDEN,
        ErrorKind::Full => StatusCode::INSUFFICIENT_STORAGE,
        ErrorKind::TooLarge => StatusCode::PAYLOAD_TOO_LARGE,
        ErrorKind::Refused => StatusCode::UNPROCESSABLE_ENTITY,
        ErrorKind::Unavailable => StatusCode::SERVICE_UNAVAILABLE,
    }
}
