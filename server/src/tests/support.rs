//! A server in this process, devices that call it, and games to send.

use std::collections::BTreeMap;
use std::net::SocketAddr;
use std::path::PathBuf;
use std::sync::{Arc, OnceLock};

use axum::Router;
use axum::body::{Body, to_bytes};
use axum::extract::ConnectInfo;
use axum::http::header::{CONTENT_TYPE, COOKIE, HOST, LOCATION, SET_COOKIE};
use axum::http::{HeaderMap, Request};
use clap::Parser;
use cookie::Cookie;
use serde_json::{Value, json};
use store::{Location, Store};
use tempfile::TempDir;
use tower::ServiceExt;

use crate::addresses::Listening;
use crate::chat::Chat;
use crate::cli::Cli;
use crate::deployment::Deployment;
use crate::origin::Origin;
use crate::routes;
use crate::state::AppState;
use crate::tunnel::{self, Program, Tunnel};

pub const PUBLIC: [&str; 2] = ["--public-url", "http://games.test"];
pub const TUNNEL_HOST: &str = "four-odd-words.test";
const GOLDEN_GAME: &str = include_str!("../../../judge/tests/golden/halli-two-last.json");
const GOLDEN_EXPORT: &str = include_str!("../../../store/tests/golden/export-1.json");

pub struct Site {
    pub state: AppState,
    pub router: Router,
    pub file: PathBuf,
    pub folder: TempDir,
}

impl Site {
    pub async fn start(flags: &[&str]) -> Self {
        let options = Cli::parse_from(["tablegame"].iter().chain(flags)).serve;
        let folder = tempfile::tempdir().unwrap();
        let file = folder.path().join("games.db");
        let store = Store::open(&Location::Sqlite(file.clone())).await.unwrap();
        let deployment = match options.public_url {
            Some(url) => Deployment::Public(url),
            None => Deployment::Household(options.home_url),
        };
        let (address, scheme) = ("192.168.0.7:3000".parse().unwrap(), "http");
        let state = AppState::new(
            &store,
            Listening { address, scheme },
            deployment,
            options.limits,
            Chat::new(&options.chat).unwrap(),
        );
        let mut state = state.await.unwrap();
        // No test may find the real program.
        state.tunnel = Tunnel::new(Program::in_folders([folder.path().to_owned()]));
        Self {
            router: routes::router(state.clone()),
            state,
            file,
            folder,
        }
    }

    /// A browser at `peer`, on a page of `host`.
    pub fn device(&self, peer: &str, host: &'static str) -> Device {
        Device {
            router: self.router.clone(),
            peer: SocketAddr::new(peer.parse().unwrap(), 50_000),
            host,
            headers: vec![("origin", format!("http://{host}"))],
            cookies: BTreeMap::new(),
        }
    }

    pub fn own_computer(&self) -> Device {
        self.device("127.0.0.1", "localhost:3000")
    }

    pub fn tablet(&self) -> Device {
        self.device("192.168.0.20", "192.168.0.7:3000")
    }

    pub fn visitor(&self) -> Device {
        self.device("203.0.113.9", "games.test")
    }

    /// A browser at `address`, as the tunnel's listener hears it.
    pub fn far_guest(&self, address: &str) -> Device {
        let origin = format!("https://{TUNNEL_HOST}");
        let device = self
            .device("127.0.0.1", TUNNEL_HOST)
            .with("origin", &origin);
        self.through_tunnel(device.with("cf-connecting-ip", address))
    }

    pub fn through_tunnel(&self, device: Device) -> Device {
        let origin = format!("https://{TUNNEL_HOST}").parse::<Origin>().unwrap();
        let router = tunnel::for_far_guests(self.router.clone(), Arc::new(OnceLock::from(origin)));
        Device { router, ..device }
    }

    /// Opens a room, and gives its code.
    pub async fn open_room(&self) -> String {
        let opening = json!({ "game": "halli" });
        let door = self.member().await.call("/api/rooms", &opening).await;
        door.json()["code"].as_str().unwrap().to_owned()
    }

    pub async fn key(&self) -> String {
        self.state
            .auth
            .household_key
            .current()
            .await
            .unwrap()
            .to_string()
    }

    pub async fn member(&self) -> Device {
        let mut tablet = self.tablet();
        if !self.state.deployment.is_public() {
            tablet.get(&format!("/?key={}", self.key().await)).await;
        }
        tablet
    }
}

#[derive(Clone)]
pub struct Device {
    router: Router,
    peer: SocketAddr,
    host: &'static str,
    pub headers: Vec<(&'static str, String)>,
    pub cookies: BTreeMap<String, String>,
}

#[derive(Debug)]
pub struct Reply {
    pub status: u16,
    pub headers: HeaderMap,
    pub text: String,
}

impl Reply {
    pub fn json(&self) -> Value {
        serde_json::from_str(&self.text).unwrap()
    }

