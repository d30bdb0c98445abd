//! A connection over a WebSocket.

use std::time::Duration;

use axum::extract::ws::{self, WebSocket, WebSocketUpgrade};
use axum::response::Response;
use futures::future::Either;
use futures::stream::{self, FuturesUnordered, SplitSink, SplitStream};
use futures::{SinkExt, StreamExt};
use room::Reason;
use room::limits::MAX_REQUEST_BYTES;
use room::protocol::Message;
use tokio::time::timeout;

use super::connection::{Caller, Destination, Inbound, Outbound};
use super::http::RoomResult;
use super::{Permit, Rooms};

const HELLO_TIMEOUT: Duration = Duration::from_secs(10);
const CLOSE_TIMEOUT: Duration = Duration::from_secs(1);
/// The default is 128 KiB for each socket.
const READ_BUFFER: usize = 1024;
/// Enough for a frame and a ping to leave together. It grows only as it is used.
const WRITE_BUFFER: usize = 2048;
/// Up to here, a message that is too large is read and answered. Beyond, the socket is cut.
const LARGEST_READ: usize = 4 * MAX_REQUEST_BYTES;

pub fn upgrade(
    rooms: Rooms,
    caller: Caller,
    destination: Destination,
    upgrade: WebSocketUpgrade,
) -> RoomResult<Response> {
    let permit = rooms.limiter.connection(caller.address)?;
    let upgrade = upgrade
        .read_buffer_size(READ_BUFFER)
        .write_buffer_size(WRITE_BUFFER)
        .max_frame_size(LARGEST_READ)
        .max_message_size(LARGEST_READ);
    let new_key = destination.new_key();
    Ok(new_key.add_to(upgrade.on_upgrade(async move |mut socket| {
        let outcome = relay(&mut socket, &rooms, caller, destination, permit).await;
        let _ = timeout(CLOSE_TIMEOUT, close(socket, outcome.err())).await;
    })))
}

async fn relay(
    socket: &mut WebSocket,
    rooms: &Rooms,
    caller: Caller,
    destination: Destination,
    permit: Permit,
) -> Result<(), Reason> {
    let Ok(Some(Ok(ws::Message::Text(hello)))) = timeout(HELLO_TIMEOUT, socket.recv()).await else {
        return Err(Reason::Malformed);
    };
    let (inbound, outbound) = rooms.connect(caller, destination, permit, &hello)?;
    drop(hello);
    let (sink, source) = socket.split();
    // Not `select!`, which would try a read after every write. These are woken apart.
    let halves = [
        Either::Left(write_messages(sink, outbound)),
        Either::Right(read_requests(source, inbound)),
    ];
    let first = FuturesUnordered::from_iter(halves).next().await;
    first.unwrap_or(Ok(()))
}

async fn read_requests(
    mut socket: SplitStream<&mut WebSocket>,
    mut inbound: Inbound,
) -> Result<(), Reason> {
    loop {
        match socket.next().await {
            Some(Ok(ws::Message::Text(text))) => inbound.receive(&text)?,
            Some(Ok(ws::Message::Ping(_) | ws::Message::Pong(_))) => inbound.count_message()?,
            Some(Ok(ws::Message::Close(_))) | None => return Ok(()),
            Some(Ok(ws::Message::Binary(_)) | Err(_)) => return Err(Reason::Malformed),
        }
    }
}

/// Sends the room's messages, with all that are waiting in one write. A device that does not read
/// is timed out by its connection.
async fn write_messages(
    mut socket: SplitSink<&mut WebSocket, ws::Message>,
    mut outbound: Outbound,
) -> Result<(), Reason> {
    let texts = stream::poll_fn(|context| outbound.poll_recv(context));
    let mut messages = texts.map(|text| Ok(ws::Message::text(&*text)));
    let _ = socket.send_all(&mut messages).await;
    Ok(())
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
