//! Sleeping Queens in the record book.

use judge::queens::{DEFENCES, Position, QUEENS_STOLEN, QUEENS_WOKEN};
use leptos::prelude::*;

use super::{BUNDLE, POINTS, QueensReplay};
use crate::cards::{Story, counted};
use crate::i18n::texts;
use crate::records::{Chapter, Figure};
use crate::ui::all;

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
            read: |tally| Some(counted(tally, QUEENS_WOKEN)),
        },
        Figure {
            label: STOLEN,
            read: |tally| Some(counted(tally, QUEENS_STOLEN)),
        },
        Figure {
            label: DEFENDED,
            read: |tally| Some(counted(tally, DEFENCES)),
        },
    ],
    trend: None,
    story: |record, name| {
        let replay = |record, moments| view! { <QueensReplay record moments /> }.into_any();
        all(Story::<Position>::tell(record, name, replay)).into_any()
    },
    bundle: BUNDLE,
};
