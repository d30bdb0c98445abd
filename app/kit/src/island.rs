//! The parts of a game that run in the browser.
//!
//! Leptos's `#[island]` cannot be generic, and every one that a crate holds ends up in every bundle
//! that links the crate. An [`Island`] is a plain value, so a bundle holds only those it registers.

use std::cell::RefCell;

use leptos::prelude::*;
use leptos::tachys::html::islands;
use leptos::tachys::reactive_graph::OwnedView;
use leptos::tachys::view::Position;
use wasm_bindgen::prelude::wasm_bindgen;

/// One page of a game, or one part of a page.
#[derive(Clone, Copy)]
pub struct Island {
    pub game: &'static str,
    /// Its style sheet is `style/games/GAME/NAME.scss`.
    pub name: &'static str,
    /// The binary target that registers it.
    pub bundle: &'static str,
    /// Takes the text that the server gave to [`view`](Self::view).
    draw: fn(&str) -> AnyView,
}

thread_local! {
    static REGISTERED: RefCell<Vec<Island>> = const { RefCell::new(Vec::new()) };
}

impl Island {
    /// An island in the bundle that is named after its game.
    pub const fn new(game: &'static str, name: &'static str, draw: fn(&str) -> AnyView) -> Self {
        Self {
            game,
            name,
            bundle: game,
            draw,
        }
    }

    #[must_use]
    pub const fn in_bundle(self, bundle: &'static str) -> Self {
        Self { bundle, ..self }
    }

    /// Lets the browser take this island over. Call it before hydration.
    pub fn register(self) {
        REGISTERED.with_borrow_mut(|registered| registered.push(self));
    }

    /// Draws the island on the server. The browser draws it again from the same `props`.
    pub fn view(self, props: &str) -> AnyView {
        let tagged = format!("{} {} {props}", self.game, self.name);
        self.element(props).with_props(tagged).into_any()
    }

    fn element(self, props: &str) -> islands::Island<OwnedView<AnyView>> {
        let (draw, props) = (self.draw, props.to_owned());
        let content = move || OwnedView::new(untrack(|| draw(&props)));
        let content = Owner::new().with(|| Owner::with_hydration(content));
        islands::Island::new("hydrate_game_island", content)
    }
}

/// Leptos's start-up script calls this with each element that [`Island::view`] wrote.
#[wasm_bindgen]
pub fn hydrate_game_island(element: &web_sys::HtmlElement) {
    let tagged = element.get_attribute("data-props").unwrap_or_default();
    let find = |island: &Island| {
        let rest = tagged.strip_prefix(island.game)?.strip_prefix(' ')?;
        Some((*island, rest.strip_prefix(island.name)?.strip_prefix(' ')?))
    };
    match REGISTERED.with_borrow(|registered| registered.iter().find_map(find)) {
        Some((island, props)) => {
            let view = island.element(props);
            // It lives as long as the page.
            std::mem::forget(view.hydrate_from_position::<true>(element, Position::Current));
        }
        None => leptos::logging::error!("This page's bundle has not registered its island."),
    }
}
