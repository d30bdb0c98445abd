//! Kariba in the record book.

use judge::kariba::{CARDS_TAKEN, CHASES, Position};
use leptos::prelude::*;

use super::{BUNDLE, KaribaReplay, text};
use crate::cards::{Story, counted};
use crate::i18n::texts;
use crate::records::{Chapter, Figure};
use crate::ui::all;

texts! {
    CHASE_COUNT: "Chases", "쫓아낸 횟수";
    PER_CHASE: "Cards per chase", "한 번에 평균";
}

pub static CHAPTER: Chapter = Chapter {
    score: text::SCORE,
    figures: &[
        Figure {
            label: CHASE_COUNT,
            read: |tally| Some(counted(tally, CHASES)),
        },
        Figure {
            label: PER_CHASE,
            read: |tally| {
                let [cards, chases] = [CARDS_TAKEN, CHASES].map(|it| f64::from(tally.count(it)));
                (chases > 0.0).then(|| format!("{:.1}", cards / chases))
            },
        },
    ],
    trend: None,
    story: |record, name| {
        let replay = |record, moments| view! { <KaribaReplay record moments /> }.into_any();
        all(Story::<Position>::tell(record, name, replay)).into_any()
    },
    bundle: BUNDLE,
};
