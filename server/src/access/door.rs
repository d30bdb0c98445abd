//! The ways into a household: following its link, and knocking.

use app::door::protocol::{self, Answer, Knock, Membership};
use axum::Json;
use axum::extract::rejection::QueryRejection;
use axum::extract::{Query, Request, State};
use axum::http::StatusCode;
use axum::http::header::CACHE_CONTROL;
use axum::http::request::Parts;
use axum::response::{IntoResponse, Redirect, Response};
use axum::routing::{get, post};
use serde::Deserialize;

use super::cookies::{self, KeyCookie};
use super::household::is_or_lately_was_member;
use super::knocks::Outcome;
use super::{Access, BookKey, Routes, guard};
use crate::limits::ClientAddress;
use crate::routes::AppState;
use crate::{book, site};

const TICKET_COOKIE: &str = "knock";

pub fn routes() -> Routes {
    Routes::default()
        .add("/", Access::Anyone, get(menu))
        .add(protocol::DOOR, Access::Anyone, post(membership))
        .add(protocol::KNOCK, Access::Anyone, post(knock))
        .add(protocol::KNOCKS, Access::Household, post(waiting))
        .add(protocol::ANSWER, Access::Household, post(answer))
}

#[derive(Deserialize)]
struct Link {
    key: String,
    #[serde(default)]
    lang: String,
}

/// With a key, it lets the device in on the way.
async fn menu(
    State(state): State<AppState>,
    link: Result<Query<Link>, QueryRejection>,
    request: Request,
) -> Response {
    let Ok(Query(link)) = link else {
        return site::page(request).await;
    };
    let (request, _) = request.into_parts();
    let go_to = |path: &str, query: (&str, &str)| {
        let next = Redirect::to(&app::records::link::with_query(path, &[query]));
        ([(CACHE_CONTROL, "no-store")], next).into_response()
    };
    if state.deployment.is_public() {
        return go_to("/records/join", ("key", &link.key));
    }
    let mut response = go_to("/", ("lang", &link.lang));
    match link.key.parse::<BookKey>() {
        Ok(key) if state.household_key.is_or_lately_was(key).await => {
            KeyCookie::of(&state, &request).set(&mut response, key);
            response
        }
        // An old bookmark, on a device that has joined again since.
        _ if is_or_lately_was_member(&state, &request).await => response,
        _ => book::draw(book::guest_page(true), request).await,
    }
}

/// The key of a guest who has been let in, and whose browser does not have it yet.
pub async fn key_of_welcomed_guest(state: &AppState, request: &Parts) -> Option<BookKey> {
    let Outcome::LetIn(key) = outcome_of_knock(state, request)? else {
        return None;
    };
    // The browser's own key comes first, since it may be a new link's.
    if let Some(own) = KeyCookie::of(state, request).read(&request.headers)
        && state.household_key.is_or_lately_was(own).await
    {
        return None;
    }
    state
        .household_key
        .is_or_lately_was(key)
        .await
        .then_some(key)
}

fn outcome_of_knock(state: &AppState, request: &Parts) -> Option<Outcome> {
    let ticket = cookies::read(&request.headers, TICKET_COOKIE)?;
    state.knocks.outcome(&ticket)
}

async fn membership(State(state): State<AppState>, request: Parts) -> Json<Membership> {
    Json(membership_of(&state, &request).await)
}

async fn membership_of(state: &AppState, request: &Parts) -> Membership {
    if state.deployment.is_public() {
        let is_shut_out = guard::is_shut_out(state, request).await;
        return if is_shut_out {
            Membership::ShutOut
        } else {
            Membership::NoHousehold
        };
    }
    if is_or_lately_was_member(state, request).await {
        return Membership::Member;
    }
    match outcome_of_knock(state, request) {
        Some(Outcome::Waiting(picture)) => Membership::Knocking(picture),
        _ => Membership::Guest,
    }
}

async fn knock(State(state): State<AppState>, address: ClientAddress, request: Parts) -> Response {
    let membership = membership_of(&state, &request).await;
    if membership != Membership::Guest {
        return Json(membership).into_response();
    }
    let Some((ticket, picture)) = state.knocks.add(address) else {
        return StatusCode::TOO_MANY_REQUESTS.into_response();
    };
    let mut response = Json(Membership::Knocking(picture)).into_response();
    cookies::set(&mut response, &cookies::temporary(TICKET_COOKIE, ticket));
    response
}

async fn waiting(State(state): State<AppState>) -> Json<Vec<Knock>> {
    Json(state.knocks.waiting())
}

async fn answer(State(state): State<AppState>, Json(answer): Json<Answer>) -> Json<Vec<Knock>> {
    if !answer.is_let_in {
        state.knocks.answer(answer.id, Outcome::TurnedAway);
    } else if let Some(key) = state.household_key.current().await {
        state.knocks.answer(answer.id, Outcome::LetIn(key));
    }
    waiting(State(state)).await
}
