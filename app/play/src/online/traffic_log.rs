//! A room's messages in the browser's console. Only a development build has this.

use judge::Json;
use kit::device::storage;
use serde::Serialize;

/// The log is on while storage has this key. The gallery sets it.
pub const TRAFFIC_LOG_KEY: &str = "traffic-log";

pub fn note(direction: &str, message: &impl Serialize) {
    let can_log = cfg!(all(debug_assertions, target_family = "wasm"));
    if can_log && storage::read(TRAFFIC_LOG_KEY).is_some() {
        leptos::logging::log!("room {direction} {}", Json::of(message).text());
    }
}
