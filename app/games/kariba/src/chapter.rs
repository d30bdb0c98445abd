//! Kariba in the record book.

use judge::kariba::{CARDS_TAKEN, CHASES};
use kit::i18n::texts;
use play::book::{Chapter, Figure};

use crate::{KaribaScreens, text};

texts! {
    CHASE_COUNT: "Chases", "쫓아낸 횟수";
    PER_CHASE: "Cards per chase", "한 번에 평균";
}

pub static CHAPTER: Chapter = Chapter {
    score: text::SCORE,
    figures: &[
        Figure {
            label: CHASE_COUNT,
            read: |tally| Some(tally.count(CHASES).to_string()),
        },
        Figure {
            label: PER_CHASE,
            read: |tally| {
                let [cards, chases] = [CARDS_TAKEN, CHASES].map(|key| f64::from(tally.count(key)));
                (chases > 0.0).then(|| format!("{:.1}", cards / chases))
            },
        },
    ],
    trend: None,
    story: cards::story::<KaribaScreens>,
    functions: &[],
};
