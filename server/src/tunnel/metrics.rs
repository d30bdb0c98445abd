//! Asking `cloudflared` about its tunnel. Two requests on loopback are not worth an HTTP client.

use std::io;
use std::net::{Ipv4Addr, SocketAddr, TcpListener};
use std::time::Duration;

use serde::Deserialize;
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::TcpStream;
use tokio::time::timeout;

use crate::origin::Origin;

const TIMEOUT: Duration = Duration::from_secs(2);
const MAX_REPLY_BYTES: u64 = 16 * 1024;

/// The address at which the program tells of itself.
#[derive(Clone, Copy)]
pub struct Metrics(pub SocketAddr);

#[derive(Deserialize)]
struct QuickTunnel {
    hostname: String,
}

impl Metrics {
    pub fn on_free_port() -> io::Result<Self> {
        let trial = TcpListener::bind((Ipv4Addr::LOCALHOST, 0))?;
        trial.local_addr().map(Self)
    }

    /// The tunnel's address, if it is connected.
    pub async fn origin(self) -> Option<Origin> {
        self.get("/ready").await?;
        origin_in(&self.get("/quicktunnel").await?)
    }

    /// The body of a reply with status 200.
    async fn get(self, path: &str) -> Option<String> {
        let exchange = async {
            let mut stream = TcpStream::connect(self.0).await?;
            // A reply in HTTP/1.0 has no chunks, and ends with its connection.
            let request = format!("GET {path} HTTP/1.0\r\nHost: {}\r\n\r\n", self.0);
            stream.write_all(request.as_bytes()).await?;
            let (mut stream, mut reply) = (stream.take(MAX_REPLY_BYTES), String::new());
            stream.read_to_string(&mut reply).await?;
            io::Result::Ok(reply)
        };
        let reply = timeout(TIMEOUT, exchange).await.ok()?.ok()?;
        let (head, body) = reply.split_once("\r\n\r\n")?;
        (head.split_whitespace().nth(1) == Some("200")).then(|| body.to_owned())
    }
}

fn origin_in(json: &str) -> Option<Origin> {
    let QuickTunnel { hostname } = serde_json::from_str(json).ok()?;
    let is_plain = |letter: char| letter.is_ascii_alphanumeric() || "-.:".contains(letter);
    let origin = format!("https://{hostname}").parse().ok();
    origin.filter(|_| hostname.chars().all(is_plain))
}

#[cfg(test)]
mod tests {
    use super::origin_in;

    #[test]
    fn only_a_plain_name_becomes_an_address() {
        let origin = |name: &str| origin_in(&serde_json::json!({ "hostname": name }).to_string());
        let named = origin("four-odd-words.example.org").unwrap();
        assert_eq!(named.to_string(), "https://four-odd-words.example.org");
        for name in ["", "a.test/b", "me@a.test", "a\".test", "a.test#", "a b"] {
            assert_eq!(origin(name), None, "{name}");
        }
        assert_eq!(origin_in("<html>"), None);
    }
}
