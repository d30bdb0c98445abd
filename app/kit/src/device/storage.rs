//! The browser's storage, which may be missing, refused or full. `docs/records.md` lists the keys.

use leptos::prelude::{document, window};
use serde::Serialize;
use serde::de::DeserializeOwned;
use wasm_bindgen::JsCast;
use web_sys::{HtmlDocument, Storage};

const PREFIX: &str = "tablegame.";

fn storage() -> Option<Storage> {
    window().local_storage().ok().flatten()
}

pub fn is_available() -> bool {
    let works = write("probe", "");
    remove("probe");
    works
}

pub fn read(key: &str) -> Option<String> {
    storage()?.get_item(&format!("{PREFIX}{key}")).ok()?
}

/// Stores a value, and says whether it was kept.
pub fn write(key: &str, value: &str) -> bool {
    storage().is_some_and(|storage| storage.set_item(&format!("{PREFIX}{key}"), value).is_ok())
}

pub fn remove(key: &str) {
    storage().map(|storage| storage.remove_item(&format!("{PREFIX}{key}")));
}

pub fn read_json<T: DeserializeOwned>(key: &str) -> Option<T> {
    serde_json::from_str(&read(key)?).ok()
}

/// Stores a value, and says whether it was kept.
pub fn write_json<T: Serialize>(key: &str, value: &T) -> bool {
    serde_json::to_string(value).is_ok_and(|json| write(key, &json))
}

/// What follows `start` in each key that begins with it.
pub fn keys_after(start: &str) -> Vec<String> {
    let Some(storage) = storage() else {
        return Vec::new();
    };
    let keys = (0..storage.length().unwrap_or(0)).filter_map(|index| storage.key(index).ok()?);
    let ending = |key: String| Some(key.strip_prefix(PREFIX)?.strip_prefix(start)?.to_owned());
    keys.filter_map(ending).collect()
}

pub fn set_cookie(cookie: &str) {
    // If cookies are refused, the choice simply lasts for this visit.
    let _ = document()
        .unchecked_into::<HtmlDocument>()
        .set_cookie(cookie);
}
