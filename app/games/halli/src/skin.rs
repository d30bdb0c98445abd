//! Dressing the cards in a family's own characters.

use std::fmt::Write;

use judge::halli::design::{Character, PICTURES};
use kit::ui::dynamic;
use leptos::prelude::*;

const PHOTOS: [&str; 6] = [
    "photo-0", "photo-1", "photo-2", "photo-3", "photo-4", "photo-5",
];

#[derive(Clone, Copy)]
struct Skin(Signal<Vec<Character>>);

/// From here down, cards show these characters. Draw what it returns. Browser only.
pub fn wear(characters: Signal<Vec<Character>>) -> AnyView {
    provide_context(Skin(characters));
    dynamic(move || [view! { <style>{style_sheet(&characters.read())}</style> }])
}

/// A character's picture and name, if a skin has them.
pub fn character(number: u8) -> Option<(&'static str, String)> {
    let characters = use_context::<Skin>()?.0.read();
    let character = characters.get(usize::from(number))?;
    Some((art(number.into(), character), character.name.clone()))
}

pub fn art(index: usize, character: &Character) -> &'static str {
    let built_in = PICTURES.into_iter().find(|id| *id == character.picture);
    built_in.unwrap_or(PHOTOS[index % PHOTOS.len()])
}

fn style_sheet(characters: &[Character]) -> String {
    let mut css = String::new();
    let numbered = characters.iter().enumerate();
    for (index, character) in numbered.filter(|(_, character)| character.is_well_formed()) {
        let (id, colour, picture) = (art(index, character), &character.colour, &character.picture);
        let _ = write!(
            css,
            ".card[data-character={id}]{{background-color:{colour}}}"
        );
        if character.has_photo() {
            let _ = write!(
                css,
                "[data-character={id}] i,[data-art={id}]{{background-image:url({picture})}}"
            );
        }
    }
    css
}
