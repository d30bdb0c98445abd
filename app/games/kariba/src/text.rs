use judge::kariba::Animal;
use judge::turns::Kind;
use kit::i18n::{Text, texts};

texts! {
    NAME: "Kariba", "카리바";
    PITCH: "Three of a kind chase the weaker animals from the water hole.", "셋이 모이면 약한 동물을 물웅덩이에서 쫓아내요!";
    FOR_WHOM: "Age 6+, young planners", "6살부터, 꾀 많은 아이";
    CREDIT: "Kariba is by Reiner Knizia.", "카리바는 라이너 크니치아가 만들었어요.";
    SCORE: "Cards taken", "모은 카드";
    WINNINGS: "At a glance", "얼마나 모았나요?";
    MOST_CARDS: "Took the most cards", "카드를 가장 많이 모았어요";
    GAME_OF: "Game {0} of {1}", "{1}판 중 {0}번째 판";

    LENGTH: "How long", "몇 판 할까요?";
    ONE_GAME: "One game", "한 판";
    ONE_GAME_NOTE: "About five minutes.", "5분쯤 걸려요.";
    MATCH: "Three games", "세 판";
    MATCH_NOTE: "The three scores are added up.", "세 판의 점수를 더해요.";
    REFILLING: "New cards", "카드 채우기";
    USUAL: "From the deck", "저절로";
    USUAL_NOTE: "Your hand refills by itself.", "카드가 저절로 채워져요.";
    EXPERT: "Pick your own", "직접 골라서";
    EXPERT_NOTE: "Three cards lie face up. Choose from them, or from the deck.", "펼쳐 둔 세 장이나 더미에서 한 장씩 골라요.";
    HEAD_START: "Each present is some cards that are won already. A child has one fewer after a win, and one more after a loss.", "선물만큼 카드를 미리 모아 두고 시작해요. 어린이는 이기면 하나 줄고, 지면 하나 늘어요.";
    COUNTED: "{0} {1}", "{1} {0}장";
}

/// From the weakest to the strongest: an id, and what to call one and several.
const ANIMALS: [(&str, Text, Text); 8] = [
    names("mouse", "mice", "생쥐"),
    names("meerkat", "meerkats", "미어캣"),
    names("zebra", "zebras", "얼룩말"),
    names("giraffe", "giraffes", "기린"),
    names("ostrich", "ostriches", "타조"),
    names("leopard", "leopards", "표범"),
    names("rhino", "rhinos", "코뿔소"),
    names("elephant", "elephants", "코끼리"),
];

const fn names(
    one: &'static str,
    several: &'static str,
    korean: &'static str,
) -> (&'static str, Text, Text) {
    (one, Text::new(one, korean), Text::new(several, korean))
}

pub fn id_and_name(animal: Animal) -> (&'static str, Text) {
    let (id, name, _) = ANIMALS[animal.index()];
    (id, name)
}

pub fn herd(animal: Animal) -> String {
    ANIMALS[animal.index()].2.get()
}

/// As in "3 mice".
pub fn counted(animal: Animal, count: u8) -> String {
    let (_, one, several) = ANIMALS[animal.index()];
    COUNTED.with(&[&count, &if count == 1 { one } else { several }.get()])
}
