use serde::{Deserialize, Serialize};

use crate::turns::{Kind, Stock};

/// The animals, from the weakest to the strongest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Animal {
    Mouse,
    Meerkat,
    Zebra,
    Giraffe,
    Ostrich,
    Leopard,
    Rhino,
    Elephant,
}

impl Kind for Animal {
    const ALL: &[Self] = &[
        Self::Mouse,
        Self::Meerkat,
        Self::Zebra,
        Self::Giraffe,
        Self::Ostrich,
        Self::Leopard,
        Self::Rhino,
        Self::Elephant,
    ];

    fn index(self) -> usize {
        self as usize
    }
}

impl Animal {
    const COPIES: usize = 8;

    /// The number on its card, from 1 to 8.
    pub fn strength(self) -> u8 {
        self as u8 + 1
    }

    pub(super) fn every_card() -> Stock<Self> {
        let copies = |&animal| [animal; Self::COPIES];
        Self::ALL.iter().flat_map(copies).collect()
    }
}
