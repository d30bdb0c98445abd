//! Pillow Peak: the map, the fights and the rooms between them, on one screen and in a room.

// `cargo install` keeps every view's full type, which nests deeply.
#![recursion_limit = "256"]
// Components take their props by value.
#![allow(clippy::needless_pass_by_value)]

mod card;
#[cfg(not(target_family = "wasm"))]
mod chapter;
mod describe;
mod fight;
mod first_fight;
mod front;
mod guide;
mod map;
mod music;
mod notes;
mod offers;
mod parts;
mod result;
mod screens;
mod sounds;
mod table;
#[cfg(test)]
mod tests;
mod timeline;
mod words;

use kit::Island;
use kit::i18n::texts;
use play::{Badge, GameInfo, first_round, local, online, replay};
use screens::PeakScreens;

texts! {
    NAME: "Pillow Peak", "베개산 원정대";
    PITCH: "Turn grumpy monsters into stars, and climb together.", "심술 몬스터를 별로 바꾸며 같이 올라가요.";
    FOR_WHOM: "Age 7+, all on one team", "7살부터, 다 같이 한 팀";
    CREDIT: "Pillow Peak is our own game, in the manner of deck battlers such as Slay the Spire.",
        "베개산 원정대는 슬레이 더 스파이어 같은 카드 모으기 게임의 방식으로 새로 만든 게임이에요.";
}

/// A first visit loads only the game on one tablet, so the rest has a bundle of its own.
const EXTRAS: &str = "peak-extras";

pub static LOCAL: Island = local::island::<PeakScreens>();
pub static ROOM: Island = online::island::<PeakScreens>().in_bundle(EXTRAS);
pub static LEARN: Island = first_round::island::<PeakScreens>().in_bundle(EXTRAS);
pub static REPLAY: Island = replay::island::<PeakScreens>().in_bundle(EXTRAS);

pub static INFO: GameInfo = GameInfo {
    id: "peak",
    name: NAME,
    pitch: PITCH,
    for_whom: FOR_WHOM,
    credit: CREDIT,
    players: (1, 4),
    minutes: Some((10, 35)),
    badge: Badge {
        picture: "peak/cover.svg",
        colours: ["#a78bfa", "#f9a8d4"],
    },
    pages: &[("/peak", LOCAL), ("/peak/learn", LEARN)],
    room: Some(ROOM),
    replay: Some(REPLAY),
    #[cfg(not(target_family = "wasm"))]
    chapter: Some(&chapter::CHAPTER),
    #[cfg(not(target_family = "wasm"))]
    album: None,
};
