use serde::{Deserialize, Serialize};

use super::{
    Card, Ending, Good, MOST_HEROES, MOST_MONSTERS, Monster, PotionId, Rank, Room, Vitals,
};
use crate::Seat;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Event {
    /// The seat has made a small choice that the view shows, such as a vote or a target.
    Chose(Seat),
    Entered(Room),
    Played(Play),
    EndedTurn(Seat),
    /// The heroes have put their hands down.
    MonstersBegan(Standing),
    MonsterActed {
        place: u8,
        blows: Blows,
        standing: Standing,
    },
    /// The blows are those of relics and every-turn effects.
    RoundBegan {
        blows: Blows,
        standing: Standing,
    },
    FightWon(Rank),
    FightLost,
    Retried,
    Took(Seat, Good),
    /// Everyone has left the room, and the map shows.
    Returned,
    Left(Seat),
    Ended(Ending),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Play {
    pub seat: Seat,
    pub thrown: Thrown,
    pub is_attack: bool,
    /// The place of the hero's target as it was played.
    pub target: u8,
    pub friend: Option<Seat>,
    /// Whether it lit the third note.
    pub is_chord: bool,
    pub blows: Blows,
    /// As they are afterwards.
    pub monsters: Vec<Monster>,
}

/// What was played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Thrown {
    Card(Card),
    Potion(PotionId),
}

/// The hearts that each lost, summed. 0 is a blow that was blocked, and `None` is no blow.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Blows {
    /// By place.
    pub monsters: [Option<u16>; MOST_MONSTERS],
    /// By the seat's index.
    pub heroes: [Option<u16>; MOST_HEROES],
}

/// How everyone stands at one moment of a fight.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Standing {
    pub monsters: Vec<Monster>,
    /// In the order of the fight's heroes.
    pub heroes: Vec<Vitals>,
}
