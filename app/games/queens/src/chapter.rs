//! Sleeping Queens in the record book.

use judge::queens::{DEFENCES, QUEENS_STOLEN, QUEENS_WOKEN};
use kit::i18n::texts;
use play::book::{Chapter, Figure};

use crate::{POINTS, QueensScreens};

texts! {
    WOKEN: "Woken", "깨운 여왕";
    STOLEN: "Stolen", "데려온 여왕";
    DEFENDED: "Defences", "막은 횟수";
}

pub static CHAPTER: Chapter = Chapter {
    score: POINTS,
    figures: &[
        Figure {
            label: WOKEN,
            read: |tally| Some(tally.count(QUEENS_WOKEN).to_string()),
        },
        Figure {
            label: STOLEN,
            read: |tally| Some(tally.count(QUEENS_STOLEN).to_string()),
        },
        Figure {
            label: DEFENDED,
            read: |tally| Some(tally.count(DEFENCES).to_string()),
        },
    ],
    trend: None,
    story: cards::story::<QueensScreens>,
    functions: &[],
};
