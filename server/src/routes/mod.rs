//! Every URL that the server answers, and the checks that a request passes on its way there.

mod denial;
mod layers;

use std::sync::Arc;

use axum::extract::State;
use axum::http::StatusCode;
use axum::middleware::{from_fn, from_fn_with_state};
use axum::routing::{get, post};
use axum::{Extension, Router};
use store::{Cause, Store};

use crate::access::{Access, Routes};
use crate::error::latest_copy;
use crate::limits::timeouts;
use crate::state::AppState;
use crate::{api, book, chat, desktop, door, logging, rooms, site, tunnel};

pub fn routes(state: &AppState) -> Routes<AppState> {
    Routes::default()
        .add("/health", Access::Anyone, get(health))
        .add("/api/playing", Access::Anyone, post(playing))
        .merge(door::routes())
        .merge(api::routes())
        .merge(book::routes(state))
        .merge(rooms::routes())
        .merge(chat::routes())
        .merge(tunnel::routes())
}

pub fn router(state: AppState) -> Router {
    let Routes { router, access } = routes(&state);
    let guard = from_fn_with_state(
        (state.auth.clone(), Arc::new(access)),
        denial::guard_or_deny,
    );
    let time_body = from_fn_with_state(state.limits.timeout(), timeouts::time_body);
    let turnstile = Extension(site::HasTurnstile(state.chat.has_turnstile()));
    let router = router
        .with_state(state)
        .merge(site::router())
        .layer(turnstile)
        .layer(guard)
        .layer(time_body);
    layers::with_common_layers(router).layer(from_fn(logging::note_request))
}

async fn health(State(store): State<Store>) -> (StatusCode, String) {
    match store.ping().await {
        Ok(()) => (StatusCode::OK, "ok\n".to_owned()),
        Err(error) => {
            let hint = latest_copy(store.location());
            tracing::error!("the database does not answer: {error}{hint}");
            let cause = error.cause().unwrap_or(Cause::Other);
            let message = format!("the database does not answer: {cause}\n");
            (StatusCode::SERVICE_UNAVAILABLE, message)
        }
    }
}

/// Keeps the laptop awake. A game makes no other request until it ends, by when the laptop would be
/// asleep.
async fn playing() -> StatusCode {
    desktop::stay_awake();
    StatusCode::NO_CONTENT
}
