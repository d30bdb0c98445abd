//! The pages, and the files that they load.

mod embedded;

use axum::Router;
use axum::extract::Request;
use axum::handler::Handler;
use axum::response::Response;
use axum::routing::get;
use leptos::prelude::AnyView;
use tower_http::services::ServeDir;

use embedded::SITE;

pub fn router() -> Router {
    // Fails only if it has been done already.
    let _ = any_spawner::Executor::init_tokio();
    let Some(site) = &SITE else {
        let files = ServeDir::new(folder_on_disk()).append_index_html_on_directories(false);
        return Router::new().fallback_service(files.fallback(page.with_state(())));
    };
    Router::new().fallback(get(async move |request: Request| {
        match site.respond(request.uri().path(), request.headers()) {
            Some(file) => file,
            None => page(request).await,
        }
    }))
}

/// One of the pages that are the same for everyone.
pub async fn page(request: Request) -> Response {
    let route = app::route(request.uri().path());
    render(request, route.bundle, route.page).await
}

/// A development server has none.
pub fn build() -> Option<&'static str> {
    SITE.as_ref().map(|site| site.build)
}

/// A whole document, with `page` as its body.
pub async fn render(
    request: Request,
    bundle: &str,
    page: impl Fn() -> AnyView + Clone + Send + Sync + 'static,
) -> Response {
    // Only `scripts/build` makes files for each bundle.
    let has = |path: &str| SITE.as_ref().is_some_and(|site| site.has(path));
    let (mut scripts, mut sheet) = (format!("pkg/{bundle}"), format!("pkg/{bundle}.css"));
    if !has(&format!("{scripts}/tablegame.js")) {
        "pkg".clone_into(&mut scripts);
    }
    if !has(&sheet) {
        "pkg/tablegame.css".clone_into(&mut sheet);
    }
    let document = move || app::shell(build(), &scripts, &sheet, page.clone());
    leptos_axum::render_app_to_stream(document)(request).await
}

/// Where cargo-leptos leaves the files, for a build that does not have them inside.
fn folder_on_disk() -> String {
    let folder = std::env::var("LEPTOS_SITE_ROOT").unwrap_or_else(|_| "target/site".to_owned());
    if !std::path::Path::new(&folder).is_dir() {
        tracing::warn!("{folder} is missing, so pages will not work: start with scripts/run");
    }
    folder
}
