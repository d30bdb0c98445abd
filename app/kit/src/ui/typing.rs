//! Keys that belong to an input method, as when a Korean syllable is being put together.

use web_sys::KeyboardEvent;

/// Safari has already ended the composition by the key that ends it, but gives that key code 229.
pub fn is_composing(event: &KeyboardEvent) -> bool {
    event.is_composing() || event.key_code() == 229
}

/// For a form's `keydown`: the Enter that finishes a syllable does not also submit.
pub fn hold_enter_while_composing(event: KeyboardEvent) {
    if event.key() == "Enter" && is_composing(&event) {
        event.prevent_default();
    }
}

/// Text with its letters composed, as the book spells it. Pasted Hangul may come in parts.
pub fn composed(typed: &str) -> String {
    js_sys::JsString::from(typed).normalize("NFC").into()
}
