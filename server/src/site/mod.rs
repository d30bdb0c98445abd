//! The pages, and the files that they load.

mod embedded;
mod offline;
mod on_disk;
#[cfg(feature = "develop")]
mod sheets;

use app::Visit;
use app::routes::{self, Content};
use axum::Router;
use axum::extract::Request;
use axum::response::Response;
use axum::routing::get;

use crate::deployment::FarGuest;
use embedded::SITE;

/// Whether the village's page may load Turnstile's script. It is in every request.
#[derive(Clone, Copy)]
pub struct HasTurnstile(pub bool);

pub fn router() -> Router {
    // Fails only if it has been done already.
    let _ = any_spawner::Executor::init_tokio();
    let Some(site) = &SITE else {
        return on_disk::router();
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
    let content = routes::page_at(request.uri().path());
    render(request, content).await
}

/// The id of the files inside this binary. A development server has none.
pub fn build() -> Option<&'static str> {
    SITE.as_ref().map(|site| site.build)
}

/// A whole document, with `content` as its body. The request may hold an [`app::Preview`].
pub async fn render(request: Request, content: Content) -> Response {
    let visit = Visit {
        is_far: request.extensions().get::<FarGuest>().is_some(),
        has_turnstile: matches!(request.extensions().get(), Some(HasTurnstile(true))),
        preview: request.extensions().get().cloned(),
    };
    let document = move || app::shell(build(), &content, &visit);
    leptos_axum::render_app_to_stream(document)(request).await
}
