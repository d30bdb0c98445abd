//! Staying connected: by a socket if the network allows it, and again whenever the link is lost.

mod poll;
mod socket;

use std::pin::pin;

use futures::StreamExt;
use futures::channel::mpsc::{self, UnboundedReceiver, UnboundedSender};
use futures::future::{Either, select};
use gloo::events::EventListener;
use gloo_net::http::Response;
use judge::Json;
use kit::device::network::post;
use kit::device::{self, sleep};
use kit::ui;
use leptos::prelude::*;
use leptos::task::spawn_local;
use room::{Reason, protocol};
use serde::de::DeserializeOwned;

/// For a link's first message. A network that blocks sockets may simply never answer.
const FIRST_TIMEOUT_MS: u32 = 3_500;
/// The longest wait for a ping, and a stall of five seconds.
#[expect(clippy::cast_possible_truncation, reason = "it is a few seconds")]
const TIMEOUT_MS: u32 = room::limits::PING_EVERY as u32 + 5_000;
/// After a sleep or a change of network, when the link has probably died without a word.
const PROBE_TIMEOUT_MS: u32 = 2_000;
const FIRST_BACK_OFF_MS: u32 = 400;
const LONGEST_BACK_OFF_MS: u32 = 4_000;

/// The device's end of a link to a room or a village.
pub trait Client: 'static {
    /// How long to wait between two polls, for messages that come in a steady stream.
    const POLL_REST_MS: u32 = 0;

    /// The path before `/socket` and `/poll`, or why not to try just now.
    fn route(&self) -> impl Future<Output = Result<&'static str, Reason>>;

    /// Takes the way to send over a new link, and gives the hello.
    fn attach(&mut self, outgoing: UnboundedSender<String>, is_polling: bool) -> String;

    /// Fails if the message closes the link.
    fn hear(&mut self, text: &str) -> Result<(), Reason>;

    /// Sends something that a link which is still alive will answer.
    fn probe(&mut self);

    /// The link has ended, perhaps for a reason. Says whether to make another.
    fn part(&mut self, reason: Option<Reason>) -> bool;
}

enum Incoming {
    Text(String),
    /// With the server's reason, if it has given one.
    End(Option<Reason>),
}

enum Ending {
    /// Nothing came over it.
    Unreachable,
    Lost,
    Closed(Reason),
}

/// The page's build, for a hello.
pub fn build() -> Option<String> {
    document().document_element()?.get_attribute("data-build")
}

/// Connects and reconnects, until the listeners are dropped. They check the link after a sleep or
/// an outage.
pub fn keep_connected(client: impl Client) -> [EventListener; 2] {
    let (sender, alarms) = mpsc::unbounded();
    let rouse = move |_: &_| {
        if !device::is_hidden() {
            let _ = sender.unbounded_send(());
        }
    };
    spawn_local(run(client, alarms));
    [
        ui::listen(&document(), "visibilitychange", rouse.clone()),
        ui::listen(&window(), "online", rouse),
    ]
}

async fn run(mut client: impl Client, mut alarms: UnboundedReceiver<()>) {
    let mut back_off = FIRST_BACK_OFF_MS;
    loop {
        let mut ending = Ending::Unreachable;
        for is_polling in [false, true] {
            if let Ending::Unreachable = ending {
                ending = follow(&mut client, is_polling, &mut alarms).await;
            }
        }
        let reason = match ending {
            Ending::Closed(reason) => Some(reason),
            Ending::Unreachable => None,
            Ending::Lost => {
                back_off = FIRST_BACK_OFF_MS;
                None
            }
        };
        if !client.part(reason) {
            return;
        }
        // Between half and all of it, so that a server's devices do not all come back at once.
        let [jitter] = device::random_bytes();
        let wait = back_off * (256 + u32::from(jitter)) / 512;
        if let Either::Right((None, _)) = select(pin!(sleep(wait)), alarms.next()).await {
            return;
        }
        back_off = LONGEST_BACK_OFF_MS.min(back_off * 2);
    }
}

async fn follow<C: Client>(
    client: &mut C,
    is_polling: bool,
    alarms: &mut UnboundedReceiver<()>,
) -> Ending {
    let route = match client.route().await {
        Ok(route) => route,
        Err(reason) => return Ending::Closed(reason),
    };
    let (outgoing, requests) = mpsc::unbounded();
    let hello = client.attach(outgoing, is_polling);
    let mut incoming = if is_polling {
        poll::open(route, hello, requests, C::POLL_REST_MS)
    } else {
        socket::open(route, hello, requests)
    };
    let (mut timeout, mut ending) = (FIRST_TIMEOUT_MS, Ending::Unreachable);
    loop {
        let silence = pin!(sleep(timeout));
        let outcome = match select(incoming.next(), select(alarms.next(), silence)).await {
            Either::Left((Some(Incoming::Text(text)), _)) => client.hear(&text),
            Either::Left((Some(Incoming::End(Some(reason))), _)) => Err(reason),
            Either::Right((Either::Left((Some(()), _)), _)) => {
                timeout = PROBE_TIMEOUT_MS;
                client.probe();
                continue;
            }
            Either::Right((Either::Left((None, _)), _)) => return Ending::Lost,
            _ => return ending,
        };
        match (outcome, ending) {
            (Err(Reason::Unavailable), Ending::Lost) => return Ending::Lost,
            (Err(reason), _) => return Ending::Closed(reason),
            (Ok(()), _) => (timeout, ending) = (TIMEOUT_MS, Ending::Lost),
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
