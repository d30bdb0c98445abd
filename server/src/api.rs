//! Calling the server functions: who may call them, and how much they may send.

use std::time::Duration;

use app::connect::{ADDRESSES, Address, OwnAddresses};
use axum::Json;
use axum::body::Body;
use axum::extract::{FromRef, Request, State};
use axum::http::header::{ACCEPT, CONTENT_TYPE, RETRY_AFTER};
use axum::http::request::Parts;
use axum::http::{Extensions, StatusCode};
use axum::response::{IntoResponse, Response};
use axum::routing::post;
use futures::StreamExt;
use judge::RecordError;
use kit::api::{ApiError, BOOK_FUNCTIONS, BookFunction, Charge, ErrorKind, NewBook};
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

/// What a change that adds nothing still counts as, so that there is some limit to them.
const REPLACEMENT_BYTES: usize = 1_000;

/// A server function that has no route here cannot be called.
pub fn routes<S>() -> Routes<S>
where
    S: Clone + Send + Sync + 'static,
    Auth: FromRef<S>,
    Limits: FromRef<S>,
    Uploads: FromRef<S>,
    Urls: FromRef<S>,
{
    let of_games = app::GAMES.iter().flat_map(|game| game.book_functions());
    let mut routes = Routes::default().add(ADDRESSES, Access::Household, post(addresses));
    for &BookFunction { path, charge } in of_games.chain(&BOOK_FUNCTIONS) {
        let is_upload = charge != Charge::Nothing;
        let access = if is_upload {
            Access::ChangesBook
        } else {
            Access::ReadsBook
        };
        let handler = async move |quota: UploadQuota, request| {
            let reply = call(request, is_upload.then_some((quota, charge))).await;
            reply.unwrap_or_else(error_response)
        };
        routes = routes.add(path, access, post(handler));
    }
    routes
}

pub fn error_response(error: ApiError) -> Response {
    (error.fault.status(), Json(error)).into_response()
}

/// Reads and drops the body of a request that is refused, so that its sender sees the answer.
pub async fn discard(body: Body) {
    let _ = read_limited(body, 0).await;
}

async fn addresses(
    State(auth): State<Auth>,
    State(urls): State<Urls>,
    request: Request,
) -> Response {
    let (mut parts, body) = request.into_parts();
    let own = OwnAddresses(own_addresses(&auth, &urls, &parts).await);
    parts.extensions.insert(own);
    let reply = call(Request::from_parts(parts, body), None).await;
    reply.unwrap_or_else(error_response)
}

/// Runs the server function that a request names. An upload is charged to its quota.
async fn call(
    request: Request,
    upload: Option<(UploadQuota, Charge)>,
) -> Result<Response, ApiError> {
    let (quota, kind) = upload.unzip();
    let (mut parts, body) = request.into_parts();
    let body = read_limited(body, MAX_BODY).await?;
    check_content_type(&parts)?;
    let charge = body.len().max(UploadQuota::MIN_BYTES);
    if let Some(Err(wait)) = quota.as_ref().map(|quota| quota.take(charge)) {
        return Ok(too_many_uploads(wait));
    }
    // Leptos would take `Accept: text/html` for a form, and answer with a redirect.
    parts.headers.remove(ACCEPT);

    let given = parts.extensions.clone();
    let is_by_growth = kind == Some(Charge::Growth) && given.get::<NewBook>().is_none();
    let measured = given.get::<Book>().filter(|_| is_by_growth).cloned();
    let size = async || measured.as_ref()?.size().await.ok();
    let size_before = size().await;
    let context = move || {
        provide_if_given::<Book>(&given);
        provide_if_given::<NewBook>(&given);
        provide_if_given::<OwnAddresses>(&given);
    };
    let request = Request::from_parts(parts, body.into());
    let response = leptos_axum::handle_server_fns_with_context(context, request).await;
    let response = response.into_response();
    // Devices keep trying while the database is away or full. That must not use up their quota.
    let cost = match size_before.zip(size().await) {
        _ if response.status().is_server_error() => 0,
        Some((before, after)) => after.saturating_sub(before) + REPLACEMENT_BYTES,
        None => charge,
    };
    if let Some(quota) = quota {
        quota.give_back(charge.saturating_sub(cost));
    }
    Ok(response)
}

fn provide_if_given<T: Clone + Send + Sync + 'static>(extensions: &Extensions) {
    if let Some(value) = extensions.get::<T>() {
        provide_context(value.clone());
    }
}

/// The links by which devices can join. Only the server's own machine is told.
async fn own_addresses(auth: &Auth, urls: &Urls, request: &Parts) -> Option<Vec<Address>> {
    if !is_from_this_machine(request) {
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
