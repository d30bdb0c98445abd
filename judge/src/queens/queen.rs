use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Queen {
    Rose,
    Cake,
    Rainbow,
    Starfish,
    Moon,
    Sunflower,
    Ladybug,
    Peacock,
    Cat,
    Dog,
    Pancake,
    Heart,
    IceCream,
    Butterfly,
    Strawberry,
    Book,
}

impl Queen {
    /// The ordinary game has the first twelve.
    pub const ALL: [Self; 16] = [
        Self::Rose,
        Self::Cake,
        Self::Rainbow,
        Self::Starfish,
        Self::Moon,
        Self::Sunflower,
        Self::Ladybug,
        Self::Peacock,
        Self::Cat,
        Self::Dog,
        Self::Pancake,
        Self::Heart,
        Self::IceCream,
        Self::Butterfly,
        Self::Strawberry,
        Self::Book,
    ];

    pub fn points(self) -> u32 {
        match self {
            Self::Rose | Self::Cake | Self::Rainbow | Self::Starfish | Self::IceCream => 5,
            Self::Cat | Self::Dog | Self::Pancake | Self::Book => 15,
            Self::Heart => 20,
            _ => 10,
        }
    }
}

/// The queens that one player holds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "Vec<Queen>", into = "Vec<Queen>")]
pub struct Court(u16);

impl Court {
    pub fn has(self, queen: Queen) -> bool {
        self.0 & 1 << queen as u16 != 0
    }

    pub fn queens(self) -> impl Iterator<Item = Queen> + Clone {
        let mut rest = self.0;
        std::iter::from_fn(move || {
            let queen = Queen::ALL.get(rest.trailing_zeros() as usize)?;
            rest &= rest - 1;
            Some(*queen)
        })
    }

    pub fn size(self) -> u32 {
        self.0.count_ones()
    }

    pub fn points(self) -> u32 {
        self.queens().map(Queen::points).sum()
    }

    /// Cat and Dog cannot be held together.
    pub fn would_quarrel_with(self, queen: Queen) -> bool {
        match queen {
            Queen::Cat => self.has(Queen::Dog),
            Queen::Dog => self.has(Queen::Cat),
            _ => false,
        }
    }

    #[must_use]
    pub fn with(self, queen: Queen) -> Self {
        Self(self.0 | 1 << queen as u16)
    }

    #[must_use]
    pub fn without(self, queen: Queen) -> Self {
        Self(self.0 & !(1 << queen as u16))
    }
}

impl From<Vec<Queen>> for Court {
    fn from(queens: Vec<Queen>) -> Self {
        queens.into_iter().fold(Self::default(), Self::with)
    }
}

impl From<Court> for Vec<Queen> {
    fn from(court: Court) -> Self {
        court.queens().collect()
    }
}
