//! Every page's code in one wasm file, for cargo-leptos. A release has a smaller bundle for each
//! game instead: see `src/bin` in each game's crate.

#[wasm_bindgen::prelude::wasm_bindgen(start)]
pub fn start() {
    for game in app::GAMES {
        game.register_islands();
    }
}
