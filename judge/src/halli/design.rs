//! A family's own deck: its numbers, and what its characters look like. A record holds only the
//! numbers.

use serde::{Deserialize, Serialize};

use super::{Deck, Refusal};
use crate::people::is_jpeg;

pub const FORMAT: u32 = 1;
pub const MAX_NAME_CHARS: usize = 20;
/// The built-in pictures, by their names in the style sheet.
pub const PICTURES: [&str; 8] = [
    "kitty", "pudding", "melody", "cinna", "heart", "star", "clover", "moon",
];
/// Several times what the editor makes.
pub const MAX_PHOTO_CHARS: usize = 200_000;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Design {
    pub format: u32,
    /// 32 hex digits.
    pub id: String,
    pub name: String,
    pub characters: Vec<Character>,
    pub copies: [u8; 5],
    pub target: u8,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Character {
    pub name: String,
    /// A CSS colour such as `#ffc4de`.
    pub colour: String,
    /// One of [`PICTURES`], or a photo.
    pub picture: String,
}

/// Why a deck is refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum DesignError {
    #[error("the deck is from a newer version of TableGame")]
    Newer,
    #[error("the deck's id, or a colour or a picture in it, is malformed")]
    Malformed,
    #[error("the deck and each character need a name of 1 to {MAX_NAME_CHARS} characters")]
    Unnamed,
    #[error("two characters have the same picture")]
    Twins,
    #[error(transparent)]
    Unplayable(Refusal),
}

impl Character {
    pub fn has_photo(&self) -> bool {
        is_jpeg(&self.picture, MAX_PHOTO_CHARS)
    }

    /// Whether it is safe to write into a style sheet.
    pub fn is_well_formed(&self) -> bool {
        self.colour
            .strip_prefix('#')
            .is_some_and(|digits| is_hex(digits, 6))
            && (self.has_photo() || PICTURES.contains(&self.picture.as_str()))
    }
}

fn is_hex(text: &str, digits: usize) -> bool {
    text.len() == digits && text.bytes().all(|digit| digit.is_ascii_hexdigit())
}

impl Design {
    pub fn deck(&self) -> Deck {
        Deck {
            characters: self.characters.len().try_into().unwrap_or(u8::MAX),
            copies: self.copies,
        }
    }

    /// The same in all but its id.
    pub fn is_like(&self, other: &Self) -> bool {
        let numbers = |design: &Self| (design.copies, design.target);
        (&self.name, &self.characters, numbers(self))
            == (&other.name, &other.characters, numbers(other))
    }

    /// A deck that suits only some numbers of players passes.
    pub fn check(&self) -> Result<(), DesignError> {
        let characters = &self.characters;
        let is_name = |name: &str| {
            let length = name.trim().chars().count();
            (1..=MAX_NAME_CHARS).contains(&length) && name.len() <= 4 * MAX_NAME_CHARS
        };
        let is_twin = |(index, character): (usize, &Character)| {
            characters[..index]
                .iter()
                .any(|other| other.picture == character.picture)
        };
        if self.format > FORMAT {
            return Err(DesignError::Newer);
        }
        if !is_hex(&self.id, 32) || !characters.iter().all(Character::is_well_formed) {
            return Err(DesignError::Malformed);
        }
        let [two, three, four] = [2, 3, 4].map(|players| self.deck().check(players, self.target));
        four.or(three).or(two).map_err(DesignError::Unplayable)?;
        if characters.iter().enumerate().any(is_twin) {
            return Err(DesignError::Twins);
        }
        let is_named =
            is_name(&self.name) && characters.iter().all(|character| is_name(&character.name));
        is_named.then_some(()).ok_or(DesignError::Unnamed)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const PHOTO_START: &str = "data:image/jpeg;base64,/9j/";

    fn error_after(change: impl FnOnce(&mut Design)) -> Option<DesignError> {
        let character = |picture: &str| Character {
            name: "하늘".to_owned(),
            colour: "#ffc4de".to_owned(),
            picture: picture.to_owned(),
        };
        let mut design = Design {
            format: 1,
            id: "a".repeat(32),
            name: "Ours".to_owned(),
            characters: vec![character("star"), character(&format!("{PHOTO_START}4A=="))],
            copies: [3, 3, 3, 3, 2],
            target: 5,
        };
        change(&mut design);
        design.check().err()
    }

    #[test]
    fn a_deck_is_refused_with_its_reason() {
        let unplayable = |refusal| Some(DesignError::Unplayable(refusal));
        assert_eq!(error_after(|_| {}), None);
        assert_eq!(error_after(|design| design.target = 15), None);
        assert_eq!(
            error_after(|design| design.copies = [0, 4, 0, 4, 0]),
            unplayable(Refusal::TargetOutOfReach)
        );
        assert_eq!(
            error_after(|design| design.copies = [0; 5]),
            unplayable(Refusal::DeckTooSmall)
        );
        assert_eq!(
            error_after(|design| design.characters.truncate(1)),
            unplayable(Refusal::DeckNumbers)
        );
        assert_eq!(
            error_after(|design| design.characters[1].picture = "star".to_owned()),
            Some(DesignError::Twins)
        );
        assert_eq!(
            error_after(|design| design.name = " ".to_owned()),
            Some(DesignError::Unnamed)
        );
        assert_eq!(
            error_after(|design| design.format = 2),
            Some(DesignError::Newer)
        );
    }

    #[test]
    fn nothing_but_a_jpeg_and_a_colour_can_reach_the_style_sheet() {
        for picture in [
            "data:image/svg+xml,<svg onload=alert(1)>".to_owned(),
            "https://elsewhere.test/a.jpg".to_owned(),
            format!("{PHOTO_START})}}body{{display:none"),
            format!("{PHOTO_START}{}", "A".repeat(MAX_PHOTO_CHARS + 1)),
        ] {
            assert_eq!(
                error_after(|design| design.characters[0].picture = picture),
                Some(DesignError::Malformed)
            );
        }
        let colour = "#fff;}a".to_owned();
        assert_eq!(
            error_after(|design| design.characters[0].colour = colour),
            Some(DesignError::Malformed)
        );
    }
}
