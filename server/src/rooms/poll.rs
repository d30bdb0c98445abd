//! A connection over HTTP long-polling, for networks that block sockets. Both sides number their
//! messages and repeat them until they are acknowledged, so none is lost or doubled.

use std::collections::{HashMap, VecDeque};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use axum::Json;
use axum::extract::{Path, Query, State};
use axum::http::StatusCode;
use axum::response::Response;
use room::Reason;
use room::protocol::Batch;
use serde::Deserialize;
use tokio::time::{Instant, timeout};

use super::Rooms;
use super::connection::{Caller, Destination, Inbound, Outbound};
use super::http::{RoomResult, SmallBody};
use crate::sync::lock;

/// A poll must end before a proxy gives up on it. Pings end most polls much sooner.
const LONGEST_POLL: Duration = Duration::from_secs(15);
const ABANDONED_AFTER: Duration = Duration::from_secs(20);

#[derive(Clone, Default)]
pub struct Sessions(Arc<Mutex<HashMap<String, Arc<Session>>>>);

struct Session {
    /// The way to the room, and how many requests have gone along it.
    inbound: Mutex<(Inbound, u64)>,
    outbox: tokio::sync::Mutex<Outbox>,
    polled_at: Mutex<Instant>,
}

struct Outbox {
    outbound: Outbound,
    acknowledged: u64,
    sent: VecDeque<Arc<str>>,
}

impl Sessions {
    pub fn sweep(&self) {
        lock(&self.0).retain(|_, session| lock(&session.polled_at).elapsed() < ABANDONED_AFTER);
    }

    /// Finds a session. None is known after a restart, when the device is to connect afresh.
    fn get(&self, id: &str) -> Result<Arc<Session>, Reason> {
        lock(&self.0).get(id).cloned().ok_or(Reason::Unavailable)
    }

    fn end(&self, id: &str) {
        lock(&self.0).remove(id);
    }
}

/// Takes a hello, and answers with the session's secret id.
pub async fn open(
    rooms: Rooms,
    caller: Caller,
    destination: Destination,
    hello: String,
) -> RoomResult<Response> {
    let new_key = destination.new_key();
    let mut id = [0; 16];
    getrandom::fill(&mut id).map_err(|_| Reason::Unavailable)?;
    let permit = rooms.limiter.connection(caller.address)?;
    let (inbound, mut outbound) = rooms.connect(caller, destination, permit, &hello)?;
    let first = outbound.recv().await.ok_or(Reason::Unavailable)?;
    // Turned away, so there is nothing to keep a place for.
    if let Ok(room::protocol::Message::Closed(reason)) = serde_json::from_str(&first) {
        return Err(reason.into());
    }
    let session = Session {
        inbound: Mutex::new((inbound, 0)),
        outbox: tokio::sync::Mutex::new(Outbox {
            outbound,
            acknowledged: 0,
            sent: [first].into(),
        }),
        polled_at: Mutex::new(Instant::now()),
    };
    lock(&rooms.polls.0).insert(hex::encode(id), Arc::new(session));
    Ok(new_key.add_to(Json(hex::encode(id))))
}

#[derive(Deserialize)]
pub struct Progress {
    /// How many messages the device has had.
    known: u64,
}

pub async fn send_batch(
    State(rooms): State<Rooms>,
    _: Caller,
    Path(id): Path<String>,
    Query(Progress { known }): Query<Progress>,
) -> RoomResult<Json<Batch>> {
    let session = rooms.polls.get(&id)?;
    let mut outbox = session.outbox.try_lock().map_err(|_| Reason::NotNow)?;
    *lock(&session.polled_at) = Instant::now();
    let fresh = known
        .checked_sub(outbox.acknowledged)
        .and_then(|count| usize::try_from(count).ok());
    let fresh = fresh
        .filter(|&fresh| fresh <= outbox.sent.len())
        .ok_or(Reason::Malformed)?;
    outbox.sent.drain(..fresh);
    outbox.acknowledged = known;

    // Nothing more is taken until those are acknowledged, so a slow reader fills its channel.
    if outbox.sent.is_empty() {
        let mut more = Vec::new();
        if timeout(
            LONGEST_POLL,
            outbox.outbound.recv_many(&mut more, usize::MAX),
        )
        .await
            == Ok(0)
        {
            rooms.polls.end(&id);
            return Err(Reason::Unavailable.into());
        }
        outbox.sent.extend(more);
    }
    Ok(Json(Batch {
        first: known,
        texts: outbox.sent.iter().map(ToString::to_string).collect(),
    }))
}

pub async fn receive_batch(
    State(rooms): State<Rooms>,
    _: Caller,
    Path(id): Path<String>,
    SmallBody(body): SmallBody,
) -> RoomResult<StatusCode> {
    let session = rooms.polls.get(&id)?;
    let take = || {
        let (inbound, known) = &mut *lock(&session.inbound);
        let batch: Batch = serde_json::from_str(&body).map_err(|_| Reason::Malformed)?;
        for text in batch.after(*known).ok_or(Reason::Malformed)? {
            inbound.receive(&text)?;
            *known += 1;
        }
        Ok::<_, Reason>(())
    };
    take().inspect_err(|_| rooms.polls.end(&id))?;
    Ok(StatusCode::NO_CONTENT)
}
