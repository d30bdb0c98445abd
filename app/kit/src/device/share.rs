//! Handing a link to another app, such as a messenger.

use js_sys::{Object, Promise, Reflect};
use leptos::prelude::window;
use wasm_bindgen_futures::JsFuture;

use super::js;

/// Opens the system's share sheet. Call it from a tap. False if there is no sheet, as on plain http
/// and inside some messengers.
pub async fn link(url: &str) -> bool {
    let content = Object::new();
    let _ = Reflect::set(&content, &"url".into(), &url.into());
    let Some(sharing) = js::call(&window().navigator(), "share", &[content.into()]) else {
        return false;
    };
    let Err(error) = JsFuture::from(Promise::resolve(&sharing)).await else {
        return true;
    };
    // The sheet was closed without a choice, or is still open from the tap before.
    let name = js::property(&error, "name").and_then(|name| name.as_string());
    matches!(name.as_deref(), Some("AbortError" | "InvalidStateError"))
}
