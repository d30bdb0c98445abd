//! What a page and the server say to each other about the tunnel, by which guests far away reach
//! the household's rooms. Each route answers with a [`Report`].

use leptos::prelude::document;
use serde::{Deserialize, Serialize};

pub const REPORT: &str = "/api/tunnel";
pub const OPEN: &str = "/api/tunnel/open";
/// Also puts a failure out of sight.
pub const CLOSE: &str = "/api/tunnel/close";

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Report {
    pub state: TunnelState,
    /// Whether the caller is one of the household's devices.
    pub is_member: bool,
    /// The server's system, if `cloudflared` has yet to be installed there.
    pub install_on: Option<System>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum TunnelState {
    /// The server is a public site, or has an address of its own.
    NotNeeded,
    #[default]
    Closed,
    Opening,
    Open,
    /// It was open, and may come back under the same name.
    Reconnecting,
    /// The program stopped before the tunnel was open.
    Failed,
    /// The program did not open it in time.
    TimedOut,
    /// It was open, and has gone for good.
    Lost,
    /// It was not started, because it has been started too often lately.
    TooOften,
}

impl TunnelState {
    /// Whether the program is running, or about to.
    pub fn is_running(self) -> bool {
        matches!(self, Self::Opening | Self::Open | Self::Reconnecting)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum System {
    Windows,
    Macos,
    Linux,
}

/// Whether this page came through the tunnel. Only the browser can ask.
pub fn is_far_away() -> bool {
    let root = document().document_element();
    root.is_some_and(|root| root.has_attribute("data-far"))
}
