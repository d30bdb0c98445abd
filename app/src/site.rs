//! What every page has in the browser, whichever islands it holds.

use leptos::prelude::*;

use crate::device::network;
use crate::settings::SettingsOverlay;
use crate::{i18n, outbox, settings, ui};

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
