//! Small parts of many screens. `style/games/bureau/_pictures.scss` maps names to files.

use kit::ui::picture;
use leptos::prelude::*;

pub fn face(id: &str) -> AnyView {
    picture("faces", id)
}

/// A few words that follow the language and the game.
pub fn label(class: &'static str, words: impl Fn() -> String + Send + 'static) -> AnyView {
    let words: Box<dyn Fn() -> String + Send> = Box::new(words);
    view! { <span class=class>{words}</span> }.into_any()
}

/// A picture, with a heading and a line beside it. Call it in a reactive closure.
pub fn item(picture: AnyView, heading: String, line: String) -> AnyView {
    view! {
        <div class="item">
            {picture}
            <p>
                <b>{heading}</b>
                <span>{line}</span>
            </p>
        </div>
    }
    .into_any()
}

/// A picture and a word or two. Call it in a reactive closure.
pub fn chip(picture: AnyView, words: String, tone: &'static str) -> AnyView {
    view! {
        <span class="chip" data-tone=tone>
            {picture}
            {words}
        </span>
    }
    .into_any()
}
