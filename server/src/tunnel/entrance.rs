//! What becomes of a request that comes to the tunnel's own listener.

use std::sync::{Arc, OnceLock};

use axum::Router;
use axum::extract::Request;
use axum::http::HeaderValue;
use axum::http::header::{AUTHORIZATION, COOKIE};
use axum::middleware::map_request;

use crate::access::cookies;
use crate::deployment::FarGuest;
use crate::origin::Origin;

/// The whole site, for callers who can only ever be guests. `origin` is the tunnel's, once known.
pub fn for_far_guests(site: Router, origin: Arc<OnceLock<Origin>>) -> Router {
    site.layer(map_request(move |request: Request| {
        std::future::ready(as_far_guest(request, origin.get().cloned()))
    }))
}

/// Takes away whatever could be a key or a ticket, so that no handler can be misled by one.
fn as_far_guest(mut request: Request, origin: Option<Origin>) -> Request {
    let headers = request.headers_mut();
    let language = cookies::read(headers, "lang").map(|code| format!("lang={code}"));
    headers.remove(AUTHORIZATION);
    headers.remove(COOKIE);
    if let Some(language) = language.and_then(|cookie| HeaderValue::try_from(cookie).ok()) {
        headers.insert(COOKIE, language);
    }
    request.extensions_mut().insert(FarGuest { origin });
    request
}
