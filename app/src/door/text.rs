kit::i18n::texts! {
    GUEST: "This device is a guest", "이 기기는 아직 손님이에요";
    HOW_TO_JOIN:
        "You can play here. To save games and open rooms too, scan the QR code on the family's \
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
        "문을 열어 주지 않았어요. 다시 두드리거나 가족 컴퓨터의 QR 코드를 찍어 주세요.";
    KNOCK_FAILED:
        "The knock was not heard. Try again in a little while.",
        "문을 두드리지 못했어요. 조금 뒤에 다시 해 주세요.";
    JOINED: "This device is now one of the family's.", "이제 이 기기도 가족 기기예요.";
    FAR_GUEST: "You are visiting from far away", "멀리서 놀러 왔어요";
    FAR_HOW:
        "To play together, open the link that you were sent, or join with the room's code.",
        "같이 놀려면 받은 링크를 열거나 방 번호를 넣어 주세요.";
    SHUT_OUT:
        "The book that this device used has a new link, or was erased. Until you open the new link \
         here, games are saved in a separate book.",
        "쓰던 기록장의 링크가 바뀌었거나 기록장이 지워졌어요. 새 링크를 열 때까지는 게임을 다른 기록장에 따로 저장해요.";

    SOMEONE_KNOCKS: "Someone is knocking", "누가 문을 두드려요";
    CHECK_PICTURE:
        "Let them in only if their screen shows these same pictures. They can then read, \
         change and erase the record book.",
        "그 기기에도 똑같은 그림이 보일 때만 열어 주세요. 들어오면 기록장을 보고, 고치고, 지울 수 있어요.";
    MORE_WAITING: "Other devices knocking after this one: {0}", "뒤에 {0}대가 더 기다려요";
    LET_IN: "Let in", "열어 주기";
    TURN_AWAY: "Not now", "안 열어 주기";
}
