//! Lists and optional parts of a view, all as one type.
//!
//! Each distinct type in a view compiles to its own copy of Leptos's code for building, hydrating
//! and updating it. Prefer these to `collect_view`, arrays, `Option` and `<Show>`, and give text
//! as `String`: it keeps the download small.

use leptos::prelude::*;

/// Any number of views: an iterator, an array or an `Option`.
pub fn erased(views: impl IntoIterator<Item: IntoAny>) -> Vec<AnyView> {
    let mut list = Vec::new();
    for view in views {
        list.push(view.into_any());
    }
    list
}

/// Like [`erased`], but drawn again whenever a signal that `draw` reads changes.
pub fn dynamic<I>(draw: impl Fn() -> I + Send + 'static) -> AnyView
where
    I: IntoIterator<Item: IntoAny>,
{
    (move || erased(draw())).into_any()
}
