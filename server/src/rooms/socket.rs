//! A connection over a WebSocket.

use std::time::Duration;

use axum::extract::State;
use axum::extract::ws::{self, WebSocket, WebSocketUpgrade};
use axum::response::Response;
use room::Reason;
use room::limits::MAX_REQUEST_BYTES;
use room::protocol::Message;
use tokio::time::timeout;

use super::connection::Caller;
use super::http::Answer;
use super::{Pass, Rooms};
use crate::routes::Shared;

/// For the hello, and for each write.
const PATIENCE: Duration = Duration::from_secs(10);
const LINGER: Duration = Duration::from_secs(1);
/// The default is 128 KiB for each socket.
const READ_BUFFER: usize = 1024;
/// Up to here, a message that is too large is read and answered. Beyond, the socket is cut.
const LARGEST_READ: usize = 4 * MAX_REQUEST_BYTES;

pub async fn upgrade(
    State(Shared { rooms, .. }): State<Shared>,
    caller: Caller,
    upgrade: WebSocketUpgrade,
) -> Answer<Response> {
    let pass = rooms.gate.connection(caller.address)?;
    let upgrade = upgrade
        .read_buffer_size(READ_BUFFER)
        .write_buffer_size(0)
        .max_frame_size(LARGEST_READ)
        .max_message_size(LARGEST_READ);
    Ok(upgrade.on_upgrade(async move |mut socket| {
        let outcome = relay(&mut socket, &rooms, caller, pass).await;
        let _ = timeout(LINGER, close(socket, outcome.err())).await;
    }))
}

async fn relay(
    socket: &mut WebSocket,
    rooms: &Rooms,
    caller: Caller,
    pass: Pass,
) -> Result<(), Reason> {
    let Ok(Some(Ok(ws::Message::Text(hello)))) = timeout(PATIENCE, socket.recv()).await else {
        return Err(Reason::Malformed);
    };
    let (mut voice, mut ear) = rooms.connect(caller, pass, &hello)?;
    drop(hello);
    loop {
        tokio::select! {
            heard = ear.recv() => {
                let Some(text) = heard else { return Ok(()) };
                let sending = socket.send(ws::Message::text(&*text));
                if !matches!(timeout(PATIENCE, sending).await, Ok(Ok(()))) {
                    return Ok(());
                }
            }
            said = socket.recv() => match said {
                Some(Ok(ws::Message::Text(text))) => voice.say(&text)?,
                Some(Ok(ws::Message::Ping(_) | ws::Message::Pong(_))) => voice.spend()?,
                Some(Ok(ws::Message::Close(_))) | None => return Ok(()),
                Some(Ok(ws::Message::Binary(_)) | Err(_)) => return Err(Reason::Malformed),
            }
        }
    }
}

async fn close(mut socket: WebSocket, reason: Option<Reason>) -> Result<(), axum::Error> {
    if let Some(reason) = reason {
        socket.send(Message::Closed(reason).text().into()).await?;
    }
    socket.send(ws::Message::Close(None)).await?;
    // Hanging up with anything unread would reset the connection, and could lose the reason.
    while socket.recv().await.transpose()?.is_some() {}
    Ok(())
}
