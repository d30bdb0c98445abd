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
use crate::limits::Address;
use crate::routes::Shared;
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
    State(shared): State<Shared>,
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
    if shared.hosting.is_public() {
        return go_to("/records/join", ("key", &link.key));
    }
    let mut response = go_to("/", ("lang", &link.lang));
    match link.key.parse::<BookKey>() {
        Ok(key) if shared.household_key.is_or_lately_was(key).await => {
            KeyCookie::of(&shared, &request).set(&mut response, key);
            response
        }
        // An old bookmark, on a device that has joined again since.
        _ if is_or_lately_was_member(&shared, &request).await => response,
        _ => book::draw(book::guest_page(true), request).await,
    }
}

/// The key of a guest who has been let in, and whose browser does not have it yet.
pub async fn key_of_welcomed_guest(shared: &Shared, request: &Parts) -> Option<BookKey> {
    let Outcome::LetIn(key) = outcome_of_knock(shared, request)? else {
        return None;
    };
    // The browser's own key comes first, since it may be a new link's.
    if let Some(own) = KeyCookie::of(shared, request).read(&request.headers)
        && shared.household_key.is_or_lately_was(own).await
    {
        return None;
    }
    shared
        .household_key
        .is_or_lately_was(key)
        .await
        .then_some(key)
}

fn outcome_of_knock(shared: &Shared, request: &Parts) -> Option<Outcome> {
    let ticket = cookies::read(&request.headers, TICKET_COOKIE)?;
    shared.knocks.outcome(&ticket)
}

async fn membership(State(shared): State<Shared>, request: Parts) -> Json<Membership> {
    Json(membership_of(&shared, &request).await)
}

async fn membership_of(shared: &Shared, request: &Parts) -> Membership {
    if shared.hosting.is_public() {
        let is_shut_out = guard::is_shut_out(shared, request).await;
        return if is_shut_out {
            Membership::ShutOut
        } else {
            Membership::NoHousehold
        };
    }
    if is_or_lately_was_member(shared, request).await {
        return Membership::Member;
    }
    match outcome_of_knock(shared, request) {
        Some(Outcome::Waiting(picture)) => Membership::Knocking(picture),
        _ => Membership::Guest,
    }
}

async fn knock(State(shared): State<Shared>, address: Address, request: Parts) -> Response {
    let membership = membership_of(&shared, &request).await;
    if membership != Membership::Guest {
        return Json(membership).into_response();
    }
    let Some((ticket, picture)) = shared.knocks.add(address) else {
        return StatusCode::TOO_MANY_REQUESTS.into_response();
    };
    let mut response = Json(Membership::Knocking(picture)).into_response();
    cookies::set(&mut response, &cookies::temporary(TICKET_COOKIE, ticket));
    response
}

async fn waiting(State(shared): State<Shared>) -> Json<Vec<Knock>> {
    Json(shared.knocks.waiting())
}

async fn answer(State(shared): State<Shared>, Json(answer): Json<Answer>) -> Json<Vec<Knock>> {
    if !answer.is_let_in {
        shared.knocks.answer(answer.id, Outcome::TurnedAway);
    } else if let Some(key) = shared.household_key.current().await {
        shared.knocks.answer(answer.id, Outcome::LetIn(key));
    }
    waiting(State(shared)).await
}
