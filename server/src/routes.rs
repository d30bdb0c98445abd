//! Every URL that the server answers, and the headers that they all carry.

use std::sync::Arc;

use axum::Router;
use axum::extract::State;
use axum::http::header::{CONTENT_TYPE, REFERRER_POLICY, X_CONTENT_TYPE_OPTIONS, X_FRAME_OPTIONS};
use axum::http::request::Parts;
use axum::http::{HeaderName, HeaderValue, StatusCode};
use axum::middleware::{from_fn, from_fn_with_state, map_response};
use axum::response::{Html, IntoResponse, Response};
use axum::routing::{get, post};
use store::{Cause, Store, StoreError};
use tower_http::catch_panic::CatchPanicLayer;
use tower_http::compression::CompressionLayer;
use tower_http::compression::predicate::{DefaultPredicate, NotForContentType, Predicate};

use crate::access::household::HouseholdKey;
use crate::access::{self, Access, BookKey, Knocks, Routes};
use crate::addresses::Listening;
use crate::deployment::{Deployment, addressed_to, is_from_this_machine};
use crate::error::latest_copy;
use crate::limits::{Limits, Uploads, timeouts};
use crate::rooms::{self, Rooms};
use crate::upkeep::DatabaseHealth;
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
pub struct AppState {
    /// With the site's quota, if it is public.
    pub store: Store,
    pub listening: Listening,
    pub deployment: Deployment,
    pub limits: Limits,
    pub rooms: Rooms,
    pub uploads: Uploads,
    pub household_key: HouseholdKey,
    pub knocks: Knocks,
    pub database_health: DatabaseHealth,
}

impl AppState {
    /// Opens the rooms that the last process left, and gives a household its key.
    pub async fn new(
        store: &Store,
        listening: Listening,
        deployment: Deployment,
        limits: Limits,
    ) -> Result<Self, StoreError> {
        let household_key = HouseholdKey::new(store);
        if !deployment.is_public() {
            household_key.read_or_make().await?;
        }
        let store = store.with_quota(deployment.is_public().then(|| limits.quota()));
        Ok(Self {
            rooms: Rooms::restore(&store, limits).await?,
            uploads: Uploads::new(limits.max_upload_mb),
            knocks: Knocks::default(),
            database_health: DatabaseHealth::default(),
            store,
            listening,
            deployment,
            limits,
            household_key,
        })
    }

    /// Where other devices can find this server, likeliest first; `None` if they cannot.
    pub fn network_urls(&self) -> Option<Vec<String>> {
        match self.deployment.url() {
            Some(url) => Some(vec![url.to_string()]),
            None => self.listening.network_urls(),
        }
    }

    /// `None` on a public site, though its database may once have been a household's.
    pub async fn key_for_links(&self) -> Option<BookKey> {
        let key = self.household_key.current().await;
        key.filter(|_| !self.deployment.is_public())
    }

    /// The address that a request was sent to.
    pub fn origin_of(&self, request: &Parts) -> String {
        match (addressed_to(request), self.deployment.url()) {
            (Some(host), Some(url)) if url.has_host(&host) => url.to_string(),
            (Some(host), _) => format!("{}://{host}", self.listening.scheme),
            (None, _) => self.listening.own_url(),
        }
    }

    /// The address that the sender of a request should pass on to another device.
    pub fn url_for_others(&self, request: &Parts) -> String {
        match self.deployment.url() {
            Some(url) => url.to_string(),
            None if is_from_this_machine(request) => self.listening.likeliest_url(),
            None => self.origin_of(request),
        }
    }
}

pub fn routes(state: &AppState) -> Routes {
    Routes::default()
        .add("/health", Access::Anyone, get(health))
        .add("/api/playing", Access::Anyone, post(playing))
        .merge(access::door::routes())
        .merge(api::routes())
        .merge(book::routes(state))
        .merge(rooms::routes())
}

pub fn router(state: AppState) -> Router {
    let Routes { router, access } = routes(&state);
    let timeout = state.limits.timeout();
    let router = router
        .with_state(state.clone())
        .merge(site::router())
        .layer(from_fn_with_state((state, Arc::new(access)), access::guard))
        .layer(from_fn_with_state(timeout, timeouts::time_body));
    with_common_layers(router).layer(from_fn(logging::note_request))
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
    if media_type.is_some_and(|name| name.as_bytes().starts_with(b"text/html")) {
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

async fn health(State(state): State<AppState>) -> (StatusCode, String) {
    match state.store.ping().await {
        Ok(()) => (StatusCode::OK, "ok\n".to_owned()),
        Err(error) => {
            let hint = latest_copy(state.store.location());
            tracing::error!("the database does not answer: {error}{hint}");
            let cause = error.cause().unwrap_or(Cause::Other);
            let message = format!("the database does not answer: {cause}\n");
            (StatusCode::SERVICE_UNAVAILABLE, message)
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
        let router = with_common_layers(Router::new().fallback(get(panics)));
        let response = router.oneshot(Request::new(Body::empty())).await.unwrap();
        assert_eq!(response.status(), StatusCode::INTERNAL_SERVER_ERROR);
        assert_eq!(response.headers()[X_FRAME_OPTIONS], "DENY");
        let page = to_bytes(response.into_body(), 4096).await.unwrap();
        assert!(String::from_utf8_lossy(&page).contains(r#"<a href="/">"#));
    }
}
