//! Each refusal as a row of pictures.

use cards::{Back, CardGame, PlayingCard};
use judge::kariba::Animal::{self, Giraffe, Zebra};
use kit::i18n::Text;
use leptos::prelude::*;
use play::Lesson;

use crate::{KaribaScreens, moves};

pub fn depict(why: Text) -> Vec<AnyView> {
    let card =
        |animal: Animal| view! { <PlayingCard face=KaribaScreens::face(animal) /> }.into_any();
    let (sign, art, back) = (Lesson::sign, Lesson::art, || Back().into_any());
    match why {
        moves::TWO_KINDS => vec![card(Zebra), sign("cross"), card(Giraffe)],
        moves::WRONG_PILE => vec![card(Zebra), sign("arrow"), card(Zebra)],
        moves::MUST_DRAW => vec![art("pond"), sign("arrow"), back()],
        moves::MUST_PLAY => vec![back(), sign("arrow"), art("pond")],
        _ => vec![back(), sign("question")],
    }
}
