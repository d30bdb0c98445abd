//! How to play, in pictures.

use kit::i18n::{Text, t};
use kit::ui::{Art, Dialog, Icon, erased};
use leptos::prelude::*;

use super::guide_button;
use super::text::HOW_TO_PLAY;

pub struct Lesson {
    /// Cards, pictures and signs, read from left to right.
    pub picture: Vec<AnyView>,
    pub caption: Text,
}

impl Lesson {
    pub fn art(name: &'static str) -> AnyView {
        view! { <Art name /> }.into_any()
    }

    pub fn sign(name: &'static str) -> AnyView {
        view! { <Icon name /> }.into_any()
    }
}

pub fn lessons_button(game: &'static str, lessons: fn() -> Vec<Lesson>) -> AnyView {
    let lesson = |Lesson { picture, caption }| {
        view! {
            <li>
                <div class="lesson-picture" aria-hidden="true">
                    {picture}
                </div>
                <p>{t(caption)}</p>
            </li>
        }
    };
    let dialog = move |on_close| {
        view! {
            <Dialog title=HOW_TO_PLAY class="guide" on_close>
                <ol class="lessons" data-game=game tabindex="0">
                    {erased(lessons().into_iter().map(lesson))}
                </ol>
            </Dialog>
        }
        .into_any()
    };
    guide_button(dialog).into_any()
}
