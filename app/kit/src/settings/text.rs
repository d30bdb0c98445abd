crate::i18n::texts! {
    SETTINGS: "Settings", "설정";
    LANGUAGE: "Language", "언어";
    NICKNAME: "Nickname", "별명";
    NICKNAME_HINT: "For the bottom seat", "아래쪽 자리의 이름";
    VOLUME: "Volume", "소리";
    MUSIC: "Music", "음악";
    NIGHT: "Night colours", "밤 색깔";
    READ_ALOUD: "Read aloud", "소리 내어 읽어 주기";
    NO_VOICE: "This device has no English voice", "이 기기에는 한국어 목소리가 없어요";
    VIBRATION: "Vibration", "진동";
    MOTION: "Animations", "움직임 효과";
    FULLSCREEN: "Play in fullscreen", "전체 화면으로 놀기";
    TAP_TO_FLIP: "Tap to flip a card", "톡 눌러서 카드 뒤집기";
    GAME_TAPS: "Always on in a family game", "가족 모드에서는 늘 켜져 있어요";
    OPEN_HANDS: "Play with open hands", "카드 펼쳐 놓고 하기";
    UNAVAILABLE: "Not available in this browser", "이 브라우저에서는 쓸 수 없어요";
}
