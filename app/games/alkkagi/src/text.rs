use judge::alkkagi::Refusal;
use kit::i18n::{Text, texts};
use play::text::{GAME_OVER, NOT_YOUR_TURN, TOO_SOON};

texts! {
    NAME: "Alkkagi", "알까기";
    PITCH: "Flick your stones, and knock theirs off the board!", "내 알을 튕겨서 상대 알을 판 밖으로!";
    FOR_WHOM: "Age 5+, two rivals", "5살부터, 맞수 둘이서";
    CREDIT: "Alkkagi is a traditional Korean game.", "알까기는 우리나라의 전래 놀이예요.";
    PRACTICE: "Practice board", "연습판";
    STONES_LEFT: "Stones left", "남은 알";
    HEAD_START: "Each present is more stones, with a longer aiming line. A child has one fewer after a win, and one more after a loss.", "선물만큼 알을 더 받고, 겨누는 선도 길어져요. 어린이는 이기면 하나 줄고, 지면 하나 늘어요.";
    READY: "Ready", "준비 끝";
    NEAR_EDGE: "That is too near the edge.", "가장자리에 너무 가까워요.";
    NOT_YOUR_HALF: "Keep to your own half.", "내 쪽에만 놓을 수 있어요.";
    IN_THE_WAY: "Something is in the way there.", "다른 알이나 바위에 너무 가까워요.";
    BOARD_FULL: "The board is full.", "판이 꽉 찼어요.";
    ONE_CARD: "One card a turn, before you shoot.", "카드는 쏘기 전에 한 장만 쓸 수 있어요.";
    CARD_FIRST: "Tap the tick to use the card, or put it back.", "카드를 쓰려면 ‘쓰기’를, 안 쓰려면 X를 눌러요.";
    NOT_YOUR_STONE: "Shoot one of your own stones.", "내 알을 쏴요.";
    JUST_ARRIVED: "The new stone can be shot from your next turn.", "새로 온 알은 다음 차례부터 쏠 수 있어요.";
    NOT_ALLOWED: "That cannot be done.", "그렇게는 할 수 없어요.";
}

pub fn explain(refusal: Refusal) -> Text {
    match refusal {
        Refusal::GameOver => GAME_OVER,
        Refusal::NotNow => TOO_SOON,
        Refusal::NotYourTurn => NOT_YOUR_TURN,
        Refusal::OffTheBoard => NEAR_EDGE,
        Refusal::NotYourHalf => NOT_YOUR_HALF,
        Refusal::InTheWay => IN_THE_WAY,
        Refusal::BoardFull => BOARD_FULL,
        Refusal::OneCard => ONE_CARD,
        Refusal::NotYourStone => NOT_YOUR_STONE,
        Refusal::JustArrived => JUST_ARRIVED,
        Refusal::Seating
        | Refusal::HeadStart
        | Refusal::NotPlaying
        | Refusal::WrongCards
        | Refusal::NotInHand
        | Refusal::Speed => NOT_ALLOWED,
    }
}
