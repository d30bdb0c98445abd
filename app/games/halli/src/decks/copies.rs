//! Copies of decks in the record book. These calls are the only way that a photo leaves a device.

use std::hash::{DefaultHasher, Hasher};

use judge::halli::design::Design;
use kit::api::ApiError;
use leptos::prelude::*;
use leptos::server_fn::codec::Json;
use serde::{Deserialize, Serialize};

#[cfg(not(target_family = "wasm"))]
pub const FUNCTIONS: &[kit::api::BookFunction] = {
    use kit::api::BookFunction;

    &[
        BookFunction::uploading::<KeepDeck>(),
        BookFunction::reading::<KeptDecks>(),
        BookFunction::reading::<KeptDeck>(),
        BookFunction::uploading::<ForgetDeck>(),
    ]
};

/// A deck without its pictures.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ListedDeck {
    pub id: String,
    pub name: String,
    /// Changes when the deck does, so that a device need not fetch one that it has.
    pub fingerprint: String,
}

impl ListedDeck {
    pub fn of(deck: &Design) -> Self {
        let mut hasher = DefaultHasher::new();
        hasher.write(serde_json::to_string(deck).unwrap_or_default().as_bytes());
        Self {
            id: deck.id.clone(),
            name: deck.name.clone(),
            fingerprint: hasher.finish().to_string(),
        }
    }
}

/// Replaces any earlier copy of the same deck.
#[server(endpoint = "keep_deck", input = Json)]
pub async fn keep_deck(deck: Design) -> Result<(), ApiError> {
    use kit::api::{ErrorKind, book};

    deck.check()
        .map_err(|flaw| ApiError::new(ErrorKind::Refused, flaw))?;
    let json =
        serde_json::to_string(&deck).map_err(|error| ApiError::new(ErrorKind::Malformed, error))?;
    Ok(book()?.keep_deck(&deck.id, &json).await?)
}

#[server(endpoint = "kept_decks", input = Json)]
pub async fn kept_decks() -> Result<Vec<ListedDeck>, ApiError> {
    use futures::StreamExt;

    let (mut decks, mut listed) = (kit::api::book()?.decks().boxed(), Vec::new());
    while let Some(deck) = decks.next().await {
        // One damaged deck must not hide the others.
        if !matches!(deck, Err(store::StoreError::Unreadable(_))) {
            let (_, json) = deck?;
            let design: Option<Design> = serde_json::from_str(&json).ok();
            listed.extend(design.as_ref().map(ListedDeck::of));
        }
    }
    Ok(listed)
}

/// `None` if the book has no such deck.
#[server(endpoint = "kept_deck", input = Json)]
pub async fn kept_deck(id: String) -> Result<Option<Design>, ApiError> {
    let deck = kit::api::book()?.deck(&hex_digits(&id)).await?;
    Ok(deck.and_then(|json| serde_json::from_str(&json).ok()))
}

#[server(endpoint = "forget_deck", input = Json)]
pub async fn forget_deck(id: String) -> Result<(), ApiError> {
    Ok(kit::api::book()?.forget_deck(&hex_digits(&id)).await?)
}

/// PostgreSQL would fail on some of what else could stand in an id.
#[cfg(not(target_family = "wasm"))]
fn hex_digits(id: &str) -> String {
    id.chars().filter(char::is_ascii_hexdigit).collect()
}
