//! The record book over HTTP.

mod changes;
mod downloads;
mod import;
pub mod key;
mod pages;
mod reply;

use axum::Router;
use axum::extract::DefaultBodyLimit;
use axum::middleware::from_fn_with_state;
use axum::response::Redirect;
use axum::routing::{MethodRouter, get, post};

use crate::routes::Shared;

/// A refusal is shown at the form's own address, which a browser may then load again.
fn form(route: MethodRouter<Shared>) -> MethodRouter<Shared> {
    route.get(async || Redirect::to(app::records::link::FRONT))
}

pub fn router(shared: &Shared) -> Router<Shared> {
    let import = form(post(import::import)).layer(DefaultBodyLimit::max(import::MAX_BYTES));
    Router::new()
        .route("/api/export", get(downloads::json))
        .route("/api/export.csv", get(downloads::csv))
        .route("/records", get(pages::front))
        .route("/records/", get(pages::front))
        .route("/records/standings", get(pages::standings))
        .route("/records/player", get(pages::player))
        .route("/records/rename", form(post(changes::rename)))
        .route("/records/merge", get(pages::merge).post(changes::merge))
        .route("/records/separate", form(post(changes::separate)))
        .route("/records/import", import)
        .route("/records/share", get(pages::share))
        .route("/records/join", get(pages::join).post(changes::join))
        .route("/records/{id}", get(pages::game))
        .route("/records/{id}/record.json", get(downloads::record))
        .route(
            "/records/{id}/delete",
            get(pages::delete).post(changes::delete),
        )
        .route_layer(from_fn_with_state(shared.clone(), reply::guard_and_draw))
}