    /// What stands between the first `before` and the next `after`.
    pub fn between(&self, before: &str, after: &str) -> &str {
        let (_, rest) = self.text.split_once(before).unwrap();
        rest.split_once(after).unwrap().0
    }

    pub fn hidden_key(&self) -> &str {
        self.between(r#"name="key" value=""#, "\"")
    }
}

impl Device {
    pub fn with(mut self, header: &'static str, value: &str) -> Self {
        self.headers.retain(|(name, _)| *name != header);
        self.headers.push((header, value.to_owned()));
        self
    }

    pub async fn send(
        &mut self,
        method: &str,
        path: &str,
        media_type: &str,
        body: String,
    ) -> Reply {
        let cookies = self
            .cookies
            .iter()
            .map(|(name, value)| format!("{name}={value}; "));
        let mut request = Request::builder()
            .method(method)
            .uri(path)
            .header(HOST, self.host)
            .header(CONTENT_TYPE, media_type)
            .header(COOKIE, cookies.collect::<Vec<_>>().concat())
            .extension(ConnectInfo(self.peer));
        for (name, value) in &self.headers {
            request = request.header(*name, value);
        }
        let request = request.body(Body::from(body)).unwrap();
        let (parts, body) = self
            .router
            .clone()
            .oneshot(request)
            .await
            .unwrap()
            .into_parts();
        for line in parts.headers.get_all(SET_COOKIE) {
            let cookie = Cookie::parse(line.to_str().unwrap()).unwrap();
            self.cookies
                .insert(cookie.name().into(), cookie.value().into());
        }
        self.cookies.retain(|_, value| !value.is_empty());
        let bytes = to_bytes(body, usize::MAX).await.unwrap();
        Reply {
            status: parts.status.as_u16(),
            headers: parts.headers,
            text: String::from_utf8_lossy(&bytes).into_owned(),
        }
    }

    pub async fn get(&mut self, path: &str) -> Reply {
        self.send("GET", path, "text/plain", String::new()).await
    }

    pub async fn call(&mut self, path: &str, body: &Value) -> Reply {
        self.send("POST", path, "application/json", body.to_string())
            .await
    }

    /// Posts a form, without going on to the page that it leads to.
    pub async fn post(&mut self, path: &str, form: &str) -> Reply {
        let media_type = "application/x-www-form-urlencoded";
        self.send("POST", path, media_type, form.to_owned()).await
    }

    pub async fn submit(&mut self, path: &str, form: &str) -> Reply {
        let reply = self.post(path, form).await;
        self.follow(reply).await
    }

    pub async fn import(&mut self, file: &str) -> Reply {
        let part = "Content-Disposition: form-data; name=\"file\"; filename=\"a.json\"";
        let body = format!("--end\r\n{part}\r\n\r\n{file}\r\n--end--\r\n");
        let media_type = "multipart/form-data; boundary=end";
        let reply = self.send("POST", "/records/import", media_type, body).await;
        self.follow(reply).await
    }

    async fn follow(&mut self, reply: Reply) -> Reply {
        match reply.headers.get(LOCATION) {
            Some(next) => self.get(next.to_str().unwrap()).await,
            None => reply,
        }
    }

    pub async fn upload(&mut self, record: &Value) -> Reply {
        self.call("/api/record_game", &json!({ "record": record }))
            .await
    }

    pub async fn keep(&mut self, deck: &Value) -> Reply {
        self.call("/api/keep_deck", &json!({ "deck": deck })).await
    }

    /// How many games and decks its book has.
    pub async fn holdings(&mut self) -> (usize, usize) {
        let export = self.get("/api/export").await.json();
        let count = |list: &str| export[list].as_array().unwrap().len();
        (count("records"), count("decks"))
    }
}

pub fn id(number: u32) -> String {
    format!("{number:032x}")
}

/// A whole game, which `winner` wins.
pub fn game(number: u32, winner: &str, loser: &str) -> Value {
    let mut record: Value = serde_json::from_str(GOLDEN_GAME).unwrap();
    record["id"] = id(number).into();
    record["started_at"] = 1_760_000_000_000_i64.into();
    record["seats"] = json!([{ "seat": 1, "name": loser }, { "seat": 3, "name": winner }]);
    record
}

/// A deck with a photo of "할머니".
pub fn deck() -> Value {
    serde_json::from_str::<Value>(GOLDEN_EXPORT).unwrap()["decks"][0].take()
}

pub fn export_of(records: impl IntoIterator<Item = Value>) -> String {
    json!({ "format": 1, "records": Vec::from_iter(records) }).to_string()
}
