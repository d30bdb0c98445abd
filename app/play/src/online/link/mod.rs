//! Staying connected: by a socket if the network allows it, and again whenever the link is lost.

mod poll;
mod socket;

use std::pin::pin;

use futures::StreamExt;
use futures::channel::mpsc::{self, UnboundedReceiver};
use futures::future::{Either, select};
use futures::stream::LocalBoxStream;
use gloo::events::EventListener;
use gloo_net::http::Response;
use judge::Json;
use kit::device::network::post;
use kit::device::{self, sleep};
use kit::settings::Preferences;
use kit::ui;
use leptos::prelude::*;
use leptos::task::spawn_local;
use room::Reason;
use room::protocol::{self, Hello, Message};
use serde::de::DeserializeOwned;

use super::client::{RoomClient, Status};
use super::keys::Keys;

/// For a link's first message. A network that blocks sockets may simply never answer.
const FIRST_TIMEOUT_MS: u32 = 3_500;
/// The longest wait for a ping, and a stall of five seconds.
#[expect(clippy::cast_possible_truncation, reason = "it is a few seconds")]
const TIMEOUT_MS: u32 = room::limits::PING_EVERY as u32 + 5_000;
/// After a sleep or a change of network, when the link has probably died without a word.
const PROBE_TIMEOUT_MS: u32 = 2_000;
const FIRST_BACK_OFF_MS: u32 = 400;
const LONGEST_BACK_OFF_MS: u32 = 4_000;

/// Sends the hello and then whatever comes from the receiver. Its stream gives `None` at the end.
type Transport = fn(String, UnboundedReceiver<String>) -> LocalBoxStream<'static, Option<Message>>;

enum Ending {
    /// Nothing came over it.
    Unreachable,
    Lost,
    Closed(Reason),
}

/// Connects, and reconnects. Keep the listeners: they check the link after a sleep or an outage.
pub fn keep_connected(room: RoomClient) -> [EventListener; 2] {
    let (sender, alarms) = mpsc::unbounded();
    let rouse = move |_: &_| {
        if !device::is_hidden() {
            let _ = sender.unbounded_send(());
        }
    };
    let (keys, preferences) = (Keys::load(), Preferences::stored());
    let page = document().document_element();
    let hello = Hello {
        protocol: protocol::VERSION,
        build: page.and_then(|page| page.get_attribute("data-build")),
        code: room.code,
        token: keys.token,
        tab: Some(u32::from_le_bytes(device::random_bytes())),
        is_retry: false,
        name: Some(preferences.nickname),
        mascot: keys.mascot,
        colour: keys.colour,
    };
    spawn_local(async move {
        let reason = run(room, hello, alarms).await;
        let is_for_good = matches!(
            reason,
            Reason::Left | Reason::Removed | Reason::Expired | Reason::NoSuchRoom
        );
        if is_for_good {
            Keys::forget_room(room.code);
        } else if reason == Reason::PutAway {
            Keys::keep_room(room.code, true);
            Keys::change(|keys| _ = keys.named_in.take_if(|code| *code == room.code));
        }
        room.status.set(Status::Shut(reason));
    });
    [
        ui::listen(&document(), "visibilitychange", rouse.clone()),
        ui::listen(&window(), "online", rouse),
    ]
}

async fn run(room: RoomClient, mut hello: Hello, mut alarms: UnboundedReceiver<()>) -> Reason {
    let mut back_off = FIRST_BACK_OFF_MS;
    loop {
        let mut ending = follow(room, socket::open, &hello, &mut alarms).await;
        if let Ending::Unreachable = ending {
            ending = follow(room, poll::open, &hello, &mut alarms).await;
        }
        if let Ending::Closed(reason) = ending
            && gives_up(&reason, hello.is_retry)
        {
            return reason;
        }
        match room.status.get_untracked() {
            Status::Online => {
                room.status.set(Status::Reconnecting);
                (hello.is_retry, back_off) = (true, FIRST_BACK_OFF_MS);
            }
            Status::Following => hello.is_retry = true,
            _ => {}
        }
        // Between half and all of it, so that a server's devices do not all come back at once.
        let [jitter] = device::random_bytes();
        let wait = back_off * (256 + u32::from(jitter)) / 512;
        select(pin!(sleep(wait)), alarms.next()).await;
        back_off = LONGEST_BACK_OFF_MS.min(back_off * 2);
    }
}

/// Whether a link that the server closed should stay closed.
fn gives_up(reason: &Reason, is_retry: bool) -> bool {
    // The device's own dead connection may be what fills the server.
    let may_find_room = is_retry && *reason == Reason::TooManyConnections;
    !(reason.is_passing() || may_find_room)
}

async fn follow(
    room: RoomClient,
    open: Transport,
    hello: &Hello,
    alarms: &mut UnboundedReceiver<()>,
) -> Ending {
    let (outgoing, requests) = mpsc::unbounded();
    room.attach(outgoing);
    let mut incoming = open(Json::of(hello).text().to_owned(), requests);
    let (mut timeout, mut ending) = (FIRST_TIMEOUT_MS, Ending::Unreachable);
    loop {
        let silence = pin!(sleep(timeout));
        match select(incoming.next(), select(alarms.next(), silence)).await {
            Either::Left((Some(Some(Message::Closed(reason))), _)) => {
                return Ending::Closed(reason);
            }
            Either::Left((Some(Some(message)), _)) => {
                (timeout, ending) = (TIMEOUT_MS, Ending::Lost);
                let is_entering = room.status.get_untracked() == Status::Connecting;
                if is_entering && matches!(message, Message::Sync { .. }) {
                    Keys::change(|keys| keys.last = Some((room.code, device::wall_time())));
                }
                room.hear(message);
            }
            Either::Right((Either::Left((Some(()), _)), _)) => {
                timeout = PROBE_TIMEOUT_MS;
                room.resync();
            }
            _ => return ending,
        }
    }
}

/// `None` if it is not the room server that answered, or nobody did.
pub async fn read<T: DeserializeOwned>(response: Option<Response>) -> Option<Result<T, Reason>> {
    let response = response?;
    let text = response.text().await.ok()?;
    Some(match response.status() {
        200 => Ok(serde_json::from_str(&text).ok()?),
        204 => Ok(serde_json::from_str("null").ok()?),
        _ => Err(serde_json::from_str(&text).ok()?),
    })
}

/// The links that lead to a room, if it is open.
pub async fn find(code: room::Code) -> Result<Vec<protocol::Invitation>, Reason> {
    let response = post("/api/rooms/find", Json::of(&protocol::Door { code }).text()).await;
    read(response).await.unwrap_or(Err(Reason::Unavailable))
}

#[cfg(test)]
mod tests {
    use super::{Reason, gives_up};

    #[test]
    fn an_outage_is_waited_out_but_a_removal_is_final() {
        for is_retry in [false, true] {
            assert!(!gives_up(&Reason::Unavailable, is_retry));
            assert!(gives_up(&Reason::Removed, is_retry));
            assert!(gives_up(&Reason::TakenOver, is_retry));
        }
    }

    #[test]
    fn a_full_server_turns_away_a_newcomer_but_a_player_keeps_trying() {
        assert!(gives_up(&Reason::TooManyConnections, false));
        assert!(!gives_up(&Reason::TooManyConnections, true));
    }
}
