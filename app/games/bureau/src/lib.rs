//! Nothing to Report: the desk, the council, the endings and the codex.

// `cargo install` keeps every view's full type, which nests deeply.
#![recursion_limit = "256"]
// Components take their props by value.
#![allow(clippy::needless_pass_by_value)]

mod changes;
#[cfg(not(target_family = "wasm"))]
mod chapter;
mod chronicle;
mod codex;
mod council;
mod desk;
mod ending;
mod feedback;
mod first_week;
mod front;
mod guide;
mod names;
mod picture;
mod screens;
mod sounds;
mod table;
#[cfg(test)]
mod tests;
mod words;

use kit::Island;
use kit::i18n::texts;
use play::{Badge, GameInfo, first_round, local, replay};
use screens::BureauScreens;

texts! {
    NAME: "Nothing to Report", "오늘도 이상 무";
    PITCH: "Keep the ghosts out of the news, one swipe at a time.", "귀신 소동을 서류로 막아요. 결말은 열여섯 가지!";
    FOR_WHOM: "Age 10+, a keen reader", "10살부터, 책 좋아하는 사람";
    CREDIT: "Nothing to Report is our own story, with creatures from Korean folk tales.",
        "오늘도 이상 무는 우리 옛이야기 속 존재들을 빌려 새로 지은 이야기예요.";
}

/// A first visit loads only the game itself, so the rest has a bundle of its own.
const EXTRAS: &str = "bureau-extras";

pub static LOCAL: Island = local::island::<BureauScreens>();
pub static LEARN: Island = first_round::island::<BureauScreens>().in_bundle(EXTRAS);
pub static REPLAY: Island = replay::island::<BureauScreens>().in_bundle(EXTRAS);

pub static INFO: GameInfo = GameInfo {
    id: "bureau",
    name: NAME,
    pitch: PITCH,
    for_whom: FOR_WHOM,
    credit: CREDIT,
    players: (1, 1),
    minutes: Some((5, 15)),
    badge: Badge {
        picture: "bureau/cover.svg",
        colours: ["#4b3f86", "#8a6bb8"],
    },
    pages: &[("/bureau", LOCAL), ("/bureau/learn", LEARN)],
    room: None,
    replay: Some(REPLAY),
    #[cfg(not(target_family = "wasm"))]
    chapter: Some(&chapter::CHAPTER),
    #[cfg(not(target_family = "wasm"))]
    album: None,
};
