use leptos::prelude::{document, window};
use wasm_bindgen::JsCast;
use web_sys::{HtmlDocument, HtmlElement, HtmlInputElement};

use super::js;

/// Call it from a tap. Says whether the text was copied.
pub async fn copy(text: String) -> bool {
    // The old way first: plain http has no other, and it works only while the tap is fresh.
    if copy_selection(&text) == Some(true) {
        return true;
    }
    let clipboard = js::property(&window().navigator(), "clipboard");
    match clipboard.and_then(|clipboard| js::call(&clipboard, "writeText", &[text.into()])) {
        Some(writing) => js::settled(writing).await.is_some(),
        None => false,
    }
}

fn copy_selection(text: &str) -> Option<bool> {
    let focused = document().active_element();
    let field: HtmlInputElement = document().create_element("input").ok()?.unchecked_into();
    // Not the usual single pixel, from which Chromium copies nothing and yet reports success.
    field
        .set_attribute("style", "position: fixed; top: 0; opacity: 0")
        .ok()?;
    // Or a phone would raise its keyboard.
    field.set_read_only(true);
    field.set_value(text);
    document().body()?.append_child(&field).ok()?;
    field.focus().ok()?;
    field.select();
    let copied = document()
        .unchecked_into::<HtmlDocument>()
        .exec_command("copy");
    field.remove();
    let _ = focused.map(|element| element.unchecked_into::<HtmlElement>().focus());
    copied.ok()
}
