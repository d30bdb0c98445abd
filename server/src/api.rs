//! The door to the server functions: who may call them, how much they may send, and what status
//! a failure gets.

use std::net::SocketAddr;
use std::sync::Arc;

use app::api::{ApiError, Fault, NetworkUrls};
use axum::Json;
use axum::body::{Body, to_bytes};
use axum::extract::{ConnectInfo, Request, State};
use axum::http::StatusCode;
use axum::http::header::{ACCEPT, CONTENT_TYPE, FORWARDED, HOST, ORIGIN};
use axum::http::request::Parts;
use axum::http::uri::Authority;
use axum::response::{IntoResponse, Response};
use futures::StreamExt;
use judge::RecordError;
use leptos::prelude::provide_context;

use crate::routes::Shared;

/// A record, and the few bytes of JSON round it.
const MAX_BODY: usize = judge::record::MAX_BYTES + 64;
/// How much of an oversized body is read and dropped. A client that is cut off while it is still
/// sending sees a broken connection, not the refusal.
const MAX_DISCARDED: usize = 64 * 1024 * 1024;

pub async fn call(State(shared): State<Shared>, request: Request) -> Response {
    match dispatch(shared, request).await {
        Ok(response) => response,
        Err(error) => (status(error.fault), Json(error)).into_response(),
    }
}

async fn dispatch(shared: Shared, request: Request) -> Result<Response, ApiError> {
    let (mut parts, body) = request.into_parts();
    let body = read_limited(body).await?;
    check_headers(&parts)?;
    let is_local = is_from_this_machine(&parts);
    // Leptos would take `Accept: text/html` for a form, and answer with a redirect.
    parts.headers.remove(ACCEPT);

    let request = Request::from_parts(parts, body);
    let context = move || {
        provide_context(shared.store.clone());
        if is_local {
            provide_context(NetworkUrls(Arc::new(move || {
                shared.listening.network_urls()
            })));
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
fn check_headers(request: &Parts) -> Result<(), ApiError> {
    let headers = &request.headers;
    let text = |name| {
        headers
            .get(name)
            .map(|value| value.to_str().unwrap_or_default())
    };
    if let Some(origin) = text(ORIGIN) {
        let host = origin.split_once("://").map(|(_, host)| host);
        if !host
            .zip(addressed_to(request))
            .is_some_and(|(origin, ours)| ours == origin)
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

/// HTTP/2 has no `Host` header.
fn addressed_to(request: &Parts) -> Option<Authority> {
    match request.headers.get(HOST) {
        Some(host) => host.as_bytes().try_into().ok(),
        None => request.uri.authority().cloned(),
    }
}

/// A proxy on this machine also connects from loopback, but on behalf of strangers.
fn is_from_this_machine(request: &Parts) -> bool {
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
