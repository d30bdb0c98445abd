//! The task that runs the tunnel whenever one is wanted.

use std::io;
use std::net::{Ipv4Addr, TcpListener};
use std::sync::{Arc, OnceLock};
use std::time::Duration;

use axum::Router;
use axum_server::Handle;
use kit::tunnel::TunnelState;
use tokio::time::{Instant, sleep};

use super::metrics::Metrics;
use super::process::Process;
use super::{Tunnel, entrance};
use crate::listener;
use crate::origin::Origin;

/// How long the keeper waits for things.
#[derive(Clone, Copy)]
pub struct Patience {
    pub between_looks: Duration,
    pub to_open: Duration,
    /// The program reconnects by itself after a break in the network, and keeps its name.
    pub to_reconnect: Duration,
}

impl Patience {
    pub const USUAL: Self = Self {
        between_looks: Duration::from_secs(1),
        to_open: Duration::from_secs(30),
        to_reconnect: Duration::from_mins(5),
    };
}

pub struct Keeper {
    pub tunnel: Tunnel,
    pub site: Router,
    /// Whether anything is open that a guest could join.
    pub is_needed: Box<dyn Fn() -> bool + Send + Sync>,
    pub request_timeout: Duration,
    pub patience: Patience,
}

impl Keeper {
    /// Never ends. Dropping it stops the program and closes the listener.
    pub async fn run(self) {
        let mut status = self.tunnel.status.subscribe();
        let mut attempt = 0;
        loop {
            let next = status.wait_for(|status| status.attempt != attempt).await;
            let Ok((latest, state)) = next.map(|status| (status.attempt, status.state)) else {
                return;
            };
            attempt = latest;
            if state == TunnelState::Closed {
                continue;
            }
            tokio::select! {
                biased;
                _ = status.wait_for(|status| status.attempt != attempt) => {}
                () = self.until_unneeded() => self.tunnel.note(attempt, TunnelState::Closed, None),
                () = self.try_once(attempt), if state == TunnelState::Opening => {}
            }
        }
    }

    async fn until_unneeded(&self) {
        while (self.is_needed)() {
            while (self.is_needed)() {
                sleep(self.patience.between_looks).await;
            }
            // The last room's last words are still on their way to its guests.
            sleep(self.patience.between_looks).await;
        }
    }

    /// Never ends, so that a failure too is cleared once the tunnel is not needed.
    async fn try_once(&self, attempt: u64) {
        let failure = self.serve(attempt).await.unwrap_or_else(|error| {
            tracing::warn!(%error, "the tunnel cannot be run");
            TunnelState::Failed
        });
        self.tunnel.note(attempt, failure, None);
        std::future::pending::<()>().await;
    }

    /// Runs the program and its listener, and gives the way in which they failed.
    async fn serve(&self, attempt: u64) -> io::Result<TunnelState> {
        let file = self.tunnel.program.find().await;
        let file = file.ok_or(io::ErrorKind::NotFound)?;
        let socket = TcpListener::bind((Ipv4Addr::LOCALHOST, 0))?;
        socket.set_nonblocking(true)?;
        let metrics = Metrics::on_free_port()?;
        let process = Process::start(&file, socket.local_addr()?, metrics.0)?;

        let origin = Arc::default();
        let site = entrance::for_far_guests(self.site.clone(), Arc::clone(&origin));
        let serving = listener::accept(socket, None, Handle::new(), site, self.request_timeout);
        tokio::select! {
            outcome = serving => outcome.map(|()| TunnelState::Lost),
            failure = self.follow(attempt, process, metrics, &origin) => Ok(failure),
        }
    }

    async fn follow(
        &self,
        attempt: u64,
        mut process: Process,
        metrics: Metrics,
        known: &OnceLock<Origin>,
    ) -> TunnelState {
        let mut deadline = Instant::now() + self.patience.to_open;
        let mut was_connected = false;
        let failure = loop {
            sleep(self.patience.between_looks).await;
            let origin = metrics.origin().await;
            if process.has_stopped() {
                break TunnelState::Failed;
            }
            let is_connected = origin.is_some();
            if let Some(origin) = origin {
                known.get_or_init(|| origin.clone());
                self.tunnel.note(attempt, TunnelState::Open, Some(origin));
            } else if was_connected {
                // From now, since the laptop may have slept. One missed look is not yet news.
                deadline = Instant::now() + self.patience.to_reconnect;
            } else if Instant::now() >= deadline {
                break TunnelState::TimedOut;
            } else if known.get().is_some() {
                self.tunnel.note(attempt, TunnelState::Reconnecting, None);
            }
            was_connected = is_connected;
        };
        if known.get().is_some() {
            // Not its own words, which by now may name a room.
            tracing::warn!("the tunnel was lost");
            return TunnelState::Lost;
        }
        let cloudflared = process.last_words().await;
        tracing::warn!(cloudflared, "the tunnel did not open");
        failure
    }
}
