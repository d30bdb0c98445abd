use std::cell::Cell;

use js_sys::Array;
use leptos::prelude::window;
use wasm_bindgen::JsValue;

use super::js;

thread_local! {
    static ENABLED: Cell<bool> = const { Cell::new(true) };
}

pub fn is_available() -> bool {
    js::property(&window().navigator(), "vibrate").is_some()
}

pub fn set_enabled(enabled: bool) {
    ENABLED.set(enabled);
}

/// Vibrates. The pattern is milliseconds on, off, on, and so forth.
pub fn buzz(pattern: &[u16]) {
    // Until the first tap, as after a reload, Chromium refuses with a console error.
    let activation = js::property(&window().navigator(), "userActivation");
    let is_allowed =
        activation.is_none_or(|activation| js::property(&activation, "hasBeenActive").is_some());
    if ENABLED.get() && is_allowed {
        let pattern: Array = pattern.iter().copied().map(JsValue::from).collect();
        js::call(&window().navigator(), "vibrate", &[pattern.into()]);
    }
}
