//! What a page and the server say to each other about joining the household.

use kit::figures::{EMBLEMS, MASCOTS};
use serde::{Deserialize, Serialize};

/// Answers with the caller's [`Membership`].
pub const DOOR: &str = "/api/door";
/// Answers with the caller's new [`Membership`].
pub const KNOCK: &str = "/api/knock";
/// Answers with every [`Knock`] that is waiting.
pub const KNOCKS: &str = "/api/knocks";
/// Takes an [`Answer`], and answers as [`KNOCKS`] does.
pub const ANSWER: &str = "/api/knocks/answer";

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Membership {
    /// This is a public site, which has no household.
    NoHousehold,
    /// On a public site, the link of this browser's book has been withdrawn.
    ShutOut,
    Member,
    Guest,
    /// A guest who has come through the tunnel, and so cannot knock.
    FarGuest,
    Knocking(Picture),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Picture {
    pub mascot: u8,
    pub emblem: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Knock {
    pub id: u32,
    pub picture: Picture,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Answer {
    pub id: u32,
    pub is_let_in: bool,
}

impl Picture {
    pub fn all() -> impl Iterator<Item = Self> {
        let with = |mascot| {
            (0..)
                .zip(EMBLEMS)
                .map(move |(emblem, _)| Self { mascot, emblem })
        };
        (0..).zip(MASCOTS).flat_map(move |(mascot, _)| with(mascot))
    }
}
