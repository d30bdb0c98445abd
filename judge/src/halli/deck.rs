use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::{Card, Refusal};

pub(super) const CHARACTERS: RangeInclusive<u8> = 2..=6;
pub(super) const MAX_COPIES: u8 = 10;

/// A deck as numbers, which is all that a replay needs of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Deck {
    pub characters: u8,
    /// For each character, how many cards show one, two, three, four and five figures.
    pub copies: [u8; 5],
}

impl Deck {
    pub const STANDARD: Self = Self {
        characters: 4,
        copies: [3, 3, 3, 3, 2],
    };
    /// The printed game's deck.
    pub const CLASSIC: Self = Self {
        characters: 4,
        copies: [5, 3, 3, 2, 1],
    };

    /// Every card, by character and then by count.
    pub fn cards(self) -> Vec<Card> {
        let mut cards = Vec::new();
        for character in 0..self.characters {
            cards.extend(self.counts().map(|count| Card { character, count }));
        }
        cards
    }

    pub(super) fn check(self, players: usize, target: u8) -> Result<(), Refusal> {
        if !CHARACTERS.contains(&self.characters) || self.copies.iter().any(|&n| n > MAX_COPIES) {
            return Err(Refusal::DeckNumbers);
        }
        if self.cards().len() < players {
            return Err(Refusal::DeckTooSmall);
        }
        if !self.can_show(target, players) {
            return Err(Refusal::TargetOutOfReach);
        }
        Ok(())
    }

    /// The counts on one character's cards.
    fn counts(self) -> impl Iterator<Item = u8> {
        let counts = (1..=5).zip(self.copies);
        counts.flat_map(|(count, copies)| std::iter::repeat_n(count, copies.into()))
    }

    /// Whether at most `piles` cards of one character can add up to `target`.
    fn can_show(self, target: u8, piles: usize) -> bool {
        // Bit t of `totals[n]` is set when some n cards add up to t.
        let mut totals = vec![0_u32; piles + 1];
        totals[0] = 1;
        for count in self.counts() {
            for cards in (1..=piles).rev() {
                totals[cards] |= totals[cards - 1] << count;
            }
        }
        let wanted = 1_u32.checked_shl(target.into()).unwrap_or(0);
        totals[1..].iter().any(|reached| reached & wanted != 0)
    }
}
