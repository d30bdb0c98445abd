//! A table keeps pinches from the browser, unless the page was pinched before the table appeared.
//! There would otherwise be no way to see all of it again.

use gloo::events::EventListener;
use leptos::prelude::window;
use wasm_bindgen::{JsCast, JsValue};

use super::js;
use crate::ui;

fn viewport() -> Option<JsValue> {
    js::property(&window(), "visualViewport")
}

pub fn is_zoomed() -> bool {
    let scale = viewport().and_then(|viewport| js::property(&viewport, "scale")?.as_f64());
    scale.is_some_and(|scale| scale > 1.01)
}

/// Keeps `data-zoomed` on the root true, for as long as the page lives.
pub fn follow_zoom() {
    let show = || ui::set_root_attribute("data-zoomed", is_zoomed().then_some(""));
    show();
    if let Some(viewport) = viewport() {
        EventListener::new(viewport.unchecked_ref(), "resize", move |_| show()).forget();
    }
}
