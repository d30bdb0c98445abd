//! Kariba in the record book.

use judge::kariba::{CARDS_TAKEN, CHASES};
use kit::i18n::{Text, texts};
use play::book::{Chapter, Figure, StickerLabel};

use crate::{KaribaScreens, text};

texts! {
    CHASE_COUNT: "Chases", "쫓아낸 횟수";
    PER_CHASE: "Cards per chase", "한 번에 가져온 카드";
}

const STICKERS: &[StickerLabel] = &[
    StickerLabel {
        id: "chase",
        name: Text::new("Shoo!", "저리 가!"),
        how: Text::new("Chase an animal away", "동물을 쫓아내요"),
    },
    StickerLabel {
        id: "elephant",
        name: Text::new("Stomp, stomp", "쿵쿵 코끼리"),
        how: Text::new("Chase with the elephants", "코끼리로 쫓아내요"),
    },
    StickerLabel {
        id: "herd",
        name: Text::new("Triplets", "세쌍둥이"),
        how: Text::new(
            "Play 3 of one animal at once",
            "같은 동물 3장을 한 번에 내요",
        ),
    },
    StickerLabel {
        id: "big-catch",
        name: Text::new("Big catch", "한꺼번에 와르르"),
        how: Text::new("Take 5 cards in one chase", "한 번에 5장을 가져와요"),
    },
    StickerLabel {
        id: "basket",
        name: Text::new("Full basket", "바구니 가득"),
        how: Text::new("Take 25 cards in a game", "한 판에 25장을 모아요"),
    },
    StickerLabel {
        id: "mouse",
        name: Text::new("Brave mouse", "용감한 생쥐"),
        how: Text::new(
            "Chase an elephant with the mice",
            "생쥐로 코끼리를 쫓아내요",
        ),
    },
    StickerLabel {
        id: "parade",
        name: Text::new("Parade", "동물 행진"),
        how: Text::new(
            "Play 4 of one animal at once",
            "같은 동물 4장을 한 번에 내요",
        ),
    },
    StickerLabel {
        id: "safari",
        name: Text::new("Safari", "동물 박사"),
        how: Text::new(
            "Take all 8 animals in a game",
            "한 판에 여덟 동물을 모두 모아요",
        ),
    },
];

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
    stickers: STICKERS,
    story: cards::story::<KaribaScreens>,
    functions: &[],
};
