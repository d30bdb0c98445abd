//! The query in the address bar. Browser only.

use leptos::prelude::window;
use web_sys::Url;

fn address() -> Option<Url> {
    Url::new(&window().location().href().ok()?).ok()
}

pub fn query_parameter(name: &str) -> Option<String> {
    address()?.search_params().get(name)
}

/// Takes a parameter out without navigating.
pub fn forget_query_parameter(name: &str) {
    if let Some((url, history)) = address().zip(window().history().ok()) {
        url.search_params().delete(name);
        let _ = history.replace_state_with_url(&wasm_bindgen::JsValue::NULL, "", Some(&url.href()));
    }
}

/// Loads this page again, with one parameter changed.
pub fn reload_with(name: &str, value: &str) {
    if let Some(url) = address() {
        url.search_params().set(name, value);
        // With a fragment, going to the same address would only scroll.
        url.set_hash("");
        let _ = window().location().replace(&url.href());
    }
}
