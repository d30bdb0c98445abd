use serde::{Deserialize, Serialize};

use super::Foul;
use crate::turns::{Kind, Stock};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Card {
    One,
    Two,
    Three,
    Four,
    Five,
    Six,
    Seven,
    Eight,
    Nine,
    Ten,
    King,
    Jester,
    Knight,
    Potion,
    Dragon,
    Wand,
}

impl Kind for Card {
    const ALL: &[Self] = &[
        Self::One,
        Self::Two,
        Self::Three,
        Self::Four,
        Self::Five,
        Self::Six,
        Self::Seven,
        Self::Eight,
        Self::Nine,
        Self::Ten,
        Self::King,
        Self::Jester,
        Self::Knight,
        Self::Potion,
        Self::Dragon,
        Self::Wand,
    ];

    fn index(self) -> usize {
        self as usize
    }
}

impl Card {
    pub fn number(self) -> Option<u8> {
        (self <= Self::Ten).then_some(self as u8 + 1)
    }

    pub(super) fn every_card(has_sixteen_queens: bool) -> Stock<Self> {
        let copies = |&card: &Self| {
            let count = match card {
                Self::King if has_sixteen_queens => 10,
                Self::King => 8,
                Self::Jester => 5,
                Self::Dragon | Self::Wand => 3,
                _ => 4,
            };
            std::iter::repeat_n(card, count)
        };
        Self::ALL.iter().flat_map(copies).collect()
    }
}

/// Any one card; two equal numbers; or more numbers, the largest of which is the sum of the rest.
pub fn check_discard(cards: &[Card]) -> Result<(), Foul> {
    match cards {
        [] => return Err(Foul::NoCards),
        [_] => return Ok(()),
        _ => {}
    }
    let (mut sum, mut largest) = (0, 0);
    for card in cards {
        let number = usize::from(card.number().ok_or(Foul::OnlyNumbersTogether)?);
        (sum, largest) = (sum + number, largest.max(number));
    }
    match cards.len() {
        _ if sum == 2 * largest => Ok(()),
        2 => Err(Foul::NotAPair),
        _ => Err(Foul::NotASum),
    }
}
