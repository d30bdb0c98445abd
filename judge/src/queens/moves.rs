use serde::{Deserialize, Serialize};

use super::{Attack, Card, Queen};
use crate::{Seat, Steps};

/// A place to sleep, counted from 0, row by row.
pub type Slot = u8;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Config {
    #[serde(rename = "sixteen")]
    pub has_sixteen_queens: bool,
    /// Seconds for a turn.
    pub time_limit: Option<u16>,
    /// Each step is a queen who is awake already, and whom nobody can take.
    #[serde(skip_serializing_if = "Steps::are_none")]
    pub head_starts: Steps,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Move {
    King(Slot),
    Knight(Queen),
    Potion(Queen),
    Jester,
    Discard(Vec<Card>),
    /// Wake a queen for a jester's count, or for Rose's bonus.
    Wake(Slot),
    /// Play a dragon or a wand, whichever answers the attack.
    Defend,
    Allow,
    /// Where the queen goes, after a potion that was not answered.
    Bed(Slot),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Deed {
    /// A king was played on this slot.
    Summoned {
        seat: Seat,
        slot: Slot,
    },
    Shown {
        seat: Seat,
        slot: Slot,
        queen: Queen,
    },
    Woke {
        seat: Seat,
        slot: Slot,
        queen: Queen,
    },
    /// Cat met Dog, so she sleeps again where she was.
    Quarrelled {
        seat: Seat,
        slot: Slot,
        queen: Queen,
    },
    Attacked(Attack),
    Defended(Attack),
    Allowed(Attack),
    Stole(Attack),
    Slept(Attack, Slot),
    Jested(Seat),
    /// A jester turned up a card. A number's count reaches `waker`; any other card is kept.
    TurnedUp {
        seat: Seat,
        card: Card,
        waker: Option<Seat>,
    },
    Discarded {
        seat: Seat,
        cards: Vec<Card>,
    },
    Drew {
        seat: Seat,
        count: u8,
    },
    Reshuffled,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Foul {
    #[error("a discard needs at least one card")]
    NoCards,
    #[error("the hand does not hold those cards")]
    NotInHand,
    #[error("only numbers can be discarded together")]
    OnlyNumbersTogether,
    #[error("two numbers must be equal")]
    NotAPair,
    #[error("the largest number must be the sum of the rest")]
    NotASum,
    #[error("no queen sleeps there")]
    NobodyAsleep,
    #[error("that is not an empty slot")]
    NotEmpty,
    #[error("no opponent holds that queen")]
    NotAnOpponents,
    #[error("Cat and Dog cannot be held together")]
    CatAndDog,
    #[error("Strawberry can be neither stolen nor put to sleep")]
    Strawberry,
    #[error("the game is asking for another kind of move")]
    NotAsked,
}
