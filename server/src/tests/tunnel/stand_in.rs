//! A server whose tunnel is run by a stand-in program.

use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use axum::Router;
use axum::http::{StatusCode, Uri};
use serde_json::{Value, json};
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::{TcpListener, TcpStream};
use tokio::task::JoinHandle;

use crate::serve::tunnel_keeper;
use crate::tests::support::{Site, TUNNEL_HOST};
use crate::tunnel::{Keeper, Patience};

const PROGRAM: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/src/tests/tunnel/cloudflared");
pub const PATIENT: Patience = Patience {
    between_looks: Duration::from_millis(10),
    to_open: Duration::from_mins(5),
    to_reconnect: Duration::from_mins(5),
};

/// A server with one room open.
pub struct Home {
    pub site: Site,
    pub code: String,
    pub keeper: JoinHandle<()>,
}

/// One run of the program.
pub struct Run {
    /// The program's, and its child's.
    pids: [String; 2],
    pub arguments: Vec<String>,
    pub is_ready: Arc<AtomicBool>,
}

impl Home {
    pub async fn start(flags: &[&str], patience: Patience) -> Self {
        let site = Site::start(flags).await;
        let keeper = Keeper {
            patience,
            ..tunnel_keeper(&site.state, site.router.clone())
        };
        Self {
            code: site.open_room().await,
            keeper: tokio::spawn(keeper.run()),
            site,
        }
    }

    pub fn program(&self) -> PathBuf {
        self.site.folder.path().join("cloudflared")
    }

    pub fn install(&self) {
        std::os::unix::fs::symlink(PROGRAM, self.program()).unwrap();
    }

    /// Calls `/api/tunnel` and then `route`, as a parent.
    pub async fn ask(&self, route: &str) -> Value {
        let (mut parent, path) = (self.site.member().await, format!("/api/tunnel{route}"));
        parent.call(&path, &json!({})).await.json()
    }

    pub async fn reaches(&self, state: &str) {
        until(async || self.ask("").await["state"] == state).await;
    }

    /// The address in the room's link.
    pub async fn link(&self) -> String {
        let (mut tablet, door) = (self.site.tablet(), json!({ "code": self.code }));
        let links = tablet.call("/api/rooms/find", &door).await.json();
        let link = links[0]["url"].as_str().unwrap();
        link.replace(&format!("/room/{}", self.code), "")
    }

    pub fn runs(&self) -> Vec<String> {
        let notes = std::fs::read_to_string(self.site.folder.path().join("runs"));
        notes.unwrap_or_default().lines().map(Into::into).collect()
    }

    /// Asks for a tunnel, and waits for the program to start.
    pub async fn begin(&self) -> Run {
        let before = self.runs().len();
        assert_eq!(self.ask("/open").await["state"], "opening");
        until(async || self.runs().len() > before).await;
        let mut words = self.runs()[before]
            .split(' ')
            .map(Into::into)
            .collect::<Vec<String>>();
        Run {
            pids: [words.remove(0), words.remove(0)],
            arguments: words,
            is_ready: Arc::new(true.into()),
        }
    }

    pub async fn open(&self) -> Run {
        let run = self.begin().await;
        run.answer().await;
        self.reaches("open").await;
        run
    }
}

impl Run {
    /// Begins to answer at the metrics address.
    pub async fn answer(&self) {
        let is_ready = Arc::clone(&self.is_ready);
        let metrics = Router::new().fallback(async move |uri: Uri| match uri.path() {
            "/quicktunnel" => Ok(json!({ "hostname": TUNNEL_HOST }).to_string()),
            "/ready" if is_ready.load(Ordering::Relaxed) => Ok(String::new()),
            _ => Err(StatusCode::SERVICE_UNAVAILABLE),
        });
        let listener = TcpListener::bind(&self.arguments[4]).await.unwrap();
        tokio::spawn(axum::serve(listener, metrics).into_future());
    }

    /// The reply from the tunnel's listener, to what looks like the server's own computer.
    pub async fn get(&self, path: &str) -> std::io::Result<String> {
        let address = self.arguments[2].trim_start_matches("http://");
        let (mut stream, mut reply) = (TcpStream::connect(address).await?, String::new());
        let request = format!("GET {path} HTTP/1.0\r\nHost: localhost\r\n\r\n");
        stream.write_all(request.as_bytes()).await?;
        stream.read_to_string(&mut reply).await?;
        Ok(reply)
    }

    pub fn kill(&self) {
        assert!(signal("KILL", &self.pids[0]));
    }

    /// Waits until neither the program nor its child is left.
    pub async fn ends(&self) {
        until(async || !self.pids.iter().any(|pid| is_running(pid))).await;
    }
}

fn signal(name: &str, pid: &str) -> bool {
    let mut kill = Command::new("/bin/sh");
    kill.args(["-c", r#"kill -s "$0" "$1""#, name, pid]);
    kill.stderr(Stdio::null()).status().unwrap().success()
}

/// An orphan that has died may never be reaped in a container.
fn is_running(pid: &str) -> bool {
    let status = std::fs::read_to_string(format!("/proc/{pid}/stat"));
    signal("0", pid) && !status.is_ok_and(|status| status.contains(") Z "))
}

pub async fn until(is_so: impl AsyncFn() -> bool) {
    let wait = async {
        while !is_so().await {
            tokio::time::sleep(Duration::from_millis(10)).await;
        }
    };
    let outcome = tokio::time::timeout(Duration::from_mins(1), wait).await;
    outcome.expect("it never came");
}
