//! The door to the server functions: who may call them, how much they may send, and what status
//! a failure gets.

use app::api::{ApiError, Fault};
use axum::Json;
use axum::body::{Body, to_bytes};
use axum::extract::{Request, State};
use axum::http::header::{ACCEPT, CONTENT_TYPE, HOST, ORIGIN};
use axum::http::{HeaderMap, StatusCode};
use axum::response::{IntoResponse, Response};
use futures::StreamExt;
use judge::RecordError;
use leptos::prelude::provide_context;
use store::Store;

/// A record, and the few bytes of JSON round it.
const MAX_BODY: usize = judge::record::MAX_BYTES + 64;
/// How much of an oversized body is read and dropped. A client that is cut off while it is still
/// sending sees a broken connection, not the refusal.
const MAX_DISCARDED: usize = 64 * 1024 * 1024;

pub async fn call(State(store): State<Store>, request: Request) -> Response {
    match dispatch(store, request).await {
        Ok(response) => response,
        Err(error) => (status(error.fault), Json(error)).into_response(),
    }
}

async fn dispatch(store: Store, request: Request) -> Result<Response, ApiError> {
    let (mut parts, body) = request.into_parts();
    let body = read_limited(body).await?;
    check_headers(&parts.headers)?;
    // Leptos would take `Accept: text/html` for a form, and answer with a redirect.
    parts.headers.remove(ACCEPT);

    let request = Request::from_parts(parts, body);
    let context = move || provide_context(store.clone());
    let response = leptos_axum::handle_server_fns_with_context(context, request).await;
    let response = response.into_response();
    if response.status() != StatusCode::INTERNAL_SERVER_ERROR {
        return Ok(response);
    }
    // Leptos gives every failure status 500, even one that is the caller's fault.
    let body = to_bytes(response.into_body(), MAX_BODY).await;
    let error = serde_json::from_slice(&body.unwrap_or_default());
    Err(error.unwrap_or_else(|_| ApiError::new(Fault::Unavailable, "the server failed")))
}

async fn read_limited(body: Body) -> Result<Body, ApiError> {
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
    Ok(kept.into())
}

/// Keeps other sites' pages out: they cannot hide their origin, nor send JSON unasked.
fn check_headers(headers: &HeaderMap) -> Result<(), ApiError> {
    let text = |name| {
        headers
            .get(name)
            .map(|value| value.to_str().unwrap_or_default())
    };
    if let Some(origin) = text(ORIGIN) {
        let host = origin.split_once("://").map(|(_, host)| host);
        if !host
            .zip(text(HOST))
            .is_some_and(|(a, b)| a.eq_ignore_ascii_case(b))
        {
            return Err(ApiError::new(
                Fault::Forbidden,
                "the request comes from another site",
            ));
        }
    }
    let media_type = text(CONTENT_TYPE).and_then(|value| value.split(';').next());
    if !media_type.is_some_and(|name| name.trim().eq_ignore_ascii_case("application/json")) {
        let message = "the content type must be application/json";
        return Err(ApiError::new(Fault::Malformed, message));
    }
    Ok(())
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
