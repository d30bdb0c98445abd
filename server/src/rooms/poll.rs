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

use super::books::Filing;
use super::connection::{Caller, Ear, Voice};
use super::http::{Answer, Text};
use crate::lock;
use crate::routes::Shared;

/// Shorter than proxies wait. Pings end most polls much sooner.
const LONGEST_POLL: Duration = Duration::from_secs(15);
const ABANDONED_AFTER: Duration = Duration::from_secs(20);

#[derive(Clone, Default)]
pub struct Sessions(Arc<Mutex<HashMap<String, Arc<Session>>>>);

struct Session {
    /// With how many messages it has taken.
    voice: Mutex<(Voice, u64)>,
    outbox: tokio::sync::Mutex<Outbox>,
    polled_at: Mutex<Instant>,
}

struct Outbox {
    ear: Ear,
    acknowledged: u64,
    sent: VecDeque<Arc<str>>,
}

impl Sessions {
    pub fn sweep(&self) {
        lock(&self.0).retain(|_, it| lock(&it.polled_at).elapsed() < ABANDONED_AFTER);
    }

    /// Unknown after a restart, when the device is to connect afresh.
    fn get(&self, id: &str) -> Result<Arc<Session>, Reason> {
        lock(&self.0).get(id).cloned().ok_or(Reason::Unavailable)
    }

    fn end(&self, id: &str) {
        lock(&self.0).remove(id);
    }
}

/// Takes a hello, and answers with the session's secret id.
pub async fn open(
    State(Shared { rooms, .. }): State<Shared>,
    caller: Caller,
    filing: Filing,
    Text(hello): Text,
) -> Answer<Response> {
    let new_key = filing.new_key;
    let mut id = [0; 16];
    getrandom::fill(&mut id).map_err(|_| Reason::Unavailable)?;
    let pass = rooms.gate.connection(caller.address)?;
    let (voice, mut ear) = rooms.connect(caller, filing, pass, &hello)?;
    let first = ear.recv().await.ok_or(Reason::Unavailable)?;
    // Turned away, so there is nothing to keep a place for.
    if let Ok(room::protocol::Message::Closed(reason)) = serde_json::from_str(&first) {
        return Err(reason.into());
    }
    let session = Session {
        voice: Mutex::new((voice, 0)),
        outbox: tokio::sync::Mutex::new(Outbox {
            ear,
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

pub async fn listen(
    State(Shared { rooms, .. }): State<Shared>,
    _: Caller,
    Path(id): Path<String>,
    Query(Progress { known }): Query<Progress>,
) -> Answer<Json<Batch>> {
    let session = rooms.polls.get(&id)?;
    let mut outbox = session.outbox.try_lock().map_err(|_| Reason::NotNow)?;
    *lock(&session.polled_at) = Instant::now();
    let fresh = known
        .checked_sub(outbox.acknowledged)
        .and_then(|it| usize::try_from(it).ok());
    let fresh = fresh
        .filter(|&fresh| fresh <= outbox.sent.len())
        .ok_or(Reason::Malformed)?;
    outbox.sent.drain(..fresh);
    outbox.acknowledged = known;

    // Nothing more is taken until those are acknowledged, so a slow reader fills its channel.
    if outbox.sent.is_empty() {
        let mut more = Vec::new();
        if timeout(LONGEST_POLL, outbox.ear.recv_many(&mut more, usize::MAX)).await == Ok(0) {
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

pub async fn speak(
    State(Shared { rooms, .. }): State<Shared>,
    _: Caller,
    Path(id): Path<String>,
    Text(body): Text,
) -> Answer<StatusCode> {
    let session = rooms.polls.get(&id)?;
    let take = || {
        let (voice, known) = &mut *lock(&session.voice);
        let batch: Batch = serde_json::from_str(&body).map_err(|_| Reason::Malformed)?;
        for text in batch.after(*known).ok_or(Reason::Malformed)? {
            voice.say(&text)?;
            *known += 1;
        }
        Ok::<_, Reason>(())
    };
    take().inspect_err(|_| rooms.polls.end(&id))?;
    Ok(StatusCode::NO_CONTENT)
}
