//! Server functions, and how they fail.

use std::fmt::Display;

use judge::RecordError;
use leptos::prelude::*;
use leptos::server_fn::codec::{Json, JsonEncoding};
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[error("{message}")]
pub struct ApiError {
    pub fault: ErrorKind,
    pub message: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ErrorKind {
    Malformed,
    Forbidden,
    /// The device has not joined the household.
    Guest,
    /// The book, or the whole site, has reached its limit.
    Full,
    TooLarge,
    /// Well formed, but against the rules.
    Refused,
    /// The network, the server or its database failed, so trying again may work.
    Unavailable,
}

impl ApiError {
    pub fn new(fault: ErrorKind, message: impl Display) -> Self {
        Self {
            fault,
            message: message.to_string(),
        }
    }
}

impl From<RecordError> for ApiError {
    fn from(error: RecordError) -> Self {
        let fault = match error {
            RecordError::Malformed(_) => ErrorKind::Malformed,
            RecordError::TooLarge => ErrorKind::TooLarge,
            _ => ErrorKind::Refused,
        };
        Self::new(fault, error)
    }
}

#[cfg(feature = "ssr")]
impl From<store::StoreError> for ApiError {
    fn from(error: store::StoreError) -> Self {
        use store::StoreError::{BookFull, IdTaken, SiteFull, TooManyDecks};

        match error {
            IdTaken(_) | TooManyDecks => Self::new(ErrorKind::Refused, error),
            BookFull(_) | SiteFull => Self::new(ErrorKind::Full, error),
            _ => {
                tracing::error!(%error, "the record book failed");
                // Without the database's own words, which can name its host.
                let cause = error.cause().unwrap_or(store::Cause::Other);
                let message = format!("the database cannot be used just now: {cause}");
                Self::new(ErrorKind::Unavailable, message)
            }
        }
    }
}

/// The caller's own book. Ask for it before the first `await`.
#[cfg(feature = "ssr")]
pub(crate) fn book() -> Result<store::Book, ApiError> {
    use_context().ok_or_else(|| ApiError::new(ErrorKind::Unavailable, "there is no record book"))
}

impl FromServerFnError for ApiError {
    type Encoder = JsonEncoding;

    fn from_server_fn_error(error: ServerFnErrorErr) -> Self {
        match error {
            // In the browser, this would be a reply that made no sense, which is worth a retry.
            ServerFnErrorErr::Args(cause) | ServerFnErrorErr::Deserialization(cause)
                if cfg!(feature = "ssr") =>
            {
                let cause: String = cause.chars().take(300).collect();
                let message = format!("the request is malformed: {cause}");
                Self::new(ErrorKind::Malformed, message)
            }
            other => Self::new(ErrorKind::Unavailable, other),
        }
    }
}

/// The server's own finding about a game that it has stored.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Receipt {
    pub id: String,
    pub winners: Vec<judge::Seat>,
    /// False when the game had been stored before.
    pub new: bool,
    /// True when the request had no key to a public site's book, and the reply brings one.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub new_book: bool,
}

/// Provided with a book that was opened for this very request.
#[cfg(feature = "ssr")]
#[derive(Clone, Copy)]
pub struct NewBook;

/// Replays a finished game and stores it. Safe to repeat.
#[server(endpoint = "record_game", input = Json)]
pub async fn record_game(record: Box<RawValue>) -> Result<Receipt, ApiError> {
    let (book, new_book) = (book()?, use_context::<NewBook>().is_some());
    // A long game would hold up every room on this thread.
    let verified = tokio::task::spawn_blocking(move || judge::verify(record.get())).await;
    let game =
        verified.map_err(|_| ApiError::new(ErrorKind::Unavailable, "the server failed"))??;
    let stored = book.insert(&game).await?;
    Ok(Receipt {
        id: game.id.to_string(),
        winners: game.summary.winners(),
        new: stored == store::Stored::New,
        new_book,
    })
}

/// Provided only for requests from the server's own machine.
#[cfg(feature = "ssr")]
#[derive(Clone)]
pub struct OwnAddresses(pub Option<Vec<Address>>);

pub fn is_loopback_name(host: &str) -> bool {
    matches!(host, "localhost" | "127.0.0.1" | "[::1]")
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Address {
    pub url: String,
    /// The QR code of the link that lets a device in at that address, as SVG.
    pub qr: String,
}

/// Where a tablet can find this server, likeliest first. `None` unless the caller is on the
/// server's own machine and the server listens to the network.
#[server(endpoint = "addresses", input = Json)]
#[allow(clippy::unused_async, reason = "every server function is async")]
pub async fn addresses() -> Result<Option<Vec<Address>>, ApiError> {
    Ok(use_context::<OwnAddresses>().and_then(|addresses| addresses.0))
}
