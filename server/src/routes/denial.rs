//! Answering a request that [`access::guard`] has denied.

use std::sync::Arc;

use app::records::BookError;
use axum::extract::{Request, State};
use axum::http::Method;
use axum::http::header::WWW_AUTHENTICATE;
use axum::http::request::Parts;
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};
use kit::api::{ApiError, ErrorKind};
use room::Reason;

use crate::access::{self, AccessByPath, Auth, Denial};
use crate::{api, book, rooms};

pub async fn guard_or_deny(
    State((auth, routes)): State<(Auth, Arc<AccessByPath>)>,
    request: Request,
    next: Next,
) -> Response {
    let (denial, request) = match access::guard(&auth, &routes, request, next).await {
        Ok(response) => return response,
        Err(denied) => *denied,
    };
    let (request, body) = request.into_parts();
    api::discard(body).await;
    let challenge = matches!(denial, Denial::Guest).then_some([(WWW_AUTHENTICATE, "Bearer")]);
    (challenge, explain(denial, request).await).into_response()
}

/// Words a denial in the format of the route's own errors.
async fn explain(denial: Denial, request: Parts) -> Response {
    let path = request.uri.path();
    if path.starts_with("/api/rooms") {
        rooms::error_response(match denial {
            Denial::Guest => Reason::Guest,
            Denial::OtherSite => Reason::OtherSite,
            Denial::Database(_) => Reason::Unavailable,
        })
    } else if path.starts_with("/api/") && request.method == Method::POST {
        api::error_response(match denial {
            Denial::Guest => ApiError::new(
                ErrorKind::Guest,
                "this device has not joined the household: follow the link that `tablegame link` \
                 prints, or send its key as a bearer token",
            ),
            Denial::OtherSite => ApiError::new(
                ErrorKind::Forbidden,
                "the request comes from another site. If that address is this server's own, start \
                 it with --home-url or --public-url",
            ),
            Denial::Database(error) => error.into(),
        })
    } else {
        let reply = match denial {
            Denial::Guest => book::guest_page(false),
            Denial::OtherSite => book::BookHttpError(BookError::OtherSite).into_response(),
            Denial::Database(error) => book::BookHttpError::from(error).into_response(),
        };
        book::draw(reply, request).await
    }
}
