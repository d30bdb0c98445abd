//! The site of a development server, which has no files inside it.

use axum::Router;
use axum::handler::Handler;
use tower_http::services::ServeDir;

use super::page;

pub fn router() -> Router {
    let files = ServeDir::new(folder()).append_index_html_on_directories(false);
    let router = Router::new().fallback_service(files.fallback(page.with_state(())));
    #[cfg(feature = "develop")]
    let router = router.layer(axum::middleware::from_fn(compile_sheet));
    router
}

/// Where cargo-leptos leaves the wasm and the public files.
fn folder() -> String {
    let folder = std::env::var("LEPTOS_SITE_ROOT").unwrap_or_else(|_| "target/site".to_owned());
    if !std::path::Path::new(&folder).is_dir() {
        tracing::warn!("{folder} is missing, so pages will not work: start with scripts/run");
    }
    folder
}

/// Answers for a style sheet by compiling it, so that an edit shows at the next load.
#[cfg(feature = "develop")]
async fn compile_sheet(
    request: axum::extract::Request,
    next: axum::middleware::Next,
) -> axum::response::Response {
    use axum::http::StatusCode;
    use axum::http::header::{CACHE_CONTROL, CONTENT_TYPE};
    use axum::response::IntoResponse;

    let path = request.uri().path().trim_start_matches('/').to_owned();
    if std::path::Path::new(&path)
        .extension()
        .is_none_or(|extension| extension != "css")
    {
        return next.run(request).await;
    }
    let compiled = crate::blocking::run(move || {
        let root = std::path::Path::new(concat!(env!("CARGO_MANIFEST_DIR"), "/.."));
        let sheets = super::sheets::list(root)?;
        let sheet = sheets.iter().find(|sheet| sheet.path == path);
        sheet.map(|sheet| sheet.compile(root)).transpose()
    });
    let headers = [
        (CONTENT_TYPE, "text/css; charset=utf-8"),
        (CACHE_CONTROL, "no-store"),
    ];
    match compiled.await {
        Ok(Some(css)) => (headers, css).into_response(),
        Ok(None) => next.run(request).await,
        Err(error) => {
            tracing::error!("{error}");
            (StatusCode::INTERNAL_SERVER_ERROR, error.to_string()).into_response()
        }
    }
}
