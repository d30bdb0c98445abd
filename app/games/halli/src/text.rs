//! Strings that several of the game's screens use.

kit::i18n::texts! {
    NAME: "Halli Galli", "할리갈리";
    DRILL: "Speed drill", "혼자 연습";
}

// Not seen on a first visit: scripts/assets/fonts.mjs reads as far as this line.
kit::i18n::texts! {
    PITCH: "Exactly five of a kind? Ring the bell!", "같은 친구가 딱 다섯이면, 종을 땡!";
    FOR_WHOM: "Age 5+, the whole family", "5살부터, 온 가족";
    CREDIT:
        "Halli Galli was designed by Haim Shafir and is published by AMIGO.",
        "할리갈리는 하임 샤피르가 만들고 AMIGO가 펴낸 게임이에요.";
    RING_ON: "Ring on {0}", "딱 {0}일 때 종 치기";
    BACK_TO_GAME: "Back to the game", "게임으로 돌아가기";
    OWN_DECKS: "Your own decks", "우리 카드 만들기";
    TYPICAL: "Typical", "종 치는 빠르기";
}
