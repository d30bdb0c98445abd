//! Cards that show when to ring, whatever number the deck rings on.

use judge::halli::{Card, Config};
use kit::i18n::texts;

texts! {
    FIVE: "five", "다섯";
}

const MOST_ON_A_CARD: u8 = 5;

/// The target as a sentence has it. Call it inside a reactive closure.
pub fn in_words(target: u8) -> String {
    if target == Config::default().target {
        FIVE.get()
    } else {
        target.to_string()
    }
}

/// Cards of one character that make the target: two if possible, and otherwise as few as will.
pub fn right(target: u8, character: u8) -> Vec<Card> {
    let cards = target.div_ceil(MOST_ON_A_CARD).max(2).min(target);
    let card = |index: u8| Card {
        character,
        count: target.saturating_add(index) / cards,
    };
    (0..cards).map(card).collect()
}

/// Cards that look as if they made the target, and do not.
pub fn wrong(target: u8) -> Vec<Card> {
    match &mut right(target, 1)[..] {
        cards @ [_, _, ..] => {
            cards[cards.len() - 1].character = 3;
            cards.to_vec()
        }
        _ => near_miss(target),
    }
}

fn near_miss(target: u8) -> Vec<Card> {
    let mut cards = right(target, 2);
    if let Some(Card { count, .. }) = cards.first_mut() {
        *count = if *count < MOST_ON_A_CARD {
            *count + 1
        } else {
            *count - 1
        };
    }
    cards
}

#[cfg(test)]
mod tests {
    use judge::halli::sums;

    use super::*;

    #[test]
    fn the_examples_are_true_for_every_target() {
        for target in 1..=20 {
            let rings = |cards: Vec<Card>| {
                assert!(cards.len() <= 4, "{target}");
                assert!(cards.iter().all(|card| (1..=5).contains(&card.count)));
                let totals = sums(cards, target);
                totals.iter().any(|sum| sum.on_target)
            };
            assert!(rings(right(target, 0)) && !rings(wrong(target)), "{target}");
        }
    }
}
