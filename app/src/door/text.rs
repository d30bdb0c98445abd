crate::i18n::texts! {
    GUEST: "This device is a guest", "이 기기는 아직 손님이에요";
    HOW_TO_JOIN:
        "It can play. To save games and open rooms too, scan the QR code on the family's \
         computer, or knock.",
        "게임은 지금도 할 수 있어요. 기록을 남기고 방도 만들려면 가족 컴퓨터의 QR 코드를 찍거나 \
         문을 두드려 주세요.";
    KNOCK: "Knock", "문 두드리기";
    KNOCKING: "Knock, knock!", "똑똑!";
    WAIT:
        "Open the menu on one of the family's devices. These pictures will be there: tap “Let in”.",
        "가족 기기에서 메뉴를 열면 이 그림이 보여요. 거기서 ‘열어 주기’를 눌러 주세요.";
    NOT_LET_IN:
        "Nobody has let this device in. Knock again, or scan the QR code on the family's computer.",
        "아직 문이 열리지 않았어요. 다시 두드리거나 가족 컴퓨터의 QR 코드를 찍어 주세요.";
    KNOCK_FAILED:
        "The knock was not heard. Try again in a little while.",
        "두드리는 소리가 닿지 않았어요. 조금 뒤에 다시 해 주세요.";
    JOINED: "This device is now one of the family's.", "이제 이 기기도 가족 기기예요.";

    SOMEONE_KNOCKS: "Someone is knocking", "누가 문을 두드려요";
    CHECK_PICTURE:
        "Let them in only if their screen shows these same pictures. They will see the whole \
         record book.",
        "그 기기에도 똑같은 그림이 보일 때만 열어 주세요. 들어오면 기록장을 모두 볼 수 있어요.";
    LET_IN: "Let in", "열어 주기";
    TURN_AWAY: "Not now", "안 열래요";
}
