//! Asking about the tunnel, opening it and closing it.

use axum::Json;
use axum::extract::{FromRef, State};
use axum::http::request::Parts;
use axum::routing::post;
use kit::tunnel::{CLOSE, OPEN, REPORT, Report, TunnelState};

use super::{Tunnel, program};
use crate::access::Access::{Anyone, HouseholdInAnOutageToo};
use crate::access::{Auth, Routes};
use crate::deployment::Deployment;

pub fn routes<S>() -> Routes<S>
where
    S: Clone + Send + Sync + 'static,
    Auth: FromRef<S>,
    Deployment: FromRef<S>,
    Tunnel: FromRef<S>,
{
    Routes::default()
        .add(REPORT, Anyone, post(report))
        .add(OPEN, HouseholdInAnOutageToo, post(open))
        .add(CLOSE, HouseholdInAnOutageToo, post(close))
}

async fn report(
    State(auth): State<Auth>,
    State(deployment): State<Deployment>,
    State(tunnel): State<Tunnel>,
    request: Parts,
) -> Json<Report> {
    if !deployment.is_public() && auth.is_or_lately_was_member(&request).await {
        return Json(for_member(&deployment, &tunnel).await);
    }
    // A guest learns only what the room's link would show.
    let state = match tunnel.state() {
        _ if deployment.url().is_some() => TunnelState::NotNeeded,
        TunnelState::Open => TunnelState::Open,
        _ => TunnelState::Closed,
    };
    Json(Report {
        state,
        ..Report::default()
    })
}

async fn open(State(deployment): State<Deployment>, State(tunnel): State<Tunnel>) -> Json<Report> {
    if deployment.url().is_none() && tunnel.program.find().await.is_some() {
        tunnel.open();
    }
    Json(for_member(&deployment, &tunnel).await)
}

async fn close(State(deployment): State<Deployment>, State(tunnel): State<Tunnel>) -> Json<Report> {
    tunnel.close();
    Json(for_member(&deployment, &tunnel).await)
}

/// On a public site everyone gets this far, and nobody is a member.
async fn for_member(deployment: &Deployment, tunnel: &Tunnel) -> Report {
    if deployment.url().is_some() {
        return Report {
            state: TunnelState::NotNeeded,
            is_member: !deployment.is_public(),
            install_on: None,
        };
    }
    let is_there = tunnel.state().is_running() || tunnel.program.find().await.is_some();
    Report {
        state: tunnel.state(),
        is_member: true,
        install_on: (!is_there).then_some(program::SYSTEM),
    }
}
