//! What every page has in the browser, whichever islands it holds.

use leptos::prelude::*;

use crate::device::network;
use crate::settings::{self, SettingsOverlay};
use crate::{i18n, outbox, ui};

/// Leptos's start-up script calls this once, before it hydrates any island.
#[cfg(target_family = "wasm")]
#[wasm_bindgen::prelude::wasm_bindgen]
pub fn hydrate() {
    std::panic::set_hook(Box::new(|panic| {
        console_error_panic_hook::hook(panic);
        crate::crash::show_crash_screen();
    }));
    leptos::mount::hydrate_islands();
    provide_contexts();
}

/// The state that islands share. It comes before any of them, on the server and in the browser.
pub fn provide_contexts() {
    i18n::provide();
    settings::provide();
    outbox::provide();
}

/// The last island of every page. Islands hydrate in order, so after it the page takes input.
#[island]
pub fn LastIsland() -> impl IntoView {
    let (settings, outbox) = (settings::use_settings(), outbox::use_outbox());
    ui::on_mount(move || {
        // Only now, since the other islands had to match what the server drew.
        settings.load();
        outbox.open();
        network::prepare_for_offline();
        ui::set_root_attribute("data-hydrated", Some(""));
    });
    SettingsOverlay()
}
