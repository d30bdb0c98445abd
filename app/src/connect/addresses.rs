//! Asking the server where a tablet can find it.

use kit::api::ApiError;
use leptos::prelude::*;
use leptos::server_fn::codec::Json;
use serde::{Deserialize, Serialize};

#[cfg(not(target_family = "wasm"))]
pub const ADDRESSES: &str = <AskAddresses as leptos::server_fn::ServerFn>::PATH;

/// Provided only for requests from the server's own machine.
#[cfg(not(target_family = "wasm"))]
#[derive(Clone)]
pub struct OwnAddresses(pub Option<Vec<Address>>);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Address {
    pub url: String,
    /// The QR code of the link that lets a device in at that address, as SVG.
    pub qr: String,
}

/// Where a tablet can find this server, likeliest first. `None` unless the caller is on the
/// server's own machine and the server listens to the network.
#[server(name = AskAddresses, endpoint = "addresses", input = Json)]
#[allow(clippy::unused_async, reason = "every server function is async")]
pub async fn addresses() -> Result<Option<Vec<Address>>, ApiError> {
    Ok(use_context::<OwnAddresses>().and_then(|addresses| addresses.0))
}
