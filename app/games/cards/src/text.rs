use judge::turns::Refusal;
use kit::i18n::{Text, texts};
use play::text::{GAME_OVER, NOT_PLAYING, NOT_YOUR_TURN, TOO_SOON};

use crate::{CardGame, Foul};

texts! {
    BAD_SET_UP: "The game cannot be set up like that.", "이렇게는 시작할 수 없어요.";
    PICK_A_CARD: "Pick a card from your hand.", "낼 카드를 골라요.";
    PEEK_AND_PICK: "Hold the eye to look, then pick a card.", "눈 버튼을 꾹 눌러 보고, 낼 카드를 골라요.";
    PLAY_COVERED: "Now tap where it goes.", "이제 놓을 곳을 눌러요.";
    NOT_WITH_THESE: "That does not work. Hold the eye to check.", "그렇게는 못 내요. 눈 버튼을 꾹 눌러 봐요.";
    NOT_IN_HAND: "You do not have that card.", "그 카드가 없어요.";
    DECK: "Deck: {0} cards", "남은 카드 수: {0}";
    TURN_OF: "{0} is thinking…", "{0} 차례예요";
    TIMED_OUT: "{0} ran out of time.", "{0:이/가} 시간을 다 썼어요.";
    HAS_LEFT: "{0} has left the game.", "{0:은/는} 여기까지만 해요.";
}

pub fn explain<G: CardGame>(refusal: Refusal<Foul<G>>) -> Text {
    match refusal {
        Refusal::Foul(foul) => G::explain(foul),
        Refusal::NotYourTurn => NOT_YOUR_TURN,
        Refusal::TooSoon => TOO_SOON,
        Refusal::NotPlaying => NOT_PLAYING,
        Refusal::GameOver => GAME_OVER,
        Refusal::Seating | Refusal::TimeLimit | Refusal::HeadStart => BAD_SET_UP,
    }
}
