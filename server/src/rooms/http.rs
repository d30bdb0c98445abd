//! The rooms' routes, and who may use them.

use std::convert::Infallible;

use axum::Json;
use axum::extract::{FromRequest, FromRequestParts, Path, Request, State};
use axum::http::header::{CACHE_CONTROL, CONTENT_LOCATION, ORIGIN};
use axum::http::request::Parts;
use axum::http::{HeaderValue, StatusCode};
use axum::middleware::map_response;
use axum::response::{IntoResponse, Response};
use axum::routing::{any, get, post};
use room::Reason;
use room::limits::MAX_REQUEST_BYTES;
use room::protocol::{Door, Invitation};

use super::books::{DeviceBook, begin_visit};
use super::connection::{Caller, parse};
use super::{poll, socket};
use crate::access::Access::{Anyone, HouseholdInAnOutageToo};
use crate::access::Routes;
use crate::deployment::is_from_this_machine;
use crate::limits::{ClientAddress, UploadQuota};
use crate::routes::AppState;
use crate::site;

/// Room for a batch of requests that are waiting to be acknowledged.
const MAX_BODY: usize = 8 * MAX_REQUEST_BYTES;

/// Whoever has a room's code may join it. Only opening one needs the household's key.
pub fn routes() -> Routes {
    let never_cached = map_response(async |mut response: Response| {
        let never = HeaderValue::from_static("no-store");
        response.headers_mut().insert(CACHE_CONTROL, never);
        response
    });
    Routes::default()
        .add("/api/rooms", HouseholdInAnOutageToo, post(open))
        .add("/api/rooms/find", Anyone, post(find))
        .add("/api/rooms/socket", Anyone, any(socket::upgrade))
        .add("/api/rooms/poll", Anyone, post(poll::open))
        .add(
            "/api/rooms/poll/{id}",
            Anyone,
            get(poll::send_batch).post(poll::receive_batch),
        )
        .add("/room/{code}", Anyone, get(page))
        .add("/room/{code}/", Anyone, get(page))
        .map(|router| router.route_layer(never_cached))
}

async fn open(
    State(state): State<AppState>,
    caller: Caller,
    device_book: DeviceBook,
    SmallBody(body): SmallBody,
) -> RoomResult<Response> {
    let code = state.rooms.open(&parse(&body)?, caller.address)?;
    let reply = ([(CONTENT_LOCATION, code.path())], Json(Door { code }));
    Ok(device_book.new_key.add_to(reply))
}

/// Answers with the links by which other devices can reach the room, likeliest first.
async fn find(
    State(state): State<AppState>,
    caller: Caller,
    request: Parts,
    SmallBody(body): SmallBody,
) -> RoomResult<Json<Vec<Invitation>>> {
    let Door { code } = parse(&body)?;
    state.rooms.find(code, caller.address)?;
    let is_own_address_useless = state.deployment.url().is_some() || is_from_this_machine(&request);
    let known = is_own_address_useless
        .then(|| state.network_urls())
        .flatten();
    let own = request
        .headers
        .get(ORIGIN)
        .and_then(|origin| origin.to_str().ok());
    let origins = known.filter(|urls| !urls.is_empty());
    let origins = origins.unwrap_or_else(|| own.map(str::to_owned).into_iter().collect());
    let invite = |origin: String| {
        let url = origin + &code.path();
        let qr = app::qr::svg(&url)?;
        Some(Invitation { url, qr })
    };
    Ok(Json(origins.into_iter().filter_map(invite).collect()))
}

async fn page(
    State(state): State<AppState>,
    caller: Caller,
    Path(code): Path<String>,
    request: Request,
) -> Response {
    // Another site's `<img>` must not use up an address's guesses, and those who have none left
    // must still get back to their seats. So both get a page, and its hello decides.
    let purpose = request.headers().get("sec-fetch-dest");
    let is_counted = purpose.is_none_or(|purpose| purpose == "document")
        && !state.rooms.limiter.is_suspect(caller.address);
    let found = code.parse().and_then(|code| {
        if is_counted {
            state.rooms.find(code, caller.address)?;
        }
        let route = app::room::route(state.rooms.game_or_decoy(code)).ok_or(Reason::NoSuchRoom)?;
        Ok((code, route))
    });
    match found {
        Ok((code, route)) => {
            let mut page = site::render(request, route.bundle, move || (route.page)(code)).await;
            if state.deployment.is_public() {
                begin_visit(&mut page, code);
            }
            page
        }
        Err(reason) => {
            let status = status(&reason);
            let page = move || app::room::shut_page(reason.clone());
            let page = site::render(request, app::Route::SITE_BUNDLE, page).await;
            (status, page).into_response()
        }
    }
}

pub type RoomResult<T> = Result<T, RoomHttpError>;

pub struct RoomHttpError(Reason);

pub fn error_response(reason: Reason) -> Response {
    RoomHttpError(reason).into_response()
}

impl From<Reason> for RoomHttpError {
    fn from(reason: Reason) -> Self {
        Self(reason)
    }
}

impl IntoResponse for RoomHttpError {
    fn into_response(self) -> Response {
        (status(&self.0), Json(self.0)).into_response()
    }
}

fn status(reason: &Reason) -> StatusCode {
    match reason {
        Reason::BadCode | Reason::NoSuchRoom => StatusCode::NOT_FOUND,
        Reason::Malformed => StatusCode::BAD_REQUEST,
        Reason::TooLarge => StatusCode::PAYLOAD_TOO_LARGE,
        Reason::OtherSite | Reason::Guest | Reason::Locked | Reason::Removed => {
            StatusCode::FORBIDDEN
        }
        Reason::TooFast
        | Reason::TooManyGuesses
        | Reason::TooManyRooms
        | Reason::TooManyConnections => StatusCode::TOO_MANY_REQUESTS,
        Reason::Unavailable => StatusCode::SERVICE_UNAVAILABLE,
        _ => StatusCode::CONFLICT,
    }
}

/// A small body.
pub struct SmallBody(pub String);

impl<S: Sync> FromRequest<S> for SmallBody {
    type Rejection = RoomHttpError;

    async fn from_request(request: Request, _: &S) -> RoomResult<Self> {
        let body = axum::body::to_bytes(request.into_body(), MAX_BODY).await;
        let text = String::from_utf8(body.map_err(|_| Reason::TooLarge)?.into());
        Ok(Self(text.map_err(|_| Reason::Malformed)?))
    }
}

impl FromRequestParts<AppState> for Caller {
    type Rejection = RoomHttpError;

    async fn from_request_parts(request: &mut Parts, state: &AppState) -> RoomResult<Self> {
        if !state.deployment.trusts(request) {
            return Err(Reason::OtherSite.into());
        }
        let Ok(address) = ClientAddress::from_request_parts(request, state).await;
        let Ok(upload_quota) = UploadQuota::from_request_parts(request, state).await;
        Ok(Self {
            address,
            upload_quota,
        })
    }
}

impl FromRequestParts<AppState> for DeviceBook {
    type Rejection = Infallible;

    async fn from_request_parts(request: &mut Parts, state: &AppState) -> Result<Self, Infallible> {
        Ok(Self::of(state, request).await)
    }
}
