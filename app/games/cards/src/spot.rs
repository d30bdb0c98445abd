//! Places on the table, and what travels between them.

use judge::Seat;

use super::Face;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Spot {
    Deck,
    /// Where cards are played when nothing else is meant: a discard pile, a water hole.
    Middle,
    /// One of the board's piles or slots.
    Place(u8),
    /// A card that lies face up, and can be chosen.
    Piece(u8),
    Hand(Seat),
    Holdings(Seat),
    Confirm,
    Decline,
}

impl Spot {
    /// As in `data-spot`.
    pub fn id(self) -> String {
        match self {
            Self::Deck => "deck".to_owned(),
            Self::Middle => "middle".to_owned(),
            Self::Place(number) => format!("place-{number}"),
            Self::Piece(number) => format!("piece-{number}"),
            Self::Hand(seat) => format!("hand-{seat}"),
            Self::Holdings(seat) => format!("holdings-{seat}"),
            Self::Confirm => "confirm".to_owned(),
            Self::Decline => "decline".to_owned(),
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Flight {
    pub traveller: Traveller,
    pub from: Spot,
    pub to: Spot,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Traveller {
    Card(Face),
    Back,
    /// Someone who has left their card: their name and their gait, as the style sheet has them.
    Actor(&'static str, &'static str),
}

impl Traveller {
    /// `count` of them, one after another.
    pub fn fly(self, count: u8, from: Spot, to: Spot) -> Vec<Flight> {
        let flight = Flight {
            traveller: self,
            from,
            to,
        };
        vec![flight; count.into()]
    }
}
