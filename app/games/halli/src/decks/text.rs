kit::i18n::texts! {
    INTRO: "Put your family's faces on the cards, or change the numbers.", "카드에 우리 가족 얼굴을 넣거나, 숫자를 바꿔 보세요.";
    PRIVACY:
        "Decks stay on this device, and a browser may forget them. A photo leaves it only if you \
         keep its deck in the record book, or export it.",
        "만든 카드는 이 기기에만 있어서 저절로 지워질 수도 있어요. 사진은 기록장에 보관하거나 파일로 내보낼 때만 기기 밖으로 나가요.";
    NEW: "New deck", "새로 만들기";
    IMPORT: "Import", "파일에서 가져오기";
    EXPORT: "Export", "파일로 내보내기";
    IMPORTED: "The file's decks are now on this device.", "파일에 있던 카드를 가져왔어요.";
    PLAY: "Play", "이 카드로 놀기";
    EDIT: "Edit", "고치기";
    KEEP: "Keep in the record book", "기록장에 보관";
    KEPT: "In the record book", "기록장에 있어요";
    FETCH: "Get it from the record book", "기록장에서 가져오기";
    DELETE: "Delete", "지우기";
    ASK_DELETE: "Delete this deck from this device?", "이 기기에서 이 카드 세트를 지울까요?";
    ASK_FORGET: "Delete the record book's copy of this deck?", "기록장에 보관한 이 카드 세트를 지울까요?";

    ASK_REPLACE: "Replace the different copy that the record book has?", "기록장에 있는 예전 카드 세트를 이것으로 바꿀까요?";
    ASK_REMOVE: "Remove this character and its photo?", "이 친구와 사진을 뺄까요?";
    FORGET_PHOTOS: "Delete unused photos", "안 쓰는 사진 지우기";
    ASK_FORGET_PHOTOS: "Delete the photos that no character has?", "아무도 쓰지 않는 사진을 지울까요?";
    UNREADABLE: "Decks on this device that are damaged or need a newer TableGame, and are kept as they are: {0}",
        "열 수 없는 카드 세트가 {0}개 있어요. 망가졌거나 새 버전이 있어야 열려요. 지우지 않고 그대로 뒀어요.";
    ASK_DISCARD: "Throw your changes away?", "고친 내용을 버릴까요?";

    DEFAULT_NAME: "Our family", "우리 가족";
    DECK_NAME: "Deck name", "카드 세트 이름";
    CHARACTER_NAME: "Name of character {0}", "{0}번째 친구 이름";
    COLOUR: "Card colour", "카드 색깔";
    PICTURE: "Picture", "그림";
    ADD_CHARACTER: "Add a character", "친구 추가";
    REMOVE_CHARACTER: "Remove this character", "이 친구 빼기";
    NUMBERS: "Cards for each character", "친구마다 넣을 카드 수";
    COPIES: "{0}-cards", "{0}짜리";
    TARGET: "Ring on", "종 치는 수";
    FEWER: "One fewer", "하나 줄이기";
    MORE: "One more", "하나 늘리기";
    HOW_OFTEN: "How often you can ring", "종을 얼마나 자주 치나요?";
    PLAYERS: "{0} players", "{0}명일 때";
    ONE_IN: "1 flip in {0}", "{0}장에 한 번";
    MOSTLY: "Most flips", "거의 매번";
    RARELY: "Hardly ever", "거의 없어요";
    CANNOT_PLAY: "Cannot be played", "할 수 없어요";
    ALL_CARDS: "{0} cards in all", "모두 {0}장";
    CANCEL: "Cancel", "취소";
    SAVE: "Save", "저장";


    UNNAMED: "The deck and each character need a name.", "카드 세트와 친구마다 이름이 있어야 해요.";
    TWINS: "Two characters have the same picture.", "그림이 같은 친구가 둘 있어요.";
    TOO_FEW_CARDS: "There are too few cards to deal.", "나눠 줄 카드가 모자라요.";
    OUT_OF_REACH:
        "These cards can never add up to the number to ring on.",
        "이 카드로는 종 치는 수를 만들 수 없어요.";
    NEWER: "That file is from a newer version of TableGame.", "더 새로운 TableGame에서 만든 파일이에요.";
    NOT_A_DECK: "That file holds no decks, or it is damaged.", "카드 파일이 아니거나 망가진 파일이에요.";
    FILE_TOO_LARGE: "That file is too large to be a deck file.", "파일이 너무 커요. 카드 파일이 아닌 것 같아요.";
    NO_ROOM:
        "This browser's storage is full or turned off, so nothing was saved.",
        "브라우저 저장 공간이 가득 찼거나 꺼져 있어서 저장하지 못했어요.";
    NO_SERVER: "The record book cannot be reached just now.", "지금은 기록장에 연결할 수 없어요.";
    GUEST:
        "Only the family's devices can use the record book. Scan the family's QR code, or knock \
         from the menu.",
        "기록장은 가족 기기에서만 쓸 수 있어요. 가족 QR 코드를 찍거나 메뉴에서 문을 두드려 주세요.";
    BOOK_FULL: "The record book has no room for another deck.", "기록장에 카드를 더 보관할 수 없어요.";
}
