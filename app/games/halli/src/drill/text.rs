kit::i18n::texts! {
    HOW:
        "Cards come by themselves for one minute. Ring as soon as you see five of one friend!",
        "1분 동안 카드가 저절로 나와요. 같은 친구가 딱 다섯이면 바로 종을 쳐요!";
    WHY:
        "Once everyone has had a go, set-up can suggest head starts.",
        "모두 한 번씩 하면 실력 차를 얼마나 줄일지 알려 줘요.";
    WHO: "Whose go is it?", "누가 할까요?";
    RING: "Ring the bell", "종 치기";
    NOT_FIVE: "Not five", "다섯이 아니에요";
    WAS_FIVE: "That was five!", "다섯이었어요!";

    WELL_DONE: "Well done!", "잘했어요!";
    NEW_BEST: "Your best yet!", "내 최고 기록이에요!";
    NOT_KEPT: "Good try! Ring only for fives, and your times will be kept.", "좋아요! 다섯일 때만 치면 기록이 남아요.";
    CAUGHT: "Fives caught", "찾은 다섯";
    BEST: "Fastest", "최고 기록";
    BEST_EVER: "Best {0}", "최고 {0}";
    WRONG_RINGS: "Wrong rings", "잘못 친 횟수";
    TIMES: "The time for each five", "다섯마다 걸린 시간";
    MISSED: "missed", "놓쳤어요";
}
