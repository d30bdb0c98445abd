//! The name and the picture of each card and each queen.

use cards::Face;
use judge::queens::{Card, Queen};
use judge::turns::Kind;
use kit::i18n::Text;

/// In the order of [`Card::ALL`].
const CARDS: [(&str, Text); 16] = [
    ("1", Text::new("1", "1")),
    ("2", Text::new("2", "2")),
    ("3", Text::new("3", "3")),
    ("4", Text::new("4", "4")),
    ("5", Text::new("5", "5")),
    ("6", Text::new("6", "6")),
    ("7", Text::new("7", "7")),
    ("8", Text::new("8", "8")),
    ("9", Text::new("9", "9")),
    ("10", Text::new("10", "10")),
    ("king", Text::new("king", "왕")),
    ("jester", Text::new("jester", "광대")),
    ("knight", Text::new("knight", "기사")),
    ("potion", Text::new("potion", "물약")),
    ("dragon", Text::new("dragon", "용")),
    ("wand", Text::new("wand", "요술봉")),
];

/// In the order of [`Queen::ALL`].
const QUEENS: [(&str, Text); 16] = [
    ("queen-rose", Text::new("Queen Rose", "장미 여왕")),
    ("queen-cake", Text::new("Queen Cake", "케이크 여왕")),
    ("queen-rainbow", Text::new("Queen Rainbow", "무지개 여왕")),
    (
        "queen-starfish",
        Text::new("Queen Starfish", "불가사리 여왕"),
    ),
    ("queen-moon", Text::new("Queen Moon", "달 여왕")),
    (
        "queen-sunflower",
        Text::new("Queen Sunflower", "해바라기 여왕"),
    ),
    ("queen-ladybug", Text::new("Queen Ladybug", "무당벌레 여왕")),
    ("queen-peacock", Text::new("Queen Peacock", "공작 여왕")),
    ("queen-cat", Text::new("Queen Cat", "고양이 여왕")),
    ("queen-dog", Text::new("Queen Dog", "강아지 여왕")),
    ("queen-pancake", Text::new("Queen Pancake", "팬케이크 여왕")),
    ("queen-heart", Text::new("Queen Heart", "하트 여왕")),
    (
        "queen-ice-cream",
        Text::new("Queen Ice Cream", "아이스크림 여왕"),
    ),
    ("queen-butterfly", Text::new("Queen Butterfly", "나비 여왕")),
    (
        "queen-strawberry",
        Text::new("Queen Strawberry", "딸기 여왕"),
    ),
    ("queen-book", Text::new("Queen Book", "책 여왕")),
];

pub fn card(card: Card) -> Face {
    let (id, name) = CARDS[card.index()];
    Face {
        id,
        name,
        number: card.number().map(u32::from),
        has_dots: card.number().is_some(),
    }
}

pub fn queen(queen: Queen) -> Face {
    let (id, name) = QUEENS[queen as usize];
    Face {
        id,
        name,
        number: Some(queen.points()),
        has_dots: false,
    }
}

/// As in "2 + 3 = 5", in rising order. If they cannot go together, it shows why: "2 + 3 ≠ 6".
pub fn equation(cards: &[Card]) -> Option<String> {
    let numbers = cards.iter().map(|card| card.number());
    let mut numbers: Vec<u8> = numbers.collect::<Option<_>>()?;
    numbers.sort_unstable();
    let (largest, rest) = numbers.split_last().filter(|(_, rest)| !rest.is_empty())?;
    let terms: Vec<String> = rest.iter().map(u8::to_string).collect();
    let is_true = judge::queens::check_discard(cards).is_ok();
    let sign = if is_true { '=' } else { '≠' };
    Some(format!("{} {sign} {largest}", terms.join(" + ")))
}

#[cfg(test)]
mod tests {
    use judge::queens::Card::{Five, Four, King, Six, Three, Two};

    use super::equation;

    #[test]
    fn the_sum_shows_as_numbers_are_picked() {
        assert_eq!([equation(&[Two]), equation(&[King, Two])], [None, None]);
        for (cards, shown) in [
            (&[Three, Two][..], "2 ≠ 3"),
            (&[Five, Three, Two], "2 + 3 = 5"),
            (&[Six, Three, Two], "2 + 3 ≠ 6"),
            (&[Four, Four], "4 = 4"),
        ] {
            assert_eq!(equation(cards).unwrap(), shown);
        }
    }
}
