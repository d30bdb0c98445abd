//! The server's cookies. No script can read any of them.

use axum::http::header::{AUTHORIZATION, COOKIE, SET_COOKIE};
use axum::http::{HeaderMap, HeaderValue};
use axum::response::Response;
use cookie::time::Duration;
use cookie::{Cookie, SameSite};

use super::BookKey;
use crate::deployment::Deployment;

/// The longest that browsers keep a cookie.
const LIFETIME: Duration = Duration::days(400);

const SHUT_OUT: &str = "shut-out";
const TICKET: &str = "knock";

pub fn read(headers: &HeaderMap, name: &str) -> Option<String> {
    headers.get_all(COOKIE).iter().find_map(|line| {
        let line = String::from_utf8_lossy(line.as_bytes());
        let mut cookies = Cookie::split_parse(line).flatten();
        Some(
            cookies
                .find(|cookie| cookie.name() == name)?
                .value()
                .to_owned(),
        )
    })
}

/// A cookie that lasts until the browser is closed.
pub fn temporary(name: &'static str, value: String) -> Cookie<'static> {
    let cookie = Cookie::build((name, value)).path("/").http_only(true);
    cookie.same_site(SameSite::Lax).build()
}

pub fn set(response: &mut Response, cookie: &Cookie) {
    if let Ok(value) = HeaderValue::try_from(cookie.to_string()) {
        response.headers_mut().append(SET_COOKIE, value);
    }
}

/// Gives a guest who has knocked the ticket by which they are known again.
pub fn set_ticket(response: &mut Response, ticket: String) {
    set(response, &temporary(TICKET, ticket));
}

pub fn ticket(headers: &HeaderMap) -> Option<String> {
    read(headers, TICKET)
}

/// Remembers for a while that a browser's key was withdrawn. It begins a book of its own with its
/// next game, and must still be told why its old games are not there.
pub fn note_shut_out(response: &mut Response) {
    let mut cookie = temporary(SHUT_OUT, "1".to_owned());
    cookie.set_max_age(Duration::days(14));
    set(response, &cookie);
}

pub fn was_shut_out(headers: &HeaderMap) -> bool {
    read(headers, SHUT_OUT).is_some()
}

pub fn forget_shut_out(response: &mut Response) {
    let mut cookie = temporary(SHUT_OUT, String::new());
    cookie.make_removal();
    set(response, &cookie);
}

/// The cookie that holds a book's key.
#[derive(Clone, Copy)]
pub struct KeyCookie {
    name: &'static str,
    is_secure: bool,
}

impl KeyCookie {
    /// The cookie for a request that was sent to `origin`.
    pub fn new(deployment: &Deployment, origin: &str) -> Self {
        let (name, is_secure) = match deployment {
            // The prefix stops a neighbouring subdomain from setting it, and needs https.
            Deployment::Public(site) if site.is_https() => ("__Host-book", true),
            Deployment::Public(_) => ("book", false),
            Deployment::Household(_) => ("household", origin.starts_with("https:")),
        };
        Self { name, is_secure }
    }

    /// Reads the key from the cookie or, as a script may send it, from a bearer token.
    pub fn read(self, headers: &HeaderMap) -> Option<BookKey> {
        let token = || {
            headers
                .get(AUTHORIZATION)?
                .to_str()
                .ok()?
                .strip_prefix("Bearer ")
        };
        let in_cookie = read(headers, self.name).and_then(|key| key.parse().ok());
        in_cookie.or_else(|| token()?.parse().ok())
    }

    pub fn set(self, response: &mut Response, key: BookKey) {
        let mut cookie = temporary(self.name, key.to_string());
        cookie.set_max_age(LIFETIME);
        cookie.set_secure(self.is_secure);
        set(response, &cookie);
    }

    pub fn remove(self, response: &mut Response) {
        let mut cookie = temporary(self.name, String::new());
        cookie.set_secure(self.is_secure);
        cookie.make_removal();
        set(response, &cookie);
    }

    pub fn is_set_by(self, response: &Response) -> bool {
        let lines = response.headers().get_all(SET_COOKIE).iter();
        let mut cookies = lines.filter_map(|line| Cookie::parse(line.to_str().ok()?).ok());
        cookies.any(|cookie| cookie.name() == self.name)
    }
}
