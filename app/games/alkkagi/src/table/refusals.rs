//! Each refusal as a row of pictures.

use judge::Seat;
use judge::alkkagi::other;
use kit::i18n::Text;
use leptos::prelude::*;
use play::text::{NOT_YOUR_TURN, TOO_SOON};
use play::{Lesson, Names};

use crate::text;

pub fn depict(why: Text, seat: Seat, names: Names) -> Vec<AnyView> {
    let pebble = |owner: Seat| view! { <i class="pebble" data-owner=owner.0></i> }.into_any();
    let card = || view! { <span class="ability" data-ability="back"></span> }.into_any();
    let (sign, art) = (Lesson::sign, Lesson::art);
    match why {
        NOT_YOUR_TURN => vec![sign("clock"), names.portrait(other(seat))],
        TOO_SOON => vec![sign("clock")],
        text::NOT_YOUR_STONE => vec![pebble(seat), art("hand")],
        text::NEAR_EDGE | text::NOT_YOUR_HALF => vec![art("lesson-place")],
        text::IN_THE_WAY | text::BOARD_FULL => vec![pebble(seat), sign("cross"), pebble(seat)],
        text::ONE_CARD => vec![card(), sign("cross"), card()],
        text::CARD_FIRST => vec![card(), sign("tick")],
        text::JUST_ARRIVED => vec![art("reinforcement"), sign("clock")],
        _ => vec![sign("question")],
    }
}
