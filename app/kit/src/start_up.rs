//! What every page has in the browser, whichever islands it holds.

use leptos::prelude::*;

use crate::device::{network, zoom};
use crate::links::{self, LinkProblems};
use crate::settings::{self, SettingsOverlay};
use crate::{bedtime, i18n, outbox, people, sync, touch, ui, voice};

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
    links::provide();
    people::provide();
    bedtime::provide();
    voice::provide();
}

/// The last island of every page. Islands hydrate in order, so after it the page takes input.
#[island]
pub fn LastIsland() -> impl IntoView {
    let (settings, outbox) = (settings::use_settings(), outbox::use_outbox());
    let (people, bedtime) = (people::use_people(), bedtime::use_bedtime());
    let voice = voice::use_voice();
    ui::on_mount(move || {
        // Only now, since the other islands had to match what the server drew.
        settings.follow_storage();
        people.follow_storage();
        bedtime.follow_clock();
        outbox.open();
        sync::start(people);
        touch::follow_presses();
        voice.read_held_controls();
        zoom::follow_zoom();
        network::prepare_for_offline();
        ui::set_root_attribute("data-hydrated", Some(""));
    });
    view! {
        <SettingsOverlay />
        <LinkProblems />
    }
}

/// A note that the style sheet shows if the page never takes input, or the browser is too old.
#[cfg(not(target_family = "wasm"))]
#[component]
pub fn NotStarted() -> impl IntoView {
    i18n::texts! {
        NOT_STARTED: "This page has not started. If reloading does not help, the browser may be too \
            old. TableGame needs Safari 16.4, Chrome 108 or Firefox 121, or a later one, with JavaScript on.",
            "화면이 아직 시작되지 않았어요. 새로 고쳐도 그대로라면 브라우저가 너무 오래됐을 수 있어요. \
            Safari 16.4, Chrome 108, Firefox 121 이상에서 JavaScript를 켜고 열어 주세요.";
    }
    view! {
        <aside class="not-started" aria-label=i18n::t(crate::page::RELOAD)>
            <p>{i18n::t(NOT_STARTED)}</p>
        </aside>
    }
}
