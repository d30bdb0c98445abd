//! The way back after a panic in the browser.
//!
//! Nothing in the app can be relied on by then, so the server writes this screen into every page.
//! The game in progress is already saved.

use std::sync::atomic::{AtomicBool, Ordering};

use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::HtmlDialogElement;

const ID: &str = "crash";

static HAS_CRASHED: AtomicBool = AtomicBool::new(false);

/// Timers outlive a panic, and must not play on behind the crash screen.
pub fn has_crashed() -> bool {
    HAS_CRASHED.load(Ordering::Relaxed)
}

pub fn show_crash_screen() {
    HAS_CRASHED.store(true, Ordering::Relaxed);
    crate::ui::set_root_attribute("data-hydrated", None);
    if let Some(screen) = document().get_element_by_id(ID) {
        // It fails only if the screen is showing already.
        let _ = screen.unchecked_into::<HtmlDialogElement>().show_modal();
    }
}

#[cfg(not(target_family = "wasm"))]
#[component]
pub fn CrashScreen(lang: crate::i18n::Lang) -> impl IntoView {
    use crate::page::{RELOAD, TO_MENU};

    crate::i18n::texts! {
        TITLE: "Oops, something went wrong", "앗, 문제가 생겼어요";
        DETAIL: "Your game is kept. Reload to carry on.", "하던 게임은 남아 있어요. ‘새로 고침’을 눌러 주세요.";
    }
    view! {
        <dialog id=ID class="dialog crash" aria-label=TITLE.in_lang(lang)>
            <div class="dialog-panel">
                <crate::ui::Art name="cinna" />
                <h2>{TITLE.in_lang(lang)}</h2>
                <p>{DETAIL.in_lang(lang)}</p>
                <div class="button-row">
                    <a class="button primary" href="">{RELOAD.in_lang(lang)}</a>
                    <a class="button" href="/">{TO_MENU.in_lang(lang)}</a>
                </div>
            </div>
        </dialog>
    }
}
