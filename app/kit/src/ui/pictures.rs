//! The style sheet maps names to pictures, so they add nothing to the wasm.

use leptos::prelude::*;

use super::{dynamic, erased};

/// Each mascot's two poses: calm, and cheering.
pub const MASCOTS: [(&str, &str); 4] = [
    ("kitty", "kitty-cheer"),
    ("pudding", "pudding-cheer"),
    ("melody", "melody-cheer"),
    ("cinna", "cinna-cheer"),
];

#[component]
pub fn Mascots(#[prop(optional)] cheering: bool) -> impl IntoView {
    erased(MASCOTS.map(|(calm, cheer)| view! { <Art name=if cheering { cheer } else { calm } /> }))
}

/// A drawing from `public/art`. It is decoration: whatever it means must also be said in text.
#[component]
pub fn Art(name: &'static str) -> impl IntoView {
    view! { <span class="art" data-art=name aria-hidden="true"></span> }
}

/// For an `<img>`, in which a picture from the server can run no script.
pub fn svg_address(svg: &str) -> String {
    let encoded = String::from(js_sys::encode_uri_component(svg));
    format!("data:image/svg+xml,{encoded}")
}

/// A symbol from `style/kit/_icons.scss`, in the colour of the text round it.
#[component]
pub fn Icon(name: &'static str) -> impl IntoView {
    view! { <span class="icon" data-icon=name aria-hidden="true"></span> }
}

/// A drawing from a folder of a game's own art. What it means must also be said in text.
pub fn picture(folder: &str, id: &str) -> AnyView {
    let name = format!("{folder}/{id}");
    view! { <span class="picture" data-picture=name aria-hidden="true"></span> }.into_any()
}

/// One of a game's own small drawings. Unlike an `Icon`, it has its own colours.
pub fn icon(id: &str) -> AnyView {
    picture("icons", id)
}

/// Fetches all of a game's art once `is_wanted`, in case the network goes. Its styles list the files.
pub fn preload(is_wanted: Memo<bool>) -> AnyView {
    let preload = || view! { <div class="preload"></div> };
    dynamic(move || is_wanted.get().then(preload))
}
