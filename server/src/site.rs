//! The pages, and the files that they load.

use axum::Router;
use axum::handler::Handler;
use leptos::config::LeptosOptions;
use tower_http::services::ServeDir;

pub fn router() -> Router {
    // Fails only if it has been done already.
    let _ = any_spawner::Executor::init_tokio();
    let root = std::env::var("LEPTOS_SITE_ROOT").unwrap_or_else(|_| "target/site".to_owned());
    let options = LeptosOptions::builder()
        .output_name(env!("LEPTOS_OUTPUT_NAME"))
        .build();
    // The app's own router picks the page, and sets 404 when there is none.
    let page = leptos_axum::render_app_to_stream(move || app::shell(options.clone()));
    let files = ServeDir::new(root).append_index_html_on_directories(false);
    Router::new().fallback_service(files.fallback(page.with_state(())))
}
