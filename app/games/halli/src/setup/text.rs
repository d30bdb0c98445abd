kit::i18n::texts! {
    FAMILY: "Family game", "가족 모드";
    GENTLE: "Gentle rules", "쉬운 규칙";
    FAIRNESS_NOTE: "Playing with a small child? Tap Family game.", "어린아이와 함께라면 가족 모드를 눌러요.";

    PACE: "Time to look at each card", "다음 카드까지";
    NO_WAIT: "None", "바로";
    PACE_NONE: "Flip as fast as you like, as at a real table.", "진짜 카드처럼 바로바로 뒤집어요.";
    PACE_SOME: "The next card waits. The bell never does.", "다음 카드만 기다려요. 종은 언제든 칠 수 있어요.";

    ENDING: "When it ends", "언제 끝나요?";
    LAST: "Last one in", "끝까지";
    FINAL_BELL: "Final bell", "마지막 종";
    MINUTES: "{0} min", "{0}분";
    LONG: "long", "길어요";
    QUICK: "quick", "짧아요";
    LAST_NOTE:
        "Play until one player has all the cards: often 25 minutes, sometimes much more.",
        "한 사람만 남을 때까지 해요. 보통 25분쯤이고, 훨씬 길어지기도 해요.";

    DECK: "Cards", "카드";
    STANDARD: "Standard", "기본";
    CLASSIC: "Classic", "원래대로";
    MAKE_DECK: "Make one", "만들기";
    STANDARD_NOTE: "An even mix, with plenty of five-cards.", "숫자가 골고루 있고, 5짜리 카드가 넉넉해요.";

    DECK_NEEDS_MORE: "This deck needs more players", "이 카드는 사람이 더 있어야 해요";
    DECK_NEEDS_FEWER: "This deck has too few cards", "카드가 모자라요";
    FAMILY_NOTE:
        "Gentle rules for five minutes, with time to look. Tap a pile to flip.",
        "쉬운 규칙으로 5분 동안 천천히 해요. 카드는 톡 눌러서 뒤집어요.";
    GENTLE_NOTE:
        "Nobody goes out, a mistake costs one card, and there is no ranking.",
        "모두 끝까지 하고, 등수도 없어요. 틀려도 한 장만 줘요.";
    GENTLE_TAPS_NOTE:
        "Nobody goes out, and a mistake costs one card. Tap a pile to flip.",
        "모두 끝까지 하고, 틀려도 한 장만 줘요. 카드는 톡 눌러서 뒤집어요.";
    HEAD_STARTS_ON: "Head starts: on", "실력 차 줄이는 중";
    HEAD_STARTS_NOTE:
        "Slow the quick players down: their ring counts that much later. Then everyone can try their hardest.",
        "빠른 사람의 종은 조금 늦게 울려요. 그러면 봐주지 않아도 돼요.";
    SUGGESTED: "Suggested: {0}", "추천: {0}";
    SLOWER: "{0} s slower", "{0}초 늦게";
    DRILL_DONE: "Drill done", "연습 끝";
    NO_DRILL_YET: "No drill yet", "아직 연습 전";
    FOLLOW: "Use the suggestion, adjusted after each game", "추천대로 하고, 한 판마다 다시 맞추기";
    NEEDS_DRILLS: "First, let everyone do the one-minute drill.", "먼저 한 사람씩 ‘혼자 연습’을 1분 해 주세요.";
    NEEDS_DRILLS_HERE:
        "Only for people who have done the drill on this device.",
        "이 기기에서 ‘혼자 연습’을 해 본 사람끼리만 쓸 수 있어요.";
    FINAL_BELL_NOTE:
        "Once two players are left, the next ring ends it: about 10 minutes.",
        "두 사람이 남으면 다음 종 한 번으로 끝나요. 10분쯤 걸려요.";
    FINAL_BELL_FOR_TWO:
        "With only two players, this plays to the last card. For a quick game, pick a time.",
        "둘이서 하면 끝까지 하는 것과 같아요. 짧게 하려면 시간을 골라 주세요.";
    TIMED_NOTE: "When time is up, most cards wins.", "시간이 다 되면 카드가 가장 많은 사람이 이겨요.";
    OWN_NOTE: "One of your own decks.", "직접 만든 카드예요.";
    CLASSIC_NOTE: "The boxed game's mix: many ones, few fives.", "원래 보드게임처럼 1짜리 카드가 많고 5짜리 카드가 적어요.";
}
