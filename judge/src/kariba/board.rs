//! What everyone sees, and the rules that need no more than that and one's own hand.

use serde::{Deserialize, Serialize};

use super::{Animal, Foul};
use crate::Seat;
use crate::turns::{Circle, Kind, MOST_SEATS, Stock};

/// How many of a kind it takes to chase.
pub const HERD: u8 = 3;
pub const OPEN_CARDS: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Board {
    pub piles: Stock<Animal>,
    /// The cards that anyone has taken in this game of the match.
    pub taken: Stock<Animal>,
    pub is_expert: bool,
    pub open: [Option<Animal>; OPEN_CARDS],
    /// Which game of how many, counted from 1.
    pub game: (u8, u8),
    pub phase: Phase,
    pub(super) circle: Circle,
    pub(super) starter: Seat,
    pub(super) turn: Seat,
    pub(super) scores: [u32; MOST_SEATS],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Phase {
    Play,
    Chase { hunter: Animal, prey: Animal },
    Take(Animal),
    Refill,
    TurnUp,
    EndGame,
    Deal,
    Over,
}

/// What a play would take.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Catch {
    pub prey: Animal,
    pub count: u8,
}

impl Board {
    /// The animal and the count that these cards from `hand` come to.
    pub fn check_play(hand: Stock<Animal>, cards: &[Animal]) -> Result<(Animal, u8), Foul> {
        let &animal = cards.first().ok_or(Foul::NoCards)?;
        if cards.iter().any(|&card| card != animal) {
            return Err(Foul::TwoKinds);
        }
        let count = u8::try_from(cards.len()).ok();
        let count = count.filter(|&count| count <= hand[animal]);
        Ok((animal, count.ok_or(Foul::NotInHand)?))
    }

    /// What `count` more of `hunter` would chase away.
    pub fn catch(&self, hunter: Animal, count: u8) -> Option<Catch> {
        if self.piles[hunter].saturating_add(count) < HERD {
            return None;
        }
        let weaker = match hunter {
            Animal::Mouse => &[Animal::Elephant],
            _ => &Animal::ALL[..hunter.index()],
        };
        let &prey = weaker.iter().rfind(|&&prey| self.piles[prey] > 0)?;
        let count = self.piles[prey];
        Some(Catch { prey, count })
    }

    /// The board once a chase that is under way has run its course.
    #[must_use]
    pub fn settled(mut self) -> Self {
        if let Phase::Chase { prey, .. } | Phase::Take(prey) = self.phase {
            self.piles[prey] = 0;
        }
        self
    }

    /// The face-up cards, with their places.
    pub fn open_cards(&self) -> impl Iterator<Item = (u8, Animal)> + use<> {
        let places = (0..).zip(self.open);
        places.filter_map(|(place, card)| Some((place, card?)))
    }
}
