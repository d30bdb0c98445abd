//! Whom the server is for, and so which requests are its own pages'.

use std::net::SocketAddr;

use axum::extract::ConnectInfo;
use axum::http::header::{HOST, ORIGIN};
use axum::http::request::Parts;
use axum::http::uri::Authority;

use crate::origin::Origin;

/// A proxy or a tunnel adds at least one of these, unless it passes on nothing but bytes.
const FORWARDING_HEADERS: [&str; 8] = [
    "forwarded",
    "via",
    "x-forwarded-for",
    "x-forwarded-host",
    "x-forwarded-proto",
    "x-real-ip",
    "cf-connecting-ip",
    "true-client-ip",
];

#[derive(Clone, Debug)]
pub enum Deployment {
    /// One book, for the devices that have its key. The server may have been given a name.
    Household(Option<Origin>),
    /// A private book for each browser.
    Public(Origin),
}

/// Marks a request that came to the tunnel's listener. Whatever it carries, it is a guest's.
#[derive(Clone)]
pub struct FarGuest {
    /// The tunnel's own address, once that is known.
    pub origin: Option<Origin>,
}

impl FarGuest {
    pub fn of(request: &Parts) -> Option<&Self> {
        request.extensions.get()
    }
}

impl Deployment {
    pub fn url(&self) -> Option<&Origin> {
        match self {
            Self::Household(url) => url.as_ref(),
            Self::Public(url) => Some(url),
        }
    }

    pub fn is_public(&self) -> bool {
        matches!(self, Self::Public(_))
    }

    /// Whether a request may change anything. Another site's page cannot hide its `Origin`, and a
    /// request without one comes from no page at all.
    pub fn trusts(&self, request: &Parts) -> bool {
        let Some(origin) = request.headers.get(ORIGIN) else {
            return true;
        };
        let Ok(origin) = origin.to_str().unwrap_or_default().parse::<Origin>() else {
            return false;
        };
        // No page can set this header for another site, so it is a proxy's.
        let forwarded = request.headers.get("x-forwarded-host");
        let forwarded = forwarded.and_then(|host| host.to_str().ok());
        self.url() == Some(&origin)
            || FarGuest::of(request).is_some_and(|far| far.origin.as_ref() == Some(&origin))
            || addressed_to(request).is_some_and(|host| origin.has_host(host.as_str()))
            || forwarded.is_some_and(|host| origin.has_host(host))
    }
}

/// Whether a request is from a browser on this machine. Loopback is not enough: a proxy on this
/// machine also connects from loopback, but on behalf of strangers. So does a page whose own name
/// has been pointed at this machine.
pub fn is_from_this_machine(request: &Parts) -> bool {
    let peer = request.extensions.get::<ConnectInfo<SocketAddr>>();
    let is_present = |name: &&str| request.headers.contains_key(*name);
    FarGuest::of(request).is_none()
        && peer.is_some_and(|peer| peer.ip().to_canonical().is_loopback())
        && addressed_to(request).is_some_and(|ours| kit::api::is_loopback_name(ours.host()))
        && !FORWARDING_HEADERS.iter().any(is_present)
}

/// The host and port that a request was sent to. HTTP/2 has no `Host` header.
pub fn addressed_to(request: &Parts) -> Option<Authority> {
    match request.headers.get(HOST) {
        Some(host) => host.as_bytes().try_into().ok(),
        None => request.uri.authority().cloned(),
    }
}

#[cfg(test)]
mod tests {
    use axum::http::Request;

    use super::*;

    #[test]
    fn only_the_sites_own_pages_are_trusted() {
        let home = Deployment::Household(None);
        let named = Deployment::Household("http://kim.example.org:3000".parse().ok());
        let public = Deployment::Public("https://games.example.org".parse().unwrap());
        for (deployment, origin, host, is_trusted) in [
            (&home, "http://192.168.0.5:3000", "192.168.0.5:3000", true),
            (&home, "http://[::1]:3000", "[::1]:3000", true),
            (&home, "http://laptop.local", "laptop.local", true),
            (&home, "https://kim.example.org", "kim.example.org", true),
            (&home, "http://192.168.0.5:8080", "192.168.0.5:3000", false),
            (&home, "http://laptop.local:80", "laptop.local:80", true),
            (&home, "http://laptop.local", "laptop.local:3000", false),
            (&home, "null", "localhost:3000", false),
            (
                &home,
                "http://kim.example.org:3000",
                "kim.example.org:3000",
                true,
            ),
            (
                &named,
                "http://kim.example.org:3000",
                "localhost:3000",
                true,
            ),
            (&public, "https://games.example.org", "127.0.0.1:3000", true),
            (
                &public,
                "https://other.example.org",
                "games.example.org",
                false,
            ),
        ] {
            let request = Request::post("/").header(ORIGIN, origin).header(HOST, host);
            let (request, ()) = request.body(()).unwrap().into_parts();
            assert_eq!(
                deployment.trusts(&request),
                is_trusted,
                "{origin} to {host}"
            );
        }
    }
}
