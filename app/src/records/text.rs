crate::i18n::texts! {
    EMPTY: "No games yet", "아직 기록이 없어요";
    EMPTY_DETAIL:
        "Play a game to the end and it appears here, with a replay.",
        "한 판을 끝까지 하면 여기에 남고, 다시 볼 수도 있어요.";
    STANDINGS: "Standings", "순위";
    NO_NAMES:
        "Type your names before a game, and your wins and times are counted here.",
        "게임을 시작하기 전에 이름을 적으면 여기에 우승과 기록이 쌓여요.";
    HISTORY: "Games played", "지난 게임";
    NO_MATCH: "No games match.", "찾는 게임이 없어요.";
    GAME: "Game", "게임";
    ALL_GAMES: "All games", "모든 게임";
    PLAYER: "Player", "선수";
    EVERYONE: "Everyone", "모든 사람";
    SHOW: "Show", "찾기";
    NEWER: "Newer", "더 최근 게임";
    OLDER: "Older", "더 오래된 게임";
    PREVIOUS: "Previous", "이전";
    NEXT: "Next", "다음";
    WINNER: "Winner", "우승";
    WITH_BOTS: "With bots", "로봇과 함께";
    HEAD_STARTS: "Head starts", "실력 맞춤";
    CHOSEN_SEED: "Chosen deal", "정해 둔 카드 순서";
    FINISHED_EARLY: "Finished early", "일찍 끝냄";

    GAMES: "Games", "게임 수";
    WINS: "Wins", "우승";
    MEDIAN: "Typical (median)", "평소 기록";
    BEST: "Fastest", "최고 기록";
    TREND_NOTE:
        "One dot for each recent game. Lower is faster.",
        "점 하나가 최근 게임 한 판이에요. 낮을수록 빨라요.";
    NO_TIMES: "No times to draw yet.", "아직 그래프로 그릴 기록이 없어요.";
    LATEST: "Latest games", "최근 게임";
    ALL_THEIR_GAMES: "See them all", "모두 보기";

    NAMES: "Name", "이름";
    NEW_NAME: "New name", "새 이름";
    RENAME: "Rename", "이름 바꾸기";
    SAME_PERSON_AS: "The same person as", "같은 사람";
    PICK: "Choose…", "고르기…";
    MERGE: "Merge", "합치기";
    ASK_MERGE: "Are {0} and {1} the same person?", "{0}, {1} 두 이름이 같은 사람인가요?";
    MERGE_DETAIL:
        "Their games will be counted together, as {0}. A game between the two counts twice. \
         You can undo this on that player's page.",
        "두 기록을 ‘{0}’ 이름으로 합쳐요. 둘이 함께 한 게임은 두 번 세어져요. \
         그 선수의 화면에서 다시 나눌 수 있어요.";
    ALSO_CALLED: "Also played as", "다른 이름:";
    SEPARATE: "Count separately", "따로 세기";

    DOWNLOAD: "Download this game", "이 게임 내려받기";
    DELETE: "Delete this game", "이 게임 지우기";
    ASK_DELETE:
        "It will leave the book and everyone's figures. This cannot be undone.",
        "기록장과 모든 사람의 성적에서 빠져요. 되돌릴 수 없어요.";
    DELETED: "The game was deleted.", "게임을 지웠어요.";
    CANCEL: "Cancel", "취소";

    KEEP_A_COPY: "Keep a copy", "기록 보관하기";
    EXPORT_JSON: "Whole book (JSON)", "기록장 전체 (JSON)";
    EXPORT_CSV: "For Excel (CSV)", "엑셀용 (CSV)";
    IMPORT_FROM: "Add games from a JSON file", "JSON 파일에서 게임 가져오기";
    IMPORT: "Import", "가져오기";
    IMPORTED: "Games added: {0}. Already in the book: {1}.", "{0}판을 가져왔어요. 이미 있던 게임은 {1}판이에요.";

    PRIVATE: "This book is private", "우리만 보는 기록장";
    PRIVATE_DETAIL:
        "Only this browser can open it. Clearing cookies loses the way in, so add a second device \
         or keep its secret link.",
        "이 브라우저에서만 열려요. 쿠키를 지우면 다시 열 수 없으니, 다른 기기를 연결하거나 \
         비밀 링크를 보관해 두세요.";
    SHARE: "Add another device", "다른 기기 연결하기";
    SHARE_HOW:
        "Point the other device's camera here, or open the link on it.",
        "다른 기기의 카메라로 찍거나, 그 기기에서 링크를 여세요.";
    SHARE_WARNING:
        "Anyone with this link can read and change the book. Keep it in the family.",
        "이 링크가 있으면 누구나 기록장을 보고 고칠 수 있어요. 가족끼리만 공유하세요.";
    QR_CODE: "The secret link as a QR code", "비밀 링크의 QR 코드";
    JOIN: "Use this book", "이 기록장 쓰기";
    ASK_JOIN: "Use this book on this device?", "이 기기에서 이 기록장을 쓸까요?";
    JOIN_DETAIL:
        "Games played here will go into it, and everyone who has its link will see them.",
        "앞으로 여기서 한 게임은 이 기록장에 남고, 링크를 가진 사람은 모두 볼 수 있어요.";
    JOIN_PLAYERS: "In it: {0}", "기록장에 있는 사람: {0}";
    OWN_GAMES: "This device has games of its own.", "이 기기에도 게임 기록이 있어요.";
    BRING_GAMES: "Bring them along", "함께 가져가기";
    LEAVE_GAMES: "Leave them behind", "두고 가기";
    KEEP_OLD_LINK:
        "To leave them behind and still open them later, keep their secret link first.",
        "두고 간 기록을 나중에 보려면, 먼저 그 비밀 링크를 보관해 두세요.";
    JOINED: "This device now uses this book.", "이제 이 기기에서도 이 기록장을 써요.";

    SORRY: "That did not work", "앗, 안 됐어요";
    NO_SUCH_GAME: "That game is not in this book.", "지웠거나 이 기록장에 없는 게임이에요.";
    NO_SUCH_PLAYER: "Nobody in this book has that name.", "이 기록장에 그런 이름은 없어요.";
    BAD_NAME: "A name needs 1 to {0} characters.", "이름은 1자에서 {0}자까지 쓸 수 있어요.";
    BAD_LINK: "That link is incomplete. Copy all of it.", "링크가 올바르지 않아요. 끝까지 복사해 주세요.";
    BAD_REQUEST: "Part of that address or form is wrong.", "주소나 입력한 내용이 올바르지 않아요.";
    OTHER_SITE:
        "Nothing was changed: the request did not come from this site's own address.",
        "이 사이트의 주소에서 온 요청이 아니어서 아무것도 바꾸지 않았어요.";
    FILE_TOO_LARGE:
        "Nothing was imported: the file is over {0} MB. On the server, “tablegame import” takes any size.",
        "파일이 {0}MB를 넘어서 가져오지 못했어요. 서버의 ‘tablegame import’ 명령에는 크기 제한이 없어요.";
    BAD_FILE:
        "Nothing was imported. Choose a JSON file just as the book gave it, and not a CSV.",
        "아무것도 가져오지 않았어요. 기록장에서 내려받은 JSON 파일을 그대로 골라 주세요. CSV는 안 돼요.";
    TOO_MANY_UPLOADS:
        "Too much has been sent from this network today, so nothing was changed. Try again tomorrow.",
        "오늘 이 네트워크에서 보낸 기록이 너무 많아요. 바뀐 것은 없어요. 내일 다시 해 보세요.";
    UNAVAILABLE:
        "The book cannot be reached just now, and nothing was changed. Try again later.",
        "지금은 기록장을 쓸 수 없어요. 바뀐 것은 없어요. 잠시 뒤에 다시 해 보세요.";
}
