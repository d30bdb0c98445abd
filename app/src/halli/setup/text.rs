crate::i18n::texts! {
    START: "Start", "시작";
    WHO: "Who is playing? Tap the seats.", "누가 하나요? 앉을 자리를 눌러요.";
    TOO_FEW: "Tap at least two seats", "자리를 두 개 이상 골라 주세요";
    SEAT: "{0} seat", "{0} 자리";
    SEAT_NAME: "Name for the {0} seat (optional)", "{0} 자리 이름 (안 써도 돼요)";
    SAVED_GAME: "You have a game in progress", "하던 게임이 있어요";

    PACE: "Time to look at each card", "카드를 보는 시간";
    NO_WAIT: "None", "없음";
    SECONDS: "{0} s", "{0}초";
    PACE_NONE: "Flip as fast as you like, as at a real table.", "진짜 카드처럼 바로바로 뒤집어요.";
    PACE_SOME: "The next card waits. The bell never does.", "다음 카드만 기다려요. 종은 언제든 칠 수 있어요.";

    ENDING: "When it ends", "끝나는 방법";
    LAST: "Last one in", "끝까지";
    FINAL_BELL: "Final bell", "마지막 종";
    MINUTES: "{0} min", "{0}분";
    LONG: "long", "길어요";
    QUICK: "quick", "짧아요";
    LAST_NOTE:
        "Play until one player has all the cards: often 25 minutes, sometimes much more.",
        "한 사람만 남을 때까지 해요. 보통 25분쯤이고, 훨씬 길어지기도 해요.";
    FINAL_BELL_NOTE:
        "Once two players are left, the next ring ends it: about 10 minutes.",
        "두 사람이 남으면 다음 종 한 번으로 끝나요. 10분쯤 걸려요.";
    FINAL_BELL_FOR_TWO:
        "With only two players, this plays to the last card. For a quick game, pick a time.",
        "둘이서 하면 끝까지 하는 것과 같아요. 짧게 하려면 시간을 골라 주세요.";
    TIMED_NOTE: "When time is up, most cards wins.", "시간이 다 되면 카드가 가장 많은 사람이 이겨요.";

    DECK: "Cards", "카드";
    STANDARD: "Standard", "기본";
    CLASSIC: "Classic", "클래식";
    STANDARD_NOTE: "An even mix, with plenty of five-cards.", "숫자가 골고루 있고, 5짜리 카드가 넉넉해요.";
    CLASSIC_NOTE: "The boxed game's mix: many ones, few fives.", "원래 보드게임처럼 1짜리 카드가 많고 5짜리 카드가 적어요.";
}
