//! Every URL that the server answers.

use axum::Router;
use axum::extract::State;
use axum::http::StatusCode;
use axum::routing::{get, post};
use store::Store;
use tower_http::compression::CompressionLayer;

use crate::{api, export, site};

pub fn router(store: Store) -> Router {
    Router::new()
        .route("/health", get(health))
        .route("/api/export", get(export::download))
        .route("/api/{*function}", post(api::call))
        .with_state(store)
        .merge(site::router())
        .layer(CompressionLayer::new())
}

async fn health(State(store): State<Store>) -> (StatusCode, &'static str) {
    match store.ping().await {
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
