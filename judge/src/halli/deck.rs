use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::{Card, Refusal};

pub const CHARACTERS: RangeInclusive<u8> = 2..=6;
pub const MAX_COPIES: u8 = 10;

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

    /// Whether `players` can play with it, ringing for `target`.
    pub fn check(self, players: usize, target: u8) -> Result<(), Refusal> {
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

    /// The chance, from 0 to 1, that one card from the deck for each of `players` makes `target`.
    pub fn chance(self, players: usize, target: u8) -> f64 {
        let mut kinds = self.cards();
        kinds.dedup();
        let (right, all) = self.hands(&kinds, &mut Vec::new(), players, target);
        if all > 0.0 { right / all } else { 0.0 }
    }

    /// The ways to fill `hand` up from `kinds`: those that make the target, and all of them.
    fn hands(self, kinds: &[Card], hand: &mut Vec<Card>, size: usize, target: u8) -> (f64, f64) {
        if hand.len() == size {
            let total = |of: &Card| {
                let same = hand.iter().filter(|card| card.character == of.character);
                same.map(|card| card.count).sum::<u8>()
            };
            return (
                f64::from(hand.iter().any(|card| total(card) == target)),
                1.0,
            );
        }
        let (mut right, mut all) = (0.0, 0.0);
        for (index, &kind) in kinds.iter().enumerate() {
            let taken = hand
                .iter()
                .fold(0_u8, |sum, &held| sum + u8::from(held == kind));
            let left = self.copies[usize::from(kind.count - 1)].saturating_sub(taken);
            // Built up one copy at a time, this is the number of ways to choose them.
            let ways = f64::from(left) / f64::from(taken + 1);
            hand.push(kind);
            let (more_right, more) = self.hands(&kinds[index..], hand, size, target);
            hand.pop();
            (right, all) = (right + ways * more_right, all + ways * more);
        }
        (right, all)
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

#[cfg(test)]
mod tests {
    use super::Deck;
    use crate::halli::sums;

    #[test]
    fn the_chance_of_the_target_is_that_of_counting_every_hand() {
        let deck = Deck {
            characters: 3,
            copies: [2, 0, 3, 1, 1],
        };
        let (cards, mut right, mut all) = (deck.cards(), 0, 0);
        for a in 0..cards.len() {
            for (b, c) in (0..a).flat_map(|b| (0..b).map(move |c| (b, c))) {
                let sums = sums([cards[a], cards[b], cards[c]], 6);
                right += i32::from(sums.iter().any(|sum| sum.on_target));
                all += 1;
            }
        }
        assert!((deck.chance(3, 6) - f64::from(right) / f64::from(all)).abs() < 1e-9);
    }
}
