//! The door to the server functions: who may call them, how much they may send, and what status
//! a failure gets.

use std::net::SocketAddr;
use std::sync::Arc;
use std::time::Duration;

use app::api::{ApiError, Fault, NetworkUrls, NewBook};
use axum::body::{Body, to_bytes};
use axum::extract::{ConnectInfo, Request, State};
use axum::http::StatusCode;
use axum::http::header::{ACCEPT, CONTENT_TYPE, FORWARDED, RETRY_AFTER};
use axum::http::request::Parts;
use axum::response::{IntoResponse, Response};
use axum::{Extension, Json};
use futures::StreamExt;
use judge::RecordError;
use leptos::prelude::provide_context;
use store::Book;

use crate::hosting::{Hosting, addressed_to};
use crate::limits::Share;
use crate::routes::Shared;

/// A record, and the few bytes of JSON round it.
const MAX_BODY: usize = judge::record::MAX_BYTES + 64;
/// How much of an oversized body is read and dropped. A client that is cut off while it is still
/// sending sees a broken connection, not the refusal.
const MAX_DISCARDED: usize = 64 * 1024 * 1024;
/// The server functions that change nothing. Every other counts as an upload.
const READERS: [&str; 2] = ["/api/addresses", "/api/kept_decks"];

pub async fn call(
    State(shared): State<Shared>,
    Extension(book): Extension<Book>,
    share: Share,
    request: Request,
) -> Response {
    match dispatch(shared, book, share, request).await {
        Ok(response) => response,
        Err(error) => (status(error.fault), Json(error)).into_response(),
    }
}

async fn dispatch(
    shared: Shared,
    book: Book,
    share: Share,
    request: Request,
) -> Result<Response, ApiError> {
    let (mut parts, body) = request.into_parts();
    let body = read_limited(body).await?;
    check_headers(&shared.hosting, &parts)?;
    let is_upload = !READERS.contains(&parts.uri.path());
    let counted = is_upload.then(|| body.len().max(Share::LEAST));
    if let Some(Err(wait)) = counted.map(|bytes| share.take(bytes)) {
        return Ok(too_many_uploads(wait));
    }
    let new_book = parts.extensions.get::<NewBook>().copied();
    let is_local = is_from_this_machine(&parts);
    // Leptos would take `Accept: text/html` for a form, and answer with a redirect.
    parts.headers.remove(ACCEPT);

    let request = Request::from_parts(parts, body.into());
    let context = move || {
        provide_context(book.clone());
        if let Some(new_book) = new_book {
            provide_context(new_book);
        }
        if is_local {
            let shared = shared.clone();
            provide_context(NetworkUrls(Arc::new(move || shared.network_urls())));
        }
    };
    let response = leptos_axum::handle_server_fns_with_context(context, request).await;
    let response = response.into_response();
    if response.status() != StatusCode::INTERNAL_SERVER_ERROR {
        return Ok(response);
    }
    // Leptos gives every failure status 500, even one that is the caller's fault.
    let body = to_bytes(response.into_body(), MAX_BODY).await;
    let error = serde_json::from_slice(&body.unwrap_or_default());
    let error = error.unwrap_or_else(|_| ApiError::new(Fault::Unavailable, "the server failed"));
    // Devices keep trying while the database is away. That must not use up their share.
    if let (Fault::Unavailable, Some(bytes)) = (error.fault, counted) {
        share.give_back(bytes);
    }
    Err(error)
}

async fn read_limited(body: Body) -> Result<Vec<u8>, ApiError> {
    let (mut chunks, mut kept, mut received) = (body.into_data_stream(), Vec::new(), 0);
    while received <= MAX_DISCARDED
        && let Some(chunk) = chunks.next().await
    {
        let chunk = chunk.map_err(|error| ApiError::new(Fault::Malformed, error))?;
        received += chunk.len();
        if received <= MAX_BODY {
            kept.extend_from_slice(&chunk);
        }
    }
    if received > MAX_BODY {
        return Err(RecordError::TooLarge.into());
    }
    Ok(kept)
}

/// As `Unavailable`, so that a device keeps its game and sends it again.
fn too_many_uploads(wait: Duration) -> Response {
    let message = "too much has been uploaded from this address: try again later";
    let error = Json(ApiError::new(Fault::Unavailable, message));
    let wait = [(RETRY_AFTER, wait.as_secs() + 1)];
    (StatusCode::TOO_MANY_REQUESTS, wait, error).into_response()
}

/// Keeps other sites' pages out: they cannot hide their origin, nor send JSON unasked.
fn check_headers(hosting: &Hosting, request: &Parts) -> Result<(), ApiError> {
    if !hosting.trusts(request) {
        let message = "the request comes from another site. If that address is this server's \
                       own, start it with --home-url or --public-url";
        return Err(ApiError::new(Fault::Forbidden, message));
    }
    let content_type = request.headers.get(CONTENT_TYPE);
    let media_type = content_type.and_then(|value| value.to_str().ok()?.split(';').next());
    if !media_type.is_some_and(|name| name.trim().eq_ignore_ascii_case("application/json")) {
        let message = "the content type must be application/json";
        return Err(ApiError::new(Fault::Malformed, message));
    }
    Ok(())
}

/// A proxy on this machine also connects from loopback, but on behalf of strangers.
pub fn is_from_this_machine(request: &Parts) -> bool {
    let peer = request.extensions.get::<ConnectInfo<SocketAddr>>();
    let headers = &request.headers;
    let is_forwarded = headers.contains_key(FORWARDED) || headers.contains_key("x-forwarded-for");
    peer.is_some_and(|peer| peer.ip().to_canonical().is_loopback())
        && addressed_to(request).is_some_and(|it| app::api::is_loopback_name(it.host()))
        && !is_forwarded
}

fn status(fault: Fault) -> StatusCode {
    match fault {
        Fault::Malformed => StatusCode::BAD_REQUEST,
        Fault::Forbidden => StatusCode::FORBIDDEN,
        Fault::TooLarge => StatusCode::PAYLOAD_TOO_LARGE,
        Fault::Refused => StatusCode::UNPROCESSABLE_ENTITY,
        Fault::Unavailable => StatusCode::SERVICE_UNAVAILABLE,
    }
}
