//! What the server says of its work. No line may hold a name, a token, a room's code, a book's key
//! or a caller's address.

use std::time::Instant;

use axum::extract::{MatchedPath, Request};
use axum::http::Method;
use axum::middleware::Next;
use axum::response::Response;
use clap::ValueEnum;
use tracing_subscriber::EnvFilter;

/// Routes that are called every few seconds, and would drown the rest.
const ROUTINE: [&str; 6] = [
    "/health",
    "/api/playing",
    "/api/door",
    "/api/knocks",
    "/api/rooms/poll/{id}",
    "/api/tunnel",
];

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum Format {
    Text,
    Json,
}

pub fn start(format: Format, is_public: bool) {
    let is_json = format == Format::Json;
    // At home, lines about each request would push the QR code off the screen.
    let is_hosted = is_json || is_public;
    let usual = if is_hosted {
        "warn,tablegame=info"
    } else {
        "warn"
    };
    let filter = EnvFilter::try_from_env("TABLEGAME_LOG").unwrap_or_else(|_| usual.into());
    let logger = tracing_subscriber::fmt()
        .with_env_filter(filter)
        .with_writer(anstream::stderr);
    if is_json {
        logger.json().flatten_event(true).init();
    } else {
        logger.init();
    }
    if is_hosted {
        // Not its message, which can quote what someone typed.
        std::panic::set_hook(Box::new(|panic| {
            tracing::error!(at = panic.location().map(ToString::to_string), "panicked");
        }));
    }
}

pub async fn note_request(request: Request, next: Next) -> Response {
    let (began, method, uri) = (
        Instant::now(),
        request.method().clone(),
        request.uri().clone(),
    );
    let pattern = request.extensions().get::<MatchedPath>().cloned();
    // A method can be any word.
    let usual = [Method::GET, Method::HEAD, Method::POST];
    let method = if usual.contains(&method) {
        method.as_str()
    } else {
        "OTHER"
    };
    let response = next.run(request).await;

    let status = response.status().as_u16();
    let route = route(
        pattern.as_ref().map(MatchedPath::as_str),
        uri.path(),
        status,
    );
    let ms = u64::try_from(began.elapsed().as_millis()).unwrap_or(u64::MAX);
    if status < 400 && ROUTINE.contains(&route) {
        tracing::debug!(method, route, status, ms, "request");
    } else {
        tracing::info!(method, route, status, ms, "request");
    }
    response
}

/// A path is logged only when it has turned out to be one of ours. Any other could hold anything.
fn route<'a>(pattern: Option<&'a str>, path: &'a str, status: u16) -> &'a str {
    match pattern {
        None if status < 400 => path,
        Some(pattern) => pattern,
        None => "(unknown)",
    }
}
