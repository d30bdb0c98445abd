//! The characters on the cards.

use judge::halli::Card;
use kit::figures::{EMBLEMS, Figure, MASCOTS};
use kit::i18n::Text;

use super::skin;

/// Every built-in picture. A deck of more than four characters goes on into the emblems.
fn figures() -> impl Iterator<Item = Figure> {
    MASCOTS.into_iter().chain(EMBLEMS)
}

pub fn picture_name(id: &str) -> Text {
    let found = figures().find(|figure| figure.id == id);
    found.unwrap_or(MASCOTS[0]).name
}

fn built_in(number: u8) -> Figure {
    figures().nth(number.into()).unwrap_or(MASCOTS[0])
}

/// A character's picture: the family's own if the cards wear a skin.
pub fn art(number: u8) -> &'static str {
    skin::character(number).map_or(built_in(number).id, |(art, _)| art)
}

pub fn character_name(number: u8) -> String {
    skin::character(number).map_or_else(|| built_in(number).name.get(), |(_, name)| name)
}

/// As in `data-top="kitty-3"`.
pub fn card_id(card: Card) -> String {
    format!("{}-{}", art(card.character), card.count)
}
