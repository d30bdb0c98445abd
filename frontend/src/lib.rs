//! The browser's entry point.

#![recursion_limit = "256"]

#[wasm_bindgen::prelude::wasm_bindgen]
pub fn hydrate() {
    std::panic::set_hook(Box::new(|panic| {
        console_error_panic_hook::hook(panic);
        app::show_crash_screen();
    }));
    leptos::mount::hydrate_islands();
    app::provide_contexts();
}
