//! The style sheet maps names to pictures, so they add nothing to the wasm.

use leptos::prelude::*;

/// A drawing from `public/art`. It is decoration: whatever it means must also be said in text.
#[component]
pub fn Art(name: &'static str) -> impl IntoView {
    view! { <span class="art" data-art=name aria-hidden="true"></span> }
}

/// A symbol from `style/_icons.scss`, in the colour of the text round it.
#[component]
pub fn Icon(name: &'static str) -> impl IntoView {
    view! { <span class="icon" data-icon=name aria-hidden="true"></span> }
}
