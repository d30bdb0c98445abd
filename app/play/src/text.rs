kit::i18n::texts! {
    HOW_TO_PLAY: "How to play", "놀이 방법";
    LEARN: "Learn", "배우기";
    START: "Start", "시작";
    WHO: "Who is playing? Tap faces or seats.", "누가 하나요? 얼굴이나 자리를 눌러요.";
}

// Not seen on a first visit: scripts/assets/fonts.mjs reads as far as this line.
kit::i18n::texts! {
    NONE: "None", "없음";
    HEAD_STARTS: "Head starts", "실력 차 줄이기";
    TOO_FEW: "Tap at least two seats", "자리를 두 개 이상 눌러 주세요";
    TIME_LIMIT: "Time for a turn", "시간 제한";
    NO_HURRY: "Take as long as you like.", "천천히 생각해도 돼요.";
    NOT_YOUR_TURN: "It is not your turn yet.", "아직 내 차례가 아니에요.";
    TOO_SOON: "Wait a moment!", "조금만 기다려요!";
    GAME_OVER: "The game is over.", "게임이 끝났어요.";
    NOT_PLAYING: "You are out of this game.", "이번 판은 여기까지예요.";
    AGAIN: "Play again", "한 판 더";
    RESUME: "Resume", "이어 하기";
    WINS: "{0} wins!", "{0:이/가} 이겼어요!";
    WIN_TOGETHER: "You all win!", "모두 함께 이겼어요!";
    DRAW: "It's a draw!", "비겼어요!";
    SHARE_THE_WIN: "{0} and {1} share the win!", "{0}, {1:이/가} 함께 이겼어요!";
}
