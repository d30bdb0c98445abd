//! Answering a request that [`access::guard`] has denied.

use std::sync::Arc;

use app::door::HomeOnlyPage;
use app::records::BookError;
use app::routes::{Content, PageFiles};
use axum::body::Body;
use axum::extract::{Request, State};
use axum::http::header::{CACHE_CONTROL, WWW_AUTHENTICATE};
use axum::http::request::Parts;
use axum::http::{Method, StatusCode};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};
use kit::api::{ApiError, ErrorKind};
use room::Reason;

use crate::access::{self, AccessByPath, Auth, Denial};
use crate::deployment::FarGuest;
use crate::{api, book, rooms, site};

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
    let (path, is_far) = (request.uri.path(), FarGuest::of(&request).is_some());
    if path.starts_with("/api/rooms") {
        rooms::error_response(match denial {
            Denial::Guest => Reason::Guest,
            Denial::OtherSite => Reason::OtherSite,
            Denial::Database(_) => Reason::Unavailable,
        })
    } else if path.starts_with("/api/") && request.method == Method::POST {
        api::error_response(match denial {
            Denial::Guest if is_far => ApiError::new(
                ErrorKind::Guest,
                "only rooms can be reached through the tunnel",
            ),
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
    } else if is_far {
        let page = Content::new(PageFiles::of_site("plain"), HomeOnlyPage);
        let page = site::render(Request::from_parts(request, Body::empty()), page).await;
        (StatusCode::FORBIDDEN, [(CACHE_CONTROL, "no-store")], page).into_response()
    } else {
        let reply = match denial {
            Denial::Guest => book::guest_page(false),
            Denial::OtherSite => book::BookHttpError(BookError::OtherSite).into_response(),
            Denial::Database(error) => book::BookHttpError::from(error).into_response(),
        };
        book::draw(reply, request).await
    }
}
