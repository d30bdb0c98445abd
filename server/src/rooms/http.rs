//! The rooms' routes, and who may use them.

use app::{Preview, routes};
use axum::Json;
use axum::extract::{
    FromRef, FromRequest, FromRequestParts, Path, Request, State, WebSocketUpgrade,
};
use axum::http::header::{CACHE_CONTROL, CONTENT_LOCATION, ORIGIN};
use axum::http::request::Parts;
use axum::http::{HeaderValue, StatusCode};
use axum::middleware::map_response;
use axum::response::{IntoResponse, Response};
use axum::routing::{MethodRouter, any, get, post};
use room::Reason;
use room::limits::MAX_REQUEST_BYTES;
use room::protocol::{Door, Invitation};
use store::Store;

use super::books::{DeviceBook, begin_visit};
use super::connection::{Caller, Destination, parse};
use super::{Rooms, poll, socket};
use crate::access::Access::{Anyone, HouseholdInAnOutageToo};
use crate::access::{Auth, Routes};
use crate::deployment::{Deployment, FarGuest, is_from_this_machine};
use crate::limits::{ClientAddress, Limits, UploadQuota, Uploads};
use crate::site;
use crate::tunnel::Tunnel;
use crate::urls::Urls;

/// Room for a batch of requests that are waiting to be acknowledged.
const MAX_BODY: usize = 8 * MAX_REQUEST_BYTES;

/// Whoever has a code may join its room, or knock at its village. Opening a room and living in the
/// village need the household's key.
pub fn routes<S>() -> Routes<S>
where
    S: Clone + Send + Sync + 'static,
    Auth: FromRef<S>,
    Deployment: FromRef<S>,
    Limits: FromRef<S>,
    Rooms: FromRef<S>,
    Store: FromRef<S>,
    Tunnel: FromRef<S>,
    Uploads: FromRef<S>,
    Urls: FromRef<S>,
{
    let never_cached = map_response(async |mut response: Response| {
        let never = HeaderValue::from_static("no-store");
        response.headers_mut().insert(CACHE_CONTROL, never);
        response
    });
    let to_own_village = |book: DeviceBook| Destination::OwnVillage(book.into_existing());
    let to_other_village = |_| Destination::OtherVillage;
    Routes::default()
        .add("/api/rooms", HouseholdInAnOutageToo, post(open))
        .add("/api/rooms/find", Anyone, post(find))
        .add("/api/rooms/socket", Anyone, by_socket(Destination::Room))
        .add("/api/rooms/poll", Anyone, by_polling(Destination::Room))
        .add(
            "/api/village/socket",
            HouseholdInAnOutageToo,
            by_socket(to_own_village),
        )
        .add(
            "/api/village/poll",
            HouseholdInAnOutageToo,
            by_polling(to_own_village),
        )
        .add("/api/visit/socket", Anyone, by_socket(to_other_village))
        .add("/api/visit/poll", Anyone, by_polling(to_other_village))
        .add(
            "/api/rooms/poll/{id}",
            Anyone,
            get(poll::send_batch).post(poll::receive_batch),
        )
        .add("/room/{code}", Anyone, get(page))
        .add("/room/{code}/", Anyone, get(page))
        .map(|router| router.route_layer(never_cached))
}

fn by_socket<S>(destination: fn(DeviceBook) -> Destination) -> MethodRouter<S>
where
    S: Clone + Send + Sync + 'static,
    Rooms: FromRef<S>,
    Caller: FromRequestParts<S>,
    DeviceBook: FromRequestParts<S>,
{
    any(
        async move |State(rooms): State<Rooms>,
                    caller: Caller,
                    book: DeviceBook,
                    upgrade: WebSocketUpgrade| {
            socket::upgrade(rooms, caller, destination(book), upgrade)
        },
    )
}

fn by_polling<S>(destination: fn(DeviceBook) -> Destination) -> MethodRouter<S>
where
    S: Clone + Send + Sync + 'static,
    Rooms: FromRef<S>,
    Caller: FromRequestParts<S>,
    DeviceBook: FromRequestParts<S>,
{
    post(
        async move |State(rooms): State<Rooms>,
                    caller: Caller,
                    book: DeviceBook,
                    SmallBody(hello): SmallBody| {
            poll::open(rooms, caller, destination(book), hello).await
        },
    )
}

