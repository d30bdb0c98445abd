//! Whom a key is meant for: the game, a field, or an input method that is composing a Korean syllable.

use leptos::prelude::{document, event_target};
use web_sys::{Element, KeyboardEvent};

/// False for a shortcut, for typing in a field, and while something covers the table.
pub fn is_for_the_table(event: &KeyboardEvent) -> bool {
    let is_shortcut = event.alt_key() || event.ctrl_key() || event.meta_key();
    let is_typed = event_target::<Element>(event).matches("input, textarea") == Ok(true);
    let is_covered = document().query_selector("dialog[open], .first-round-praise") != Ok(None);
    !(is_shortcut || is_typed || is_covered)
}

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
