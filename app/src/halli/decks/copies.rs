//! Copies of decks in the record book. These calls are the only way that a photo leaves a device.

use leptos::prelude::*;
use leptos::server_fn::codec::Json;

use crate::api::ApiError;
use crate::halli::design::Design;

/// Replaces any earlier copy of the same deck.
#[server(endpoint = "keep_deck", input = Json)]
pub async fn keep_deck(deck: Design) -> Result<(), ApiError> {
    use crate::api::{Fault, book};

    deck.check()
        .map_err(|flaw| ApiError::new(Fault::Refused, flaw))?;
    let json =
        serde_json::to_string(&deck).map_err(|error| ApiError::new(Fault::Malformed, error))?;
    Ok(book()?.keep_deck(&deck.id, &json).await?)
}

#[server(endpoint = "kept_decks", input = Json)]
pub async fn kept_decks() -> Result<Vec<Design>, ApiError> {
    use futures::TryStreamExt;

    let decks: Vec<(String, String)> = crate::api::book()?.decks().try_collect().await?;
    let read = |(_, json): &(String, String)| serde_json::from_str(json).ok();
    Ok(decks.iter().filter_map(read).collect())
}

#[server(endpoint = "forget_deck", input = Json)]
pub async fn forget_deck(id: String) -> Result<(), ApiError> {
    let id: String = id.chars().filter(char::is_ascii_hexdigit).collect();
    Ok(crate::api::book()?.forget_deck(&id).await?)
}
