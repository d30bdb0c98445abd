//! Alkkagi: face to face, against a bot, in a room, and on a practice board.

// `cargo install` keeps every view's full type, which nests deeply.
#![recursion_limit = "256"]
// Components take their props by value.
#![allow(clippy::needless_pass_by_value)]

mod cards;
#[cfg(not(target_family = "wasm"))]
mod chapter;
mod first_round;
mod flicking;
mod guide;
mod options;
mod practice;
mod result;
mod screens;
mod skin;
mod sounds;
mod table;
mod text;

use kit::Island;
use play::{Badge, GameInfo, local, online, replay};

use screens::AlkkagiScreens;

/// A first visit loads only the game on one tablet, so the rest has a bundle of its own.
const EXTRAS: &str = "alkkagi-extras";

pub static LOCAL: Island = local::island::<AlkkagiScreens>();
pub static PRACTICE: Island = practice::ISLAND;
pub static ROOM: Island = online::island::<AlkkagiScreens>().in_bundle(EXTRAS);
pub static LEARN: Island = play::first_round::island::<AlkkagiScreens>().in_bundle(EXTRAS);
pub static REPLAY: Island = replay::island::<AlkkagiScreens>().in_bundle(EXTRAS);

pub static INFO: GameInfo = GameInfo {
    id: "alkkagi",
    name: text::NAME,
    pitch: text::PITCH,
    for_whom: text::FOR_WHOM,
    credit: text::CREDIT,
    players: (2, 2),
    minutes: Some((3, 10)),
    badge: Badge {
        picture: "alkkagi/cover.svg",
        colours: ["#3fa9e8", "#9adcf7"],
    },
    pages: &[
        ("/alkkagi", LOCAL),
        ("/alkkagi/learn", LEARN),
        (practice::PATH, PRACTICE),
    ],
    room: Some(ROOM),
    replay: Some(REPLAY),
    #[cfg(not(target_family = "wasm"))]
    chapter: Some(&chapter::CHAPTER),
    #[cfg(not(target_family = "wasm"))]
    album: None,
};
