//! How to play, in pictures.

use leptos::prelude::*;

use super::{CardGame, Face, PlayingCard};
use crate::i18n::{Text, t};
use crate::play::guide_button;
use crate::play::text::HOW_TO_PLAY;
use crate::ui::{Art, Dialog, Icon, all};

pub struct Lesson {
    /// Cards, pictures and signs, read from left to right.
    pub picture: Vec<AnyView>,
    pub caption: Text,
}

impl Lesson {
    /// Fanned out.
    pub fn cards(faces: impl Iterator<Item = Face>) -> AnyView {
        let cards = all(faces.map(|face| view! { <PlayingCard face /> }));
        view! { <span class="lesson-cards">{cards}</span> }.into_any()
    }

    pub fn art(name: &'static str) -> AnyView {
        view! { <Art name /> }.into_any()
    }

    pub fn sign(name: &'static str) -> AnyView {
        view! { <Icon name /> }.into_any()
    }
}

pub fn button<G: CardGame>() -> AnyView {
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
                <ol class="lessons" data-game=G::ID tabindex="0">
                    {all(G::guide().into_iter().map(lesson))}
                </ol>
            </Dialog>
        }
        .into_any()
    };
    guide_button(dialog).into_any()
}
