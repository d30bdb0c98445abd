//! Telling a deck from its copies, which have a number after their name.

use judge::halli::design::{Design, MAX_NAME_CHARS};

/// As many digits as a copy's number has. A longer number, such as a year, is part of the name.
const DIGITS: usize = 2;

/// The name without a copy's number, and short enough to take one.
fn stem(name: &str) -> String {
    let is_number = |word: &str| word.len() <= DIGITS && word.parse::<u8>().is_ok();
    let mut stem = name.trim();
    while let Some((rest, _)) = stem.rsplit_once(' ').filter(|&(_, last)| is_number(last)) {
        stem = rest;
    }
    let stem: String = stem.chars().take(MAX_NAME_CHARS - DIGITS - 1).collect();
    stem.trim_end().to_owned()
}

/// The same in all but its id, and the number after its name.
pub fn is_same_deck(one: &Design, other: &Design) -> bool {
    let mut renamed = other.clone();
    renamed.name.clone_from(&one.name);
    stem(&one.name) == stem(&other.name) && one.is_like(&renamed)
}

/// `name` itself if no deck has it, and otherwise with the first number that is free.
pub fn free_name(name: &str, decks: &[Design]) -> String {
    let numbered = (2..100).map(|number| format!("{} {number}", stem(name)));
    let mut names = std::iter::once(name.to_owned()).chain(numbered);
    let free = names.find(|name| decks.iter().all(|deck| deck.name != *name));
    free.unwrap_or_else(|| name.to_owned())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn deck(name: &str) -> Design {
        Design {
            format: 1,
            id: String::new(),
            name: name.to_owned(),
            characters: Vec::new(),
            copies: [1; 5],
            target: 5,
        }
    }

    #[test]
    fn copies_are_counted_and_their_numbers_never_pile_up() {
        let longest = "가".repeat(MAX_NAME_CHARS);
        let decks = ["우리 가족", "우리 가족 2", "Trip 2024", &longest].map(deck);
        assert_eq!(free_name("Cousins", &decks), "Cousins");
        assert_eq!(free_name("우리 가족", &decks), "우리 가족 3");
        assert_eq!(free_name("우리 가족 2", &decks), "우리 가족 3");
        assert_eq!(free_name("Trip 2024", &decks), "Trip 2024 2");
        let copy = free_name(&longest, &decks);
        assert!(copy.chars().count() <= MAX_NAME_CHARS);
        assert!(is_same_deck(&deck(&copy), &deck(&longest)));
    }

    #[test]
    fn a_copy_is_the_same_deck_until_its_cards_differ() {
        let (first, mut copy) = (deck("우리 가족"), deck("우리 가족 2 2"));
        assert!(is_same_deck(&first, &copy));
        assert!(!is_same_deck(&first, &deck("Cousins")));
        copy.target = 7;
        assert!(!is_same_deck(&first, &copy));
    }
}
