//! The browser's storage, which may be missing, refused or full. Values go through `kit::saved`.

use std::rc::Rc;

use gloo::events::EventListener;
use leptos::prelude::{document, window};
use wasm_bindgen::JsCast;
use web_sys::{EventTarget, HtmlDocument, Storage};

const PREFIX: &str = "tablegame.";

fn storage() -> Option<Storage> {
    window().local_storage().ok().flatten()
}

pub fn is_available() -> bool {
    has_room(0)
}

pub fn has_room(bytes: usize) -> bool {
    let works = write("probe", &" ".repeat(bytes));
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

/// Calls `look` whenever another page may have written. A page that is frozen, or kept for the Back
/// button, is told nothing meanwhile, so it also looks as it returns.
pub fn watch(look: impl Fn() + 'static) -> [EventListener; 3] {
    let look: Rc<dyn Fn()> = Rc::new(look);
    let on = |target: &EventTarget, event| {
        let look = Rc::clone(&look);
        EventListener::new(target, event, move |_| look())
    };
    [
        on(&window(), "storage"),
        on(&window(), "pageshow"),
        on(&document(), "visibilitychange"),
    ]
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

/// Leaves alone a cookie that has this value already: Safari keeps one that the server set for
/// longer than one that a script set.
pub fn set_cookie(cookie: &str) {
    let document = document().unchecked_into::<HtmlDocument>();
    let (known, pair) = (
        document.cookie().unwrap_or_default(),
        cookie.split(';').next(),
    );
    if !known.split("; ").any(|known| Some(known) == pair) {
        // If cookies are refused, the choice simply lasts for this visit.
        let _ = document.set_cookie(cookie);
    }
}
