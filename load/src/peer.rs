//! Getting into a room of either server, and how each wraps the same JSON.

use std::net::SocketAddr;

use clap::ValueEnum;
use futures::{SinkExt, StreamExt};
use judge::halli::Config;
use room::protocol::{self, Request};
use serde_json::{Value, json};
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::TcpStream;
use tokio_tungstenite::tungstenite::Message;
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;
use tokio_tungstenite::{WebSocketStream, client_async_with_config};

use crate::Outcome;

pub type Socket = WebSocketStream<TcpStream>;

const COLYSEUS_JOINED: u8 = 10;
/// Raw bytes, under the message type "m".
const COLYSEUS_BYTES: [u8; 3] = [17, 0xa1, b'm'];

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum Peer {
    Tablegame,
    Colyseus,
}

pub struct OpenedRoom {
    peer: Peer,
    address: SocketAddr,
    code: String,
    /// The reply to opening the room. From Colyseus, it holds the first player's seat.
    opened: Value,
}

impl Peer {
    pub async fn open(self, address: SocketAddr, config: Config) -> Outcome<OpenedRoom> {
        let opening = json!({ "game": "halli", "config": config });
        let (path, code) = match self {
            Self::Tablegame => ("/api/rooms", "code"),
            Self::Colyseus => ("/matchmake/create/halli", "roomId"),
        };
        let answer = post(address, path, &opening).await?;
        Ok(OpenedRoom {
            peer: self,
            address,
            code: field(&answer, code)?.to_owned(),
            opened: answer,
        })
    }

    pub fn wrap(self, request: &Request) -> Outcome<Message> {
        let text = serde_json::to_string(request)?;
        Ok(match self {
            Self::Tablegame => Message::text(text),
            Self::Colyseus => Message::binary([&COLYSEUS_BYTES, text.as_bytes()].concat()),
        })
    }

    pub fn text_of(message: &Message) -> Option<&str> {
        match message {
            Message::Text(text) => Some(text),
            Message::Binary(bytes) => str::from_utf8(bytes.strip_prefix(&COLYSEUS_BYTES)?).ok(),
            _ => None,
        }
    }
}

impl OpenedRoom {
    /// The same `player` gets the same seat again.
    pub async fn enter(&self, player: usize) -> Outcome<Socket> {
        let Self { address, code, .. } = self;
        if self.peer == Peer::Colyseus {
            let seat = match player {
                0 => self.opened.clone(),
                _ => post(*address, &format!("/matchmake/joinById/{code}"), &json!({})).await?,
            };
            let (process, session) = (field(&seat, "processId")?, field(&seat, "sessionId")?);
            let path = format!("/{process}/{code}?sessionId={session}");
            let mut socket = connect(*address, &path).await?;
            socket.next().await.ok_or("turned away")??;
            socket.send(Message::binary(vec![COLYSEUS_JOINED])).await?;
            return Ok(socket);
        }
        let hello = json!({
            "protocol": protocol::VERSION,
            "code": code,
            "token": format!("load-generator-{player}"),
            "name": format!("Player {player}"),
        });
        let mut socket = connect(*address, "/api/rooms/socket").await?;
        socket.send(Message::text(hello.to_string())).await?;
        // Its `sync`, so that the next player comes after this one.
        socket.next().await.ok_or("turned away")??;
        Ok(socket)
    }
}

pub async fn connect(address: SocketAddr, path: &str) -> Outcome<Socket> {
    let stream = TcpStream::connect(address).await?;
    stream.set_nodelay(true)?;
    // Dropping it is then a cut, and leaves no port waiting.
    stream.set_zero_linger()?;
    let config = WebSocketConfig::default().read_buffer_size(2048);
    let url = format!("ws://{address}{path}");
    Ok(client_async_with_config(url, stream, Some(config)).await?.0)
}

/// Posts in HTTP/1.0, where the answer is simply the rest of the stream.
async fn post(address: SocketAddr, path: &str, body: &Value) -> Outcome<Value> {
    let body = body.to_string();
    let request = format!(
        "POST {path} HTTP/1.0\r\nhost: {address}\r\ncontent-type: application/json\r\n\
         content-length: {}\r\n\r\n{body}",
        body.len()
    );
    let (mut stream, mut answer) = (TcpStream::connect(address).await?, String::new());
    stream.write_all(request.as_bytes()).await?;
    stream.read_to_string(&mut answer).await?;
    let (_, body) = answer.split_once("\r\n\r\n").ok_or("no answer")?;
    Ok(serde_json::from_str(body)?)
}

fn field<'a>(answer: &'a Value, name: &str) -> Outcome<&'a str> {
    let value = answer[name].as_str();
    value.ok_or_else(|| format!("refused: {answer}").into())
}
