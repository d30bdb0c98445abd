use futures::channel::mpsc::UnboundedReceiver;
use futures::future::ready;
use futures::stream::{self, LocalBoxStream};
use futures::{FutureExt, StreamExt};
use gloo_net::websocket::Message::Text;
use gloo_net::websocket::futures::WebSocket;
use leptos::prelude::window;

use super::Incoming;

pub fn open(
    route: &str,
    hello: String,
    requests: UnboundedReceiver<String>,
) -> LocalBoxStream<'static, Incoming> {
    let origin = window().location().origin().unwrap_or_default();
    let url = origin.replacen("http", "ws", 1) + route + "/socket";
    let Ok(socket) = WebSocket::open(&url) else {
        return stream::empty().boxed_local();
    };
    let (sink, source) = socket.split();
    let texts = stream::iter([hello]).chain(requests);
    let writing = texts.map(|text| Ok(Text(text))).forward(sink);
    let reading = source.map(|received| match received {
        Ok(Text(text)) => Incoming::Text(text),
        _ => Incoming::End(None),
    });
    // Only the reading ends the link, since the last thing read may say why.
    let writing = writing.into_stream().filter_map(|_| ready(None));
    stream::select(reading, writing).boxed_local()
}
