//! The URLs at which this server is reached.

use axum::http::request::Parts;

use crate::addresses::Listening;
use crate::deployment::{Deployment, FarGuest, addressed_to, is_from_this_machine};
use crate::origin::Origin;

#[derive(Clone)]
pub struct Urls {
    listening: Listening,
    /// The `--home-url` or `--public-url`.
    configured: Option<Origin>,
}

impl Urls {
    pub fn new(listening: Listening, deployment: &Deployment) -> Self {
        Self {
            listening,
            configured: deployment.url().cloned(),
        }
    }

    /// The URL for a browser on this machine.
    pub fn on_this_machine(&self) -> String {
        self.listening.own_url()
    }

    /// Where other devices can find this server, likeliest first; `None` if they cannot.
    pub fn on_network(&self) -> Option<Vec<String>> {
        match &self.configured {
            Some(url) => Some(vec![url.to_string()]),
            None => self.listening.network_urls(),
        }
    }

    /// The origin that a request was sent to.
    pub fn origin_of(&self, request: &Parts) -> String {
        if let Some(origin) = FarGuest::of(request).and_then(|far| far.origin.as_ref()) {
            return origin.to_string();
        }
        match (addressed_to(request), &self.configured) {
            (Some(host), Some(url)) if url.has_host(host.as_str()) => url.to_string(),
            (Some(host), _) => format!("{}://{host}", self.listening.scheme),
            (None, _) => self.listening.own_url(),
        }
    }

    /// The URL that the sender of a request should pass on to another device.
    pub fn to_pass_on(&self, request: &Parts) -> String {
        match &self.configured {
            Some(url) => url.to_string(),
            None if is_from_this_machine(request) => self.listening.likeliest_url(),
            None => self.origin_of(request),
        }
    }
}
