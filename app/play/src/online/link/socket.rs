use futures::channel::mpsc::UnboundedReceiver;
use futures::future::ready;
use futures::stream::{self, LocalBoxStream};
use futures::{FutureExt, StreamExt};
use gloo_net::websocket::Message::Text;
use gloo_net::websocket::futures::WebSocket;
use leptos::prelude::window;
use room::protocol::Message;

pub fn open(
    hello: String,
    requests: UnboundedReceiver<String>,
) -> LocalBoxStream<'static, Option<Message>> {
    let origin = window().location().origin().unwrap_or_default();
    let url = origin.replacen("http", "ws", 1) + "/api/rooms/socket";
    let Ok(socket) = WebSocket::open(&url) else {
        return stream::empty().boxed_local();
    };
    let (sink, source) = socket.split();
    let texts = stream::iter([hello]).chain(requests);
    let writing = texts.map(|text| Ok(Text(text))).forward(sink);
    // One that cannot be read is left out, and the gap brings a resync.
    let reading = source.filter_map(|received| {
        ready(match received {
            Ok(Text(text)) => serde_json::from_str(&text).ok().map(Some),
            _ => Some(None),
        })
    });
    // Only the reading ends the link, since the last thing read may say why.
    let writing = writing.into_stream().filter_map(|_| ready(None));
    stream::select(reading, writing).boxed_local()
}
