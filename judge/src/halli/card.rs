use serde::{Deserialize, Serialize};

/// `count` figures of one character. Characters are numbered from 0; the screen names them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Card {
    pub character: u8,
    pub count: u8,
}

/// The showing cards of one character, added up.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Sum {
    pub character: u8,
    pub parts: Vec<u8>,
    pub total: u8,
    /// Whether this is the total that the bell is for.
    pub on_target: bool,
}

/// One sum for each character among `cards`, in order of first appearance.
pub fn sums(cards: impl IntoIterator<Item = Card>, target: u8) -> Vec<Sum> {
    let mut sums: Vec<Sum> = Vec::new();
    for Card { character, count } in cards {
        let known = sums.iter().position(|sum| sum.character == character);
        let index = known.unwrap_or_else(|| {
            sums.push(Sum {
                character,
                parts: Vec::new(),
                total: 0,
                on_target: false,
            });
            sums.len() - 1
        });
        let sum = &mut sums[index];
        sum.parts.push(count);
        sum.total += count;
        sum.on_target = sum.total == target;
    }
    sums
}
