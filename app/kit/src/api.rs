//! Server functions, and how they fail.

use std::fmt::Display;

use judge::RecordError;
use leptos::prelude::*;
use leptos::server_fn::ServerFn;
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

#[cfg(not(target_family = "wasm"))]
impl ErrorKind {
    pub fn status(self) -> axum::http::StatusCode {
        use axum::http::StatusCode;

        match self {
            Self::Malformed => StatusCode::BAD_REQUEST,
            Self::Forbidden | Self::Guest => StatusCode::FORBIDDEN,
            Self::Full => StatusCode::INSUFFICIENT_STORAGE,
            Self::TooLarge => StatusCode::PAYLOAD_TOO_LARGE,
            Self::Refused => StatusCode::UNPROCESSABLE_ENTITY,
            Self::Unavailable => StatusCode::SERVICE_UNAVAILABLE,
        }
    }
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

#[cfg(not(target_family = "wasm"))]
impl From<store::StoreError> for ApiError {
    fn from(error: store::StoreError) -> Self {
        use store::StoreError::{
            BadName, BadSync, BookFull, IdTaken, SiteFull, TooManyDecks, TooManySaves,
        };

        match error {
            IdTaken(_) | TooManyDecks | TooManySaves | BadName | BadSync => {
                Self::new(ErrorKind::Refused, error)
            }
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
#[cfg(not(target_family = "wasm"))]
pub fn book() -> Result<store::Book, ApiError> {
    use_context().ok_or_else(|| ApiError::new(ErrorKind::Unavailable, "there is no record book"))
}

impl FromServerFnError for ApiError {
    type Encoder = JsonEncoding;

    fn from_server_fn_error(error: ServerFnErrorErr) -> Self {
        match error {
            // In the browser, this would be a reply that made no sense, which is worth a retry.
            ServerFnErrorErr::Args(cause) | ServerFnErrorErr::Deserialization(cause)
                if cfg!(not(target_family = "wasm")) =>
            {
                let cause: String = cause.chars().take(300).collect();
                let message = format!("the request is malformed: {cause}");
                Self::new(ErrorKind::Malformed, message)
            }
            other => Self::new(ErrorKind::Unavailable, other),
        }
    }

    /// Every failure passes through here, and Leptos would give each one status 500.
    #[cfg(not(target_family = "wasm"))]
    fn ser(&self) -> leptos::server_fn::Bytes {
        if let Some(response) = use_context::<leptos_axum::ResponseOptions>() {
            response.set_status(self.fault.status());
        }
        serde_json::to_vec(self).unwrap_or_default().into()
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
#[cfg(not(target_family = "wasm"))]
#[derive(Clone, Copy)]
pub struct NewBook;

/// A server function that uses the caller's record book. One that is not declared cannot be called.
#[derive(Clone, Copy)]
pub struct BookFunction {
    pub path: &'static str,
    pub charge: Charge,
}

/// What a call takes from its sender's allowance for uploads.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Charge {
    /// It changes nothing.
    Nothing,
    WholeBody,
    /// It replaces the same rows again and again, so only what the book grows by is counted.
    Growth,
}

impl BookFunction {
    pub const fn reading<F: ServerFn>() -> Self {
        Self {
            path: F::PATH,
            charge: Charge::Nothing,
        }
    }

    pub const fn uploading<F: ServerFn>() -> Self {
        Self {
            path: F::PATH,
            charge: Charge::WholeBody,
        }
    }
}

/// The functions that belong to no game.
#[cfg(not(target_family = "wasm"))]
pub static BOOK_FUNCTIONS: [BookFunction; 3] = [
    BookFunction::uploading::<RecordGame>(),
    BookFunction::reading::<crate::sync::server::ReadFamily>(),
    BookFunction {
        path: crate::sync::server::ChangeFamily::PATH,
        charge: Charge::Growth,
    },
];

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

pub fn is_loopback_name(host: &str) -> bool {
    matches!(host, "localhost" | "127.0.0.1" | "[::1]")
}
