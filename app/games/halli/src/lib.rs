//! Halli Galli on one screen and in a room, with a speed drill and the family's own decks.

// `cargo install` keeps every view's full type, which nests deeply.
#![recursion_limit = "256"]
// Components take their props by value.
#![allow(clippy::needless_pass_by_value)]

mod card;
mod cast;
#[cfg(not(target_family = "wasm"))]
mod chapter;
mod decks;
mod drill;
mod first_round;
mod guide;
mod local;
mod online;
mod own_decks;
mod replay;
mod result;
mod screens;
mod setup;
mod skin;
mod sounds;
mod speeds;
mod table;
mod text;
mod time_left;

use kit::Island;
use leptos::prelude::IntoAny;
use play::{Badge, GameInfo};

use decks::DecksPage;
use drill::DrillPage;
use screens::HalliScreens;

/// The game has three bundles, so that a first visit loads only the game on one tablet.
const EXTRAS: &str = "halli-extras";

pub static LOCAL: Island = play::local::island::<HalliScreens>();
pub static ROOM: Island = play::online::island::<HalliScreens>().in_bundle("halli-room");
pub static LEARN: Island = play::first_round::island::<HalliScreens>().in_bundle(EXTRAS);
pub static REPLAY: Island = play::replay::island::<HalliScreens>().in_bundle(EXTRAS);
pub static DRILL: Island =
    Island::new("halli", "drill", |_| DrillPage().into_any()).in_bundle(EXTRAS);
pub static DECKS: Island =
    Island::new("halli", "decks", |_| DecksPage().into_any()).in_bundle(EXTRAS);

pub static INFO: GameInfo = GameInfo {
    id: "halli",
    name: text::NAME,
    pitch: text::PITCH,
    for_whom: text::FOR_WHOM,
    credit: text::CREDIT,
    players: (2, 4),
    minutes: Some((10, 25)),
    badge: Badge {
        picture: "halli-cover.svg",
        colours: ["#10b981", "#34d399"],
    },
    pages: &[
        ("/halli", LOCAL),
        ("/halli/learn", LEARN),
        ("/halli/drill", DRILL),
        ("/halli/decks", DECKS),
    ],
    room: Some(ROOM),
    replay: Some(REPLAY),
    #[cfg(not(target_family = "wasm"))]
    chapter: Some(&chapter::CHAPTER),
    #[cfg(not(target_family = "wasm"))]
    album: None,
};
