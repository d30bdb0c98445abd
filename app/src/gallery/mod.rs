//! For development builds: a page that opens any scene of any game, in either language.

#[cfg(not(target_family = "wasm"))]
mod page;

use kit::device::storage;
use kit::i18n::texts;
use kit::ui::{self, Switch};
use leptos::prelude::*;
use play::local::SCENE_KEY;
use play::online::TRAFFIC_LOG_KEY;
use wasm_bindgen::JsCast;
use web_sys::KeyboardEvent;

#[cfg(not(target_family = "wasm"))]
pub use page::Gallery;

pub const PATH: &str = "/gallery";

texts! {
    TRAFFIC_LOG: "Log a room's traffic in the console", "방에서 오가는 메시지를 콘솔에 남기기";
}

/// Opens the gallery when F7 is pressed.
#[island]
pub fn GalleryKey() -> impl IntoView {
    ui::on_mount(|| {
        ui::listen(&window(), "keydown", |event| {
            if event
                .dyn_ref::<KeyboardEvent>()
                .is_some_and(|key| key.code() == "F7")
            {
                // Browsers would offer caret browsing.
                event.prevent_default();
                let _ = window().location().assign(PATH);
            }
        })
    });
}

/// Hands a scene to its game as its link is followed, and switches the traffic log.
#[island]
fn GalleryControls() -> impl IntoView {
    let is_logging = RwSignal::new(false);
    ui::on_mount(move || {
        is_logging.set(storage::read(TRAFFIC_LOG_KEY).is_some());
        ui::on_click_of("[data-scene] a", |link| {
            let record = link
                .parent_element()
                .and_then(|row| row.get_attribute("data-record"));
            storage::write(SCENE_KEY, &record.unwrap_or_default());
        })
    });
    let on_change = Callback::new(move |is_on: bool| {
        is_logging.set(is_on);
        if is_on {
            storage::write(TRAFFIC_LOG_KEY, "on");
        } else {
            storage::remove(TRAFFIC_LOG_KEY);
        }
    });
    view! { <Switch label=TRAFFIC_LOG icon="phones" checked=is_logging.into() on_change /> }
}
