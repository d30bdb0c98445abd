//! Sleeping Queens in the record book.

use judge::queens::{DEFENCES, QUEENS_STOLEN, QUEENS_WOKEN};
use kit::i18n::{Text, texts};
use play::book::{Chapter, Figure, StickerLabel};

use crate::{POINTS, QueensScreens};

texts! {
    WOKEN: "Woken", "깨운 여왕";
    STOLEN: "Stolen", "데려온 여왕";
    DEFENDED: "Defences", "막은 횟수";
}

const STICKERS: &[StickerLabel] = &[
    StickerLabel {
        id: "wake",
        name: Text::new("Good morning!", "일어나세요!"),
        how: Text::new("Wake a queen", "여왕을 깨워요"),
    },
    StickerLabel {
        id: "knight",
        name: Text::new("Brave knight", "씩씩한 기사"),
        how: Text::new("Take a queen with a knight", "기사로 여왕을 데려와요"),
    },
    StickerLabel {
        id: "potion",
        name: Text::new("Sweet dreams", "잘 자요"),
        how: Text::new(
            "Put a queen to sleep with a potion",
            "물약으로 여왕을 재워요",
        ),
    },
    StickerLabel {
        id: "sum",
        name: Text::new("Clever sums", "덧셈 척척"),
        how: Text::new(
            "Discard numbers that make a sum",
            "덧셈이 되는 숫자 카드를 함께 버려요",
        ),
    },
    StickerLabel {
        id: "shield",
        name: Text::new("Safe with me", "내가 지킬게"),
        how: Text::new(
            "Save a queen with a dragon or a wand",
            "용이나 요술봉으로 여왕을 지켜요",
        ),
    },
    StickerLabel {
        id: "rose",
        name: Text::new("Queen Rose", "장미 여왕"),
        how: Text::new("Wake Queen Rose", "장미 여왕을 깨워요"),
    },
    StickerLabel {
        id: "quarrel",
        name: Text::new("Cat and dog", "야옹 멍멍"),
        how: Text::new(
            "Wake Queen Cat or Dog while you have the other",
            "고양이 여왕과 강아지 여왕이 만나요",
        ),
    },
    StickerLabel {
        id: "court",
        name: Text::new("Royal party", "여왕님 잔치"),
        how: Text::new("Have 5 queens at once", "여왕 5명을 모아요"),
    },
];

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
    stickers: STICKERS,
    story: cards::story::<QueensScreens>,
    functions: &[],
};
