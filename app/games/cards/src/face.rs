use kit::i18n::Text;
use kit::ui::{Art, erased};
use leptos::prelude::*;

/// What is printed on a card.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Face {
    /// As in `data-hand-card`. It also names the card's tint and its picture.
    pub id: &'static str,
    pub name: Text,
    pub number: Option<u32>,
    /// Dots to count, in place of a picture.
    pub has_dots: bool,
}

impl Face {
    /// For screen readers, with the number that others see. Call it inside a reactive closure.
    pub fn label(self) -> String {
        match self.number.filter(|_| !self.has_dots) {
            Some(number) => format!("{} {number}", self.name.get()),
            None => self.name.get(),
        }
    }
}

/// A face-up card, as wide as its parent allows. Like [`Art`], it is hidden from screen readers.
#[component]
pub fn PlayingCard(face: Face) -> impl IntoView {
    let picture = match face.number.filter(|_| face.has_dots) {
        Some(count) => {
            let dots = erased((0..count).map(|_| view! { <i></i> }));
            view! { <span class="playing-card-dots">{dots}</span> }.into_any()
        }
        None => view! { <Art name=face.id /> }.into_any(),
    };
    let number = |number: u32| view! { <b data-number=number.to_string()>{number.to_string()}</b> };
    view! {
        <span class="playing-card" data-card=face.id data-dots=face.has_dots aria-hidden="true">
            <span class="playing-card-print">{picture} {erased(face.number.map(number))}</span>
        </span>
    }
}

/// What a peek shows of a covered card: so little that a cupped hand hides it.
#[component]
pub fn LiftedCorner(face: Face) -> impl IntoView {
    let picture = (!face.has_dots).then(|| view! { <Art name=face.id /> });
    let number = |number: u32| view! { <b data-number=number.to_string()>{number.to_string()}</b> };
    view! {
        <span class="lifted-corner" aria-hidden="true">
            <span data-card=face.id>{erased(picture)} {erased(face.number.map(number))}</span>
        </span>
    }
}

#[component]
pub fn Back() -> impl IntoView {
    view! {
        <span class="playing-card" data-card="back" aria-hidden="true">
            <span class="playing-card-print"></span>
        </span>
    }
}

/// Fanned out, for a lesson's picture.
pub fn fan(faces: impl Iterator<Item = Face>) -> AnyView {
    let cards = erased(faces.map(|face| view! { <PlayingCard face /> }));
    view! { <span class="lesson-cards">{cards}</span> }.into_any()
}

/// A figure with several poses. The style sheet says which is shown, and when.
pub fn actor(name: &'static str) -> AnyView {
    view! { <span class="actor" data-actor=name></span> }.into_any()
}

/// A little play for the spotlight. It must fit the time that its deed is shown for.
pub fn scene(name: &'static str, parts: Vec<AnyView>) -> AnyView {
    view! { <div class="scene" data-scene=name>{parts}</div> }.into_any()
}
