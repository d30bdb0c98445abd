//! What a person in a room is called, and what they look like.

use judge::people::{COLOURS, MASCOTS};
use judge::record::tidy_name;
use serde::{Deserialize, Serialize};

/// Someone in a room, whichever seat or device they use. Numbered from 1.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(transparent)]
pub struct PersonId(pub u32);

/// A device says the name, the mascot and the colour. The room fills in the rest.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Profile {
    pub name: Option<String>,
    pub mascot: u8,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub colour: Option<u8>,
    #[serde(default)]
    pub person: PersonId,
    /// From 2 up. It tells apart people who have the same name, or no name and the same mascot.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub number: Option<u8>,
}

impl Profile {
    /// Whether both have a name, and it is the same but for its case.
    pub fn is_namesake(&self, other: &Self) -> bool {
        let names = self.name.as_ref().zip(other.name.as_ref());
        names.is_some_and(|(own, other)| own.eq_ignore_ascii_case(other))
    }

    /// Keeps only what a device may say.
    pub(crate) fn tidied(&self) -> Self {
        // With the Hangul fillers, which Korean players know as "the invisible nickname".
        let is_invisible = |letter: char| {
            letter.is_whitespace()
                || matches!(
                    letter,
                    '\u{115F}' | '\u{1160}' | '\u{3164}' | '\u{FFA0}' | '\u{200B}'..='\u{200F}'
                )
        };
        let name = self.name.as_deref().and_then(tidy_name);
        Self {
            name: name.filter(|name| !name.chars().all(is_invisible)),
            mascot: self.mascot % MASCOTS,
            colour: self.colour.map(|colour| colour % COLOURS),
            ..Self::default()
        }
    }
}
