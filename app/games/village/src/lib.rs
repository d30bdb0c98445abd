//! Chitchat Village: a canvas that shows `judge::village`, and the panels round it.

// `cargo install` keeps every view's full type, which nests deeply.
#![recursion_limit = "256"]
// Components take their props by value.
#![allow(clippy::needless_pass_by_value)]

#[cfg(not(target_family = "wasm"))]
mod album;
mod art;
mod canvas;
mod controls;
mod front;
mod game;
mod model;
mod music;
mod overlay;
mod page;
mod panels;
mod parts;
mod preferences;
mod preset;
#[cfg(not(target_family = "wasm"))]
mod prompt;
mod reactions;
mod runner;
mod saves;
mod sounds;
mod stickers;
mod table;
#[cfg(test)]
mod tests;
mod together;
mod words;

use judge::village::ID;
use kit::Island;
use kit::i18n::texts;
use play::{Badge, GameInfo};
#[cfg(not(target_family = "wasm"))]
pub use prompt::prompt;

texts! {
    NAME: "Chitchat Village", "도란도란 마을";
    PITCH: "Help your neighbours, and find secrets in the rain.", "이웃을 돕고, 빗속에서 비밀을 찾아요.";
    FOR_WHOM: "Age 5+, no reading needed", "5살부터, 글을 몰라도";
    CREDIT: "Chitchat Village is our own game.", "도란도란 마을은 새로 만든 게임이에요.";
}

pub static LOCAL: Island = Island::new(ID, "local", page::page);

pub static INFO: GameInfo = GameInfo {
    id: ID,
    name: NAME,
    pitch: PITCH,
    for_whom: FOR_WHOM,
    credit: CREDIT,
    players: (1, 8),
    minutes: None,
    badge: Badge {
        picture: "village/cover.svg",
        colours: ["#a9d98a", "#8fd0f5"],
    },
    pages: &[("/village", LOCAL)],
    room: None,
    replay: None,
    #[cfg(not(target_family = "wasm"))]
    chapter: None,
    #[cfg(not(target_family = "wasm"))]
    album: Some(&album::ALBUM),
};
