//! The mascots and the seats' emblems, which every game shares.

use judge::Seat;

use crate::i18n::{Text, texts};

texts! {
    KITTY: "Kitty Nyang", "키티냥";
    PUDDING: "Pudding Dog", "푸딩독";
    MELODY: "Melody Bun", "멜로디번";
    CINNA: "Cinna Roll", "시나롤";
    HEART: "Heart", "하트";
    MOON: "Moon", "달님";
    CLOVER: "Clover", "클로버";
    STAR: "Star", "별님";
    SUN: "Sun", "해님";
}
// Not seen on a first visit: scripts/assets/fonts.mjs reads as far as this line.

/// Something with a picture and a name.
#[derive(Clone, Copy)]
pub struct Figure {
    pub id: &'static str,
    pub name: Text,
}

pub(crate) const fn figure(id: &'static str, name: Text) -> Figure {
    Figure { id, name }
}

pub const MASCOTS: [Figure; 4] = [
    figure("kitty", KITTY),
    figure("pudding", PUDDING),
    figure("melody", MELODY),
    figure("cinna", CINNA),
];
pub const EMBLEMS: [Figure; 5] = [
    figure("heart", HEART),
    figure("moon", MOON),
    figure("clover", CLOVER),
    figure("star", STAR),
    figure("sun", SUN),
];

/// A seat's own picture, so that colour is never the only cue.
pub fn emblem(seat: Seat) -> Figure {
    EMBLEMS[seat.index() % EMBLEMS.len()]
}

/// What a portrait shows while its parent has this as `data-mood`. A mascot can only gloat.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mood {
    Thinking,
    Gloating,
    Sulking,
}

impl Mood {
    pub fn id(self) -> &'static str {
        match self {
            Self::Thinking => "thinking",
            Self::Gloating => "gloating",
            Self::Sulking => "sulking",
        }
    }
}
