//! The ways into a household: following its link, and knocking.

use app::door::protocol::{self, Answer, Knock, Membership};
use axum::Json;
use axum::extract::rejection::QueryRejection;
use axum::extract::{FromRef, Query, Request, State};
use axum::http::StatusCode;
use axum::http::header::CACHE_CONTROL;
use axum::http::request::Parts;
use axum::response::{IntoResponse, Redirect, Response};
use axum::routing::{get, post};
use serde::Deserialize;

use crate::access::knocks::Outcome;
use crate::access::{Access, Auth, BookKey, Routes, cookies};
use crate::deployment::{Deployment, FarGuest};
use crate::limits::{ClientAddress, Limits};
use crate::{book, site};

pub fn routes<S>() -> Routes<S>
where
    S: Clone + Send + Sync + 'static,
    Auth: FromRef<S>,
    Deployment: FromRef<S>,
    Limits: FromRef<S>,
{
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

/// Shows the menu. A link with a key lets the device in on the way there.
async fn menu(
    State(auth): State<Auth>,
    State(deployment): State<Deployment>,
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
    if deployment.is_public() {
        return go_to("/records/join", ("key", &link.key));
    }
    let mut response = go_to("/", ("lang", &link.lang));
    // Through the tunnel, a right key and a wrong one get the same answer.
    if FarGuest::of(&request).is_some() {
        return response;
    }
    match link.key.parse::<BookKey>() {
        Ok(key) if auth.household_key.is_or_lately_was(key).await => {
            auth.key_cookie(&request).set(&mut response, key);
            response
        }
        // An old bookmark, on a device that has joined again since.
        _ if auth.is_or_lately_was_member(&request).await => response,
        _ => book::draw(book::guest_page(true), request).await,
    }
}

async fn membership(
    State(auth): State<Auth>,
    State(deployment): State<Deployment>,
    request: Parts,
) -> Json<Membership> {
    Json(membership_of(&auth, &deployment, &request).await)
}

async fn membership_of(auth: &Auth, deployment: &Deployment, request: &Parts) -> Membership {
    if FarGuest::of(request).is_some() {
        return Membership::FarGuest;
    }
    if deployment.is_public() {
        let is_shut_out = auth.is_shut_out(request).await;
        return if is_shut_out {
            Membership::ShutOut
        } else {
            Membership::NoHousehold
        };
    }
    if auth.is_or_lately_was_member(request).await {
        return Membership::Member;
    }
    match auth.outcome_of_knock(request) {
        Some(Outcome::Waiting(picture)) => Membership::Knocking(picture),
        _ => Membership::Guest,
    }
}

async fn knock(
    State(auth): State<Auth>,
    State(deployment): State<Deployment>,
    address: ClientAddress,
    request: Parts,
) -> Response {
    let membership = membership_of(&auth, &deployment, &request).await;
    if membership != Membership::Guest {
        return Json(membership).into_response();
    }
    let Some((ticket, picture)) = auth.knocks.add(address) else {
        return StatusCode::TOO_MANY_REQUESTS.into_response();
    };
    let mut response = Json(Membership::Knocking(picture)).into_response();
    cookies::set_ticket(&mut response, ticket);
    response
}

async fn waiting(State(auth): State<Auth>) -> Json<Vec<Knock>> {
    Json(auth.knocks.waiting())
}

async fn answer(State(auth): State<Auth>, Json(answer): Json<Answer>) -> Json<Vec<Knock>> {
    if !answer.is_let_in {
        auth.knocks.answer(answer.id, Outcome::TurnedAway);
    } else if let Some(key) = auth.household_key.current().await {
        auth.knocks.answer(answer.id, Outcome::LetIn(key));
    }
    waiting(State(auth)).await
}
