kit::i18n::texts! {
    EMPTY: "No games yet", "아직 기록이 없어요";
    EMPTY_DETAIL:
        "Play a game to the end and it appears here, with a replay.",
        "한 판을 끝까지 하면 여기에 남고, 다시 볼 수도 있어요.";
    STANDINGS: "Standings", "등수";
    NO_NAMES:
        "Type your names before a game, and your wins and times are counted here. Games with \
         gentle rules are not ranked.",
        "게임을 시작하기 전에 이름을 적으면 이긴 횟수와 기록이 여기에 쌓여요. 쉬운 규칙으로 한 게임은 등수를 매기지 않아요.";
    FIGURES: "See the figures", "기록 자세히 보기";
    HISTORY: "Games played", "지난 게임";
    NO_MATCH: "No games match.", "찾는 게임이 없어요.";
    GAME: "Game", "게임";
    ALL_GAMES: "All games", "모든 게임";
    PLAYER: "Player", "사람";
    EVERYONE: "Everyone", "모든 사람";
    SHOW: "Show", "찾기";
    NEWER: "Newer", "더 최근 게임";
    OLDER: "Older", "더 오래된 게임";
    WINNER: "Winner", "이겼어요";
    WITH_BOTS: "With bots", "로봇과 함께";
    HEAD_STARTS: "Head starts", "도움 받음";
    TAKEN_BACK: "A move was taken back", "무르기를 했어요";
    CHOSEN_SEED: "Chosen deal", "정해 둔 카드 순서";
    FINISHED_EARLY: "Finished early", "일찍 끝냄";
    GENTLE: "Gentle rules: not ranked", "쉬운 규칙: 등수 없음";
    UNPLAYED: "No moves: not counted", "시작 전에 끝남: 등수 없음";
    DRAW: "Draw", "비겼어요";
    DATE_CORRECTED: "Dated when saved", "저장한 날짜";
    LEFT: "Left or gave up", "중간에 그만함";

    GAMES: "Games", "게임 수";
    UNRANKED: "Not ranked", "등수 없는 게임";
    WINS: "Wins", "이긴 횟수";
    MEDIAN: "Typical (median)", "종 치는 빠르기";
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
    ASK_MERGE: "Are {0} and {1} the same person?", "{0:과/와} {1:은/는} 같은 사람인가요?";
    MERGE_DETAIL:
        "Their games will be counted together, as {0}. A game between the two counts twice. \
         You can undo this on that player's page.",
        "두 기록을 합치고 이름은 {0:으로/로} 해요. 둘이 함께 한 게임은 두 판으로 쳐요. 그 사람의 화면에서 다시 나눌 수 있어요.";
    ALSO_CALLED: "Also played as", "다른 이름:";
    SEPARATE: "Count separately", "따로 세기";

    DOWNLOAD: "Download this game", "이 게임 내려받기";
    DELETE: "Delete this game", "이 게임 지우기";
    ASK_DELETE:
        "It will leave the book and everyone's figures. You can bring it back for {0} days.",
        "기록장과 모든 사람의 기록에서 빠져요. {0}일 안에는 되살릴 수 있어요.";
    DELETED_GAMES: "Deleted games", "지운 게임";
    DELETED_DETAIL: "A deleted game can be brought back for {0} days.", "지운 게임은 {0}일 안에 되살릴 수 있어요.";
    NONE_DELETED: "There are no deleted games.", "지운 게임이 없어요.";
    KEPT_UNTIL: "Kept until", "되살릴 수 있는 마지막 날:";
    BRING_BACK: "Bring it back", "되살리기";
    CANCEL: "Cancel", "취소";

    KEEP_A_COPY: "Keep a copy", "기록 보관하기";
    EXPORT_JSON: "Whole book (JSON)", "기록장 전체 (JSON)";
    EXPORT_CSV: "For Excel (CSV)", "엑셀용 (CSV)";
    IMPORT_FROM: "Add games from a JSON file", "JSON 파일에서 게임 가져오기";
    IMPORT: "Import", "가져오기";

    PRIVATE: "This book is private", "우리만 보는 기록장";
    PRIVATE_DETAIL:
        "Only browsers that have its link can open it. Clearing cookies loses the way in, so add a second device \
         or keep its secret link.",
        "이 브라우저와 링크로 연결한 기기에서만 열려요. 쿠키를 지우면 다시 열 수 없으니, 다른 기기를 연결하거나 \
         비밀 링크를 보관해 두세요.";
    HOUSEHOLD_DETAIL:
        "Only devices that have followed the family's link, or were let in, can open it.",
        "가족 링크로 들어왔거나 문을 열어 준 기기에서만 열려요.";
    NO_LINK_YET:
        "This browser has no book yet. Start one now, and its link will be shown.",
        "이 브라우저에는 아직 기록장이 없어요. 지금 만들면 링크를 보여 드려요.";
    SHARE: "Add another device", "다른 기기 연결하기";
    SHARE_HOW:
        "Point the other device's camera here, or open the link on it.",
        "다른 기기의 카메라로 찍거나, 그 기기에서 링크를 여세요.";
    SHARE_WARNING:
        "Anyone with this link can read and change the book. Keep it in the family.",
        "이 링크가 있으면 누구나 기록장을 보고 고칠 수 있어요. 가족에게만 보내 주세요.";
    QR_CODE: "The secret link as a QR code", "비밀 링크의 QR 코드";
    JOIN: "Use this book", "이 기록장에 연결하기";
    ASK_JOIN: "Use this book on this device?", "이 기기에서 이 기록장을 쓸까요?";
    JOIN_DETAIL:
        "Games played here will go into it, and everyone who has its link will see them.",
        "앞으로 여기서 한 게임은 이 기록장에 남고, 링크를 가진 사람은 모두 볼 수 있어요.";
    JOIN_PLAYERS: "In it: {0}", "기록장에 있는 사람: {0}";
    OWN_GAMES: "This device has games or people of its own.",
        "이 기기에도 게임 기록이나 추가한 사람이 있어요.";
    OWN_DECKS:
        "This device's book has decks, which may hold photos.",
        "이 기기의 기록장에 보관한 카드가 있어요. 사진이 들어 있을 수도 있어요.";
    BRING: "Bring them along", "함께 가져가기";
    LEAVE_BEHIND: "Leave them behind", "두고 가기";
    KEEP_OLD_LINK:
        "To leave them behind and still open them later, keep their secret link first.",
        "두고 간 기록을 나중에 보려면, 먼저 그 비밀 링크를 보관해 두세요.";

    NEW_LINK: "Make a new link", "새 링크 만들기";
    ASK_NEW_LINK: "Shut out the old link?", "예전 링크를 못 쓰게 할까요?";
    NEW_LINK_DETAIL:
        "The book stays as it is, and this device stays in. Every other phone and tablet will need \
         the new link.",
        "기록은 그대로 남고, 이 기기에서는 계속 쓸 수 있어요. 다른 휴대폰과 태블릿은 새 링크로 다시 \
         연결해야 해요.";
    LINK_REPLACED: "The old link no longer works. This is the new one.", "예전 링크는 이제 안 돼요. 새 링크는 여기 있어요.";
    ERASE: "Erase the book", "기록장 모두 지우기";
    ASK_ERASE: "Erase the whole book?", "기록장을 모두 지울까요?";
    ERASE_DETAIL:
        "Every game, person, photo, sticker, unfinished game and kept deck will be erased for all \
         devices, and from the automatic copies too.",
        "게임 기록과 가족, 사진, 스티커, 하던 게임, 보관한 카드가 모든 기기에서 사라져요. 자동으로 만든 사본에서도 지워져요.";
    COPY_FIRST: "Download a copy first", "먼저 기록 내려받기";
    SURE: "I know that this cannot be undone", "되돌릴 수 없다는 걸 알아요";

    FAMILY_ONLY: "This book is for the family's devices.", "이 기록장은 가족 기기에서만 열려요.";
    OLD_LINK: "That link is old or incomplete.", "예전 링크이거나 일부가 빠진 링크예요.";
    SCAN_TO_JOIN: "To join, scan the QR code on the family's computer.", "가족 컴퓨터의 QR 코드를 찍으면 들어올 수 있어요.";
}
