kit::i18n::texts! {
    PAUSE: "Pause", "잠깐 멈추기";
    HOLD_TO_PAUSE: "Hold the button to pause", "멈추려면 버튼을 꾹 눌러요";
    USE_YOUR_BELL: "Slap your own picture!", "내 그림을 쳐요!";
    TURNED_OVER: "No cards left to flip, so the piles turn over", "뒤집을 카드가 없어서 다시 섞었어요";
    HELPED: "Here are some cards to keep playing!", "카드를 나눠 줄게요. 계속 같이 해요!";
    FORGIVEN: "Just missed it!", "아깝다, 지나갔어요!";
    GESTURE_TOOK_TOUCHES:
        "The tablet took that for a gesture. Turn off multitasking gestures in its Settings.",
        "손가락이 너무 많았어요! 태블릿 설정에서 ‘멀티태스킹 제스처’를 꺼 주세요.";
    TIME_LEFT: "Time left", "남은 시간";

    PILE: "{0}: flip a card ({1} left). Key {2}", "{0}: 카드 뒤집기 ({1}장 남음). {2} 키";
    BELL: "{0}: ring the bell. Key {1}", "{0}: 종 치기. {1} 키";
    AHEAD: "{0} ahead", "{0} 빨랐어요";
    BEHIND: "{0} behind", "{0} 늦었어요";
    TIE_WON: "A tie: won the draw", "동시에 쳤어요! 뽑기로 이겼어요";
    TIE_LOST: "A tie: lost the draw", "동시에 쳤어요! 뽑기로 졌어요";
    WELL_PLAYED: "Well played!", "잘했어요!";

    SAY_RIGHT: "{0} is right! {1}. Cards won: {2}.", "{0:이/가} 맞혔어요! {1}. 카드 {2}장을 가져가요.";
    SAY_WRONG: "{0} rang wrongly. {1}. Cards paid: {2}.", "{0:이/가} 잘못 쳤어요. {1}. 카드 {2}장을 줘요.";
    SAY_TIE: "It was a tie, settled by a draw.", "동시에 쳤어요! 뽑기로 정했어요.";
    SAY_OUT: "{0} is out.", "{0:은/는} 여기까지예요.";
}
