//! Each refusal as a row of pictures.

use cards::{Back, Face, PlayingCard};
use judge::queens::Card::{Dragon, Five, Four, Jester, King, Knight, Potion, Three, Two, Wand};
use judge::queens::Queen::{Cat, Dog, Moon, Strawberry};
use kit::i18n::Text;
use leptos::prelude::*;
use play::Lesson;

use crate::{cast, moves};

pub fn depict(why: Text) -> Vec<AnyView> {
    let draw = |face: Face| view! { <PlayingCard face /> }.into_any();
    let (card, queen) = (
        |card| draw(cast::card(card)),
        |queen| draw(cast::queen(queen)),
    );
    let (sign, art, back) = (Lesson::sign, Lesson::art, || Back().into_any());
    match why {
        moves::WAKE | moves::NEEDS_KING => vec![card(King), sign("arrow"), art("asleep")],
        moves::NOBODY_ASLEEP => vec![art("asleep"), art("hand")],
        moves::BED | moves::NOT_EMPTY => vec![queen(Moon), sign("arrow"), empty_bed()],
        moves::STEAL => vec![card(Knight), sign("arrow"), queen(Moon)],
        moves::DRUG => vec![card(Potion), sign("arrow"), queen(Moon)],
        moves::NEEDS_WEAPON => vec![card(Knight), card(Potion), sign("arrow"), queen(Moon)],
        moves::NEEDS_JESTER => vec![card(Jester), sign("arrow"), back()],
        moves::KNIGHT_COMES => vec![card(Dragon), sign("shield"), card(Knight)],
        moves::POTION_COMES => vec![card(Wand), sign("shield"), card(Potion)],
        moves::NOT_A_PAIR | moves::ONLY_NUMBERS => vec![card(Four), sign("equals"), card(Four)],
        moves::NOT_A_SUM => vec![
            card(Two),
            sign("plus"),
            card(Three),
            sign("equals"),
            card(Five),
        ],
        moves::CAT_AND_DOG => vec![queen(Cat), sign("cross"), queen(Dog)],
        moves::STRAWBERRY => vec![queen(Strawberry), sign("shield")],
        moves::OWN_QUEEN => vec![queen(Moon), art("heart")],
        moves::WORTH_KEEPING => vec![sign("bin"), back(), art("heart")],
        _ => vec![back(), sign("question")],
    }
}

fn empty_bed() -> AnyView {
    view! { <span class="card-space" data-empty></span> }.into_any()
}
