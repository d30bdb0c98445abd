//! What every response passes through: security headers, compression, and a page for a panic.

use axum::Router;
use axum::http::header::{
    CACHE_CONTROL, CONTENT_TYPE, REFERRER_POLICY, X_CONTENT_TYPE_OPTIONS, X_FRAME_OPTIONS,
};
use axum::http::{Extensions, HeaderMap, HeaderName, HeaderValue, StatusCode};
use axum::middleware::map_response;
use axum::response::{Html, IntoResponse, Response};
use tower_http::catch_panic::CatchPanicLayer;
use tower_http::compression::CompressionLayer;
use tower_http::compression::predicate::{DefaultPredicate, NotForContentType, Predicate};

/// Headers for pages only, since they mean nothing on other files. A page's Content-Security-Policy
/// is set with its nonce.
const PAGE_HEADERS: [(HeaderName, &str); 3] = [
    (X_FRAME_OPTIONS, "DENY"),
    (REFERRER_POLICY, "same-origin"),
    (
        HeaderName::from_static("permissions-policy"),
        "camera=(), geolocation=(), microphone=()",
    ),
];

pub fn with_common_layers(routes: Router) -> Router {
    // A compressor would hold back the sentences of a reply that is still being written.
    let may_be_changed = |_, _, headers: &HeaderMap, _: &Extensions| {
        headers
            .get(CACHE_CONTROL)
            .is_none_or(|rule| rule != "no-transform")
    };
    let worth_compressing = DefaultPredicate::new()
        .and(NotForContentType::const_new("font/"))
        .and(may_be_changed);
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

/// The page for a panic. It needs nothing else to work, since something has just failed to.
fn broken_page() -> Response {
    (
        StatusCode::INTERNAL_SERVER_ERROR,
        Html(include_str!("broken.html")),
    )
        .into_response()
}

#[cfg(test)]
mod tests {
    use axum::body::{Body, to_bytes};
    use axum::extract::Request;
    use axum::routing::get;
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
