//! Every URL that the server answers, and the headers that they all carry.

use axum::Router;
use axum::extract::State;
use axum::http::header::{CONTENT_TYPE, REFERRER_POLICY, X_CONTENT_TYPE_OPTIONS, X_FRAME_OPTIONS};
use axum::http::{HeaderName, HeaderValue, StatusCode};
use axum::middleware::{from_fn, from_fn_with_state, map_response};
use axum::response::{Html, IntoResponse, Response};
use axum::routing::{get, post};
use store::Store;
use tower_http::catch_panic::CatchPanicLayer;
use tower_http::compression::CompressionLayer;
use tower_http::compression::predicate::{DefaultPredicate, NotForContentType, Predicate};

use crate::addresses::Listening;
use crate::hosting::Hosting;
use crate::limits::{Limits, Uploads, patience};
use crate::rooms::{self, Rooms};
use crate::{api, book, desktop, logging, site};

/// These mean nothing on other files. A page's Content-Security-Policy is set with its nonce.
const PAGE_HEADERS: [(HeaderName, &str); 3] = [
    (X_FRAME_OPTIONS, "DENY"),
    (REFERRER_POLICY, "same-origin"),
    (
        HeaderName::from_static("permissions-policy"),
        "camera=(), geolocation=(), microphone=()",
    ),
];

#[derive(Clone)]
pub struct Shared {
    pub store: Store,
    pub listening: Listening,
    pub hosting: Hosting,
    pub limits: Limits,
    pub rooms: Rooms,
    pub uploads: Uploads,
}

impl Shared {
    /// Where other devices can find this server, likeliest first; `None` if they cannot.
    pub fn network_urls(&self) -> Option<Vec<String>> {
        match self.hosting.url() {
            Some(url) => Some(vec![url.to_string()]),
            None => self.listening.network_urls(),
        }
    }
}

pub fn router(shared: Shared) -> Router {
    let routes = Router::new()
        .route("/health", get(health))
        .route("/api/playing", post(playing))
        .route("/api/{*function}", post(api::call))
        .merge(book::router(&shared))
        .merge(rooms::router())
        .with_state(shared.clone())
        .merge(site::router())
        .layer(from_fn_with_state(
            shared.limits.patience(),
            patience::time_body,
        ))
        .layer(from_fn_with_state(shared, book::key::attach));
    with_common_layers(routes).layer(from_fn(logging::note_request))
}

fn with_common_layers(routes: Router) -> Router {
    let worth_compressing = DefaultPredicate::new().and(NotForContentType::const_new("font/"));
    routes
        .layer(CatchPanicLayer::custom(|_| broken_page()))
        .layer(map_response(add_headers))
        .layer(CompressionLayer::new().compress_when(worth_compressing))
}

async fn add_headers(mut response: Response) -> Response {
    let headers = response.headers_mut();
    headers.insert(X_CONTENT_TYPE_OPTIONS, HeaderValue::from_static("nosniff"));
    let media_type = headers.get(CONTENT_TYPE);
    if media_type.is_some_and(|it| it.as_bytes().starts_with(b"text/html")) {
        for (name, value) in PAGE_HEADERS {
            headers.insert(name, HeaderValue::from_static(value));
        }
    }
    response
}

/// It needs nothing else to work, since something has just failed to.
fn broken_page() -> Response {
    (
        StatusCode::INTERNAL_SERVER_ERROR,
        Html(include_str!("broken.html")),
    )
        .into_response()
}

async fn health(State(shared): State<Shared>) -> (StatusCode, &'static str) {
    match shared.store.ping().await {
        Ok(()) => (StatusCode::OK, "ok\n"),
        Err(error) => {
            tracing::error!(%error, "the database does not answer");
            (
                StatusCode::SERVICE_UNAVAILABLE,
                "the database does not answer\n",
            )
        }
    }
}

/// A game makes no other request until it ends, by when the laptop would be asleep.
async fn playing() -> StatusCode {
    desktop::stay_awake();
    StatusCode::NO_CONTENT
}

#[cfg(test)]
mod tests {
    use axum::body::{Body, to_bytes};
    use axum::extract::Request;
    use tower::ServiceExt;

    use super::*;

    #[tokio::test]
    async fn a_panic_becomes_an_error_page_with_a_way_back() {
        async fn panics() -> StatusCode {
            panic!("on purpose")
        }
        let router = with_common_layers(Router::new().route("/", get(panics)));
        let response = router.oneshot(Request::new(Body::empty())).await.unwrap();
        assert_eq!(response.status(), StatusCode::INTERNAL_SERVER_ERROR);
        assert_eq!(response.headers()[X_FRAME_OPTIONS], "DENY");
        let page = to_bytes(response.into_body(), 4096).await.unwrap();
        assert!(String::from_utf8_lossy(&page).contains(r#"<a href="/">"#));
    }
}
