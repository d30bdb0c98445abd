//! Which book a request is for. On a public site, that is whichever its cookie has the key to.

use std::fmt;
use std::str::FromStr;

use axum::extract::{Request, State};
use axum::http::header::{CONTENT_TYPE, COOKIE, SET_COOKIE};
use axum::http::{HeaderMap, Method, StatusCode};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};
use sha2::{Digest, Sha256};
use store::{Book, Store};

use crate::hosting::{Hosting, Origin};
use crate::routes::Shared;

const SECRET_BYTES: usize = 20;
/// Enough to tell a mistyped link from the key to an empty book.
const CHECK_BYTES: usize = 2;
/// The longest that browsers keep a cookie. Every page renews it.
const LIFETIME_SECONDS: u32 = 400 * 24 * 60 * 60;

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct BookKey([u8; SECRET_BYTES]);

impl BookKey {
    fn random() -> Result<Self, getrandom::Error> {
        let mut secret = [0; SECRET_BYTES];
        getrandom::fill(&mut secret)?;
        Ok(Self(secret))
    }

    /// The database knows a book by its key's hash, so a copy of it opens nobody's book.
    pub fn book(self, store: &Store) -> Book {
        store.book(&hex::encode(&Sha256::digest(self.0)[..16]))
    }

    pub fn cookie(self, site: &Origin) -> String {
        let secure = if site.is_https() { "; Secure" } else { "" };
        let name = cookie_name(site);
        format!("{name}={self}; Path=/; Max-Age={LIFETIME_SECONDS}; HttpOnly; SameSite=Lax{secure}")
    }

    fn from_cookies(headers: &HeaderMap, site: &Origin) -> Option<Self> {
        headers.get_all(COOKIE).iter().find_map(|line| {
            let line = String::from_utf8_lossy(line.as_bytes());
            let pairs = line.split(';').filter_map(|it| it.trim().split_once('='));
            let mut ours = pairs.filter(|(name, _)| *name == cookie_name(site));
            ours.find_map(|(_, key)| key.parse().ok())
        })
    }
}

/// The prefix stops a neighbouring subdomain from setting it. Browsers allow it only over https.
fn cookie_name(site: &Origin) -> &'static str {
    if site.is_https() {
        "__Host-book"
    } else {
        "book"
    }
}

impl fmt::Display for BookKey {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let hash = Sha256::digest(self.0);
        let check = &hash[hash.len() - CHECK_BYTES..];
        write!(f, "{}{}", hex::encode(self.0), hex::encode(check))
    }
}

impl FromStr for BookKey {
    type Err = &'static str;

    /// Takes a key, or a whole secret link.
    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let text = text.rsplit("key=").next().unwrap_or(text).trim();
        let secret = hex::decode(text.get(..SECRET_BYTES * 2).unwrap_or_default());
        let key = secret.ok().and_then(|it| it.try_into().ok()).map(Self);
        key.filter(|key| key.to_string().eq_ignore_ascii_case(text))
            .ok_or("expected a book's whole secret link")
    }
}

/// Gives each request its [`Book`], which is the only way that handlers reach one. On a public
/// site it also gives the [`BookKey`], and a new one to a browser that has none.
pub async fn attach(State(shared): State<Shared>, mut request: Request, next: Next) -> Response {
    let Hosting::Public(site) = &shared.hosting else {
        request.extensions_mut().insert(shared.store.household());
        return next.run(request).await;
    };
    let brought = BookKey::from_cookies(request.headers(), site);
    let Ok(key) = brought.map_or_else(BookKey::random, Ok) else {
        return StatusCode::SERVICE_UNAVAILABLE.into_response();
    };
    let is_get = request.method() == Method::GET;
    let may_store = matches!(request.uri().path(), "/api/record_game" | "/records/import");
    request.extensions_mut().insert(key.book(&shared.store));
    request.extensions_mut().insert(key);
    if brought.is_none() {
        request.extensions_mut().insert(app::api::NewBook);
    }

    let mut response = next.run(request).await;
    let media_type = response.headers().get(CONTENT_TYPE);
    let is_page = is_get && media_type.is_some_and(|it| it.as_bytes().starts_with(b"text/html"));
    // Not after a refusal: another site's form comes without the cookie, and must not replace it.
    let has_stored = may_store && response.status() < StatusCode::BAD_REQUEST;
    if (is_page || (has_stored && brought.is_none()))
        && let Ok(cookie) = key.cookie(site).parse()
    {
        response.headers_mut().append(SET_COOKIE, cookie);
    }
    response
}

#[cfg(test)]
mod tests {
    use super::BookKey;

    #[test]
    fn a_key_is_read_back_only_when_it_is_whole() {
        let key = BookKey([7; 20]);
        let text = key.to_string();
        assert!(format!("https://a.test/records/join?key={text}").parse() == Ok(key));
        for broken in [
            &text[..43],
            &text.replacen('7', "8", 1),
            "",
            &"하".repeat(44),
        ] {
            assert!(broken.parse::<BookKey>().is_err(), "{broken}");
        }
    }
}