async fn open(
    State(rooms): State<Rooms>,
    caller: Caller,
    device_book: DeviceBook,
    SmallBody(body): SmallBody,
) -> RoomResult<Response> {
    let code = rooms.open(&parse(&body)?, caller.address)?;
    let reply = ([(CONTENT_LOCATION, code.path())], Json(Door { code }));
    Ok(device_book.new_key.add_to(reply))
}

/// Answers with the links by which other devices can reach the room, likeliest first.
async fn find(
    State(rooms): State<Rooms>,
    State(deployment): State<Deployment>,
    State(urls): State<Urls>,
    State(tunnel): State<Tunnel>,
    caller: Caller,
    request: Parts,
    SmallBody(body): SmallBody,
) -> RoomResult<Json<Vec<Invitation>>> {
    let Door { code } = parse(&body)?;
    rooms.check_code(code, caller.address)?;
    let origins = if FarGuest::of(&request).is_some() {
        vec![urls.origin_of(&request)]
    } else {
        let far = tunnel.origin().map(|origin| origin.to_string());
        let home = home_origins(&deployment, &urls, &request);
        far.into_iter().chain(home).collect()
    };
    let invite = |origin: String| {
        let url = origin + &code.path();
        let qr = app::qr::svg(&url)?;
        Some(Invitation { url, qr })
    };
    Ok(Json(origins.into_iter().filter_map(invite).collect()))
}

fn home_origins(deployment: &Deployment, urls: &Urls, request: &Parts) -> Vec<String> {
    let is_own_address_useless = deployment.url().is_some() || is_from_this_machine(request);
    let known = is_own_address_useless.then(|| urls.on_network()).flatten();
    let own = request
        .headers
        .get(ORIGIN)
        .and_then(|origin| origin.to_str().ok());
    let origins = known.filter(|urls| !urls.is_empty());
    origins.unwrap_or_else(|| own.map(str::to_owned).into_iter().collect())
}

async fn page(
    State(rooms): State<Rooms>,
    State(deployment): State<Deployment>,
    State(urls): State<Urls>,
    caller: Caller,
    Path(code): Path<String>,
    request: Request,
) -> Response {
    // Another site's `<img>` must not use up an address's guesses, and those who have none left
    // must still get back to their seats. So both get a page, and its hello decides.
    let purpose = request.headers().get("sec-fetch-dest");
    let is_counted = purpose.is_none_or(|purpose| purpose == "document")
        && !rooms.limiter.is_suspect(caller.address);
    let found = code.parse().and_then(|code| {
        if is_counted {
            rooms.check_code(code, caller.address)?;
        }
        let content =
            routes::room_page(rooms.game_or_decoy(code), code).ok_or(Reason::NoSuchRoom)?;
        Ok((code, content))
    });
    match found {
        Ok((code, content)) => {
            let (mut parts, body) = request.into_parts();
            let (origin, path) = (urls.to_pass_on(&parts), code.path());
            parts.extensions.insert(Preview { origin, path });
            let mut page = site::render(Request::from_parts(parts, body), content).await;
            if deployment.is_public() {
                begin_visit(&mut page, code);
            }
            page
        }
        Err(reason) => {
            let status = status(&reason);
            let page = site::render(request, routes::shut_room_page(reason)).await;
            (status, page).into_response()
        }
    }
}

pub type RoomResult<T> = Result<T, RoomHttpError>;

/// A [`Reason`] as a response: its status, and its JSON.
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

/// A request's body as text, of at most [`MAX_BODY`] bytes.
pub struct SmallBody(pub String);

impl<S: Sync> FromRequest<S> for SmallBody {
    type Rejection = RoomHttpError;

    async fn from_request(request: Request, _: &S) -> RoomResult<Self> {
        let body = axum::body::to_bytes(request.into_body(), MAX_BODY).await;
        let text = String::from_utf8(body.map_err(|_| Reason::TooLarge)?.into());
        Ok(Self(text.map_err(|_| Reason::Malformed)?))
    }
}

impl<S: Sync> FromRequestParts<S> for Caller
where
    Deployment: FromRef<S>,
    Limits: FromRef<S>,
    Uploads: FromRef<S>,
{
    type Rejection = RoomHttpError;

    async fn from_request_parts(request: &mut Parts, state: &S) -> RoomResult<Self> {
        if !Deployment::from_ref(state).trusts(request) {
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
