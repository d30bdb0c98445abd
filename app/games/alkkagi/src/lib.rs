//! Alkkagi: face to face, against a bot, in a room, and on a practice board.

// `cargo install` keeps every view's full type, which nests deeply.
#![recursion_limit = "256"]
// Components take their props by value.
#![allow(clippy::needless_pass_by_value)]

mod cards;
#[cfg(not(target_family = "wasm"))]
mod chapter;
mod guide;
mod options;
mod practice;
mod result;
mod screens;
mod skin;
mod sounds;
mod table;
mod text;

use play::{GameInfo, local, online, replay};

use screens::AlkkagiScreens;

pub static INFO: GameInfo = GameInfo {
    id: "alkkagi",
    name: text::NAME,
    pitch: text::PITCH,
    credit: text::CREDIT,
    players: (2, 2),
    minutes: (3, 10),
    cover: screens::cover,
    pages: &[
        ("/alkkagi", local::island::<AlkkagiScreens>()),
        (practice::PATH, practice::ISLAND),
    ],
    room: Some(online::island::<AlkkagiScreens>()),
    replay: Some(replay::island::<AlkkagiScreens>()),
    #[cfg(not(target_family = "wasm"))]
    chapter: Some(&chapter::CHAPTER),
};
