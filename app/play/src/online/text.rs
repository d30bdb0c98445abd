use kit::i18n::{Text, texts};
use room::Reason;

texts! {
    ENTERING: "Going in…", "방에 들어가고 있어요…";
    JOIN: "Join a room", "방 들어가기";
    QR_CODE: "QR code for {0}", "{0} QR 코드";
    OTHER_ADDRESSES: "Try another address", "다른 주소로 해 보기";
    YOU: "You", "나";
    LEAVE: "Leave the room", "방 나가기";
    NICKNAME: "Nickname (optional)", "별명 (안 써도 돼요)";
    CODE: "Room code", "방 번호";
    SIT_NEXT: "Play in the next game", "다음 판에 같이 하기";
    ASK_LEAVE: "Leave the room, and give up your seat?", "자리를 비우고 방에서 나갈까요?";
    WAITING_FOR: "Waiting for {0}", "{0:을/를} 기다려요";

    BAD_CODE: "A room code has eight digits.", "방 번호는 숫자 여덟 자리예요.";
    NO_SUCH_ROOM: "No room has that code. It may have closed.", "그런 번호의 방이 없어요. 이미 닫혔을 수도 있어요.";
    LOCKED: "The room is locked. Ask its host to unlock it.", "잠긴 방이에요. 방장에게 열어 달라고 해 주세요.";
    ROOM_FULL: "The room is full.", "방이 꽉 찼어요.";
    TOO_MANY_GUESSES: "Too many wrong codes. Try again in five minutes.", "번호를 너무 많이 틀렸어요. 5분 뒤에 다시 해 주세요.";
    TOO_BUSY: "The server is full. Try again in a little while.", "서버가 꽉 찼어요. 조금 뒤에 다시 해 주세요.";
    TOO_MANY_GAMES: "This network has stored too many games today. Try again later.", "오늘 여기서 저장한 게임이 너무 많아요. 나중에 다시 해 주세요.";
    BOOK_FULL: "A record book is full, so no new game can start.", "기록장이 가득 차서 새 게임을 시작할 수 없어요.";
    NOT_SAVING: "Games cannot be saved just now, so no new one can start. Try again in a little while.", "지금은 저장이 안 돼서 새 게임을 시작할 수 없어요. 조금 뒤에 다시 해 주세요.";
    GUEST: "Only the family's devices can open a room. Scan the family's QR code, or knock from the menu.", "방은 가족 기기에서만 만들 수 있어요. 가족 QR 코드를 찍거나 메뉴에서 문을 두드려 주세요.";
    OTHER_SITE: "Rooms do not work at this address.", "이 주소에서는 방을 쓸 수 없어요.";
    OUTDATED: "There is a new version. Reload to go on: your seat is kept.", "새 버전이 나왔어요. 새로 고치면 내 자리에서 이어서 해요.";
    UNAVAILABLE: "The server cannot be reached.", "서버에 연결할 수 없어요.";
    LEFT: "You have left the room.", "방에서 나왔어요.";
    REMOVED: "The host has removed you from the room.", "방장이 나를 방에서 내보냈어요.";
    TAKEN_OVER: "This room is now open in another tab.", "다른 탭에서 이 방을 열었어요.";
    EXPIRED: "The room has closed, since nobody was playing.", "오랫동안 아무도 놀지 않아 방이 닫혔어요.";
    PUT_AWAY: "The room has been put away. It keeps for a week.", "방을 넣어 두었어요. 일주일 안에 꺼내면 이어서 놀 수 있어요.";
    BAD_PHOTO: "That photo cannot be shown.", "보여 줄 수 없는 사진이에요.";
    TOO_MANY_PHOTOS: "The room cannot take any more photos just now.", "지금은 사진을 더 보여 줄 수 없어요.";
    NOT_HOST: "Only the host can do that.", "방장만 할 수 있어요.";
    NOT_YOUR_SEAT: "That is not your seat.", "내 자리가 아니에요.";
    SEAT_TAKEN: "Someone has just sat there.", "방금 다른 사람이 앉았어요.";
    NO_FREE_SEAT: "Every seat is taken.", "빈자리가 없어요.";
    TOO_FEW: "Waiting for players", "친구를 기다려요";
    NOT_READY: "Someone is not ready yet.", "아직 준비하지 않은 사람이 있어요.";
    NOT_NOW: "That cannot be done just now.", "지금은 할 수 없어요.";
    PAUSED: "The game is waiting for its players.", "친구들이 돌아오기를 기다리고 있어요.";
    CHAT_OFF: "The host has turned the chat off.", "방장이 채팅을 껐어요.";
    CHAT_TOO_LONG: "That is over 100 characters.", "100자까지만 보낼 수 있어요.";
    TOO_FAST: "Not so fast! Wait a moment.", "너무 빨라요! 잠깐만 기다려요.";
}

pub fn explain(reason: &Reason) -> Text {
    match reason {
        Reason::BadCode => BAD_CODE,
        Reason::NoSuchRoom => NO_SUCH_ROOM,
        Reason::Locked => LOCKED,
        Reason::RoomFull => ROOM_FULL,
        Reason::TooManyGuesses => TOO_MANY_GUESSES,
        Reason::TooManyRooms | Reason::TooManyConnections => TOO_BUSY,
        Reason::TooManyGames => TOO_MANY_GAMES,
        Reason::BookFull => BOOK_FULL,
        Reason::NotSaving => NOT_SAVING,
        Reason::Guest => GUEST,
        Reason::OtherSite => OTHER_SITE,
        Reason::Outdated => OUTDATED,
        Reason::Unavailable => UNAVAILABLE,
        Reason::Left => LEFT,
        Reason::Removed => REMOVED,
        Reason::TakenOver => TAKEN_OVER,
        Reason::Expired => EXPIRED,
        Reason::PutAway => PUT_AWAY,
        Reason::BadPhoto => BAD_PHOTO,
        Reason::TooManyPhotos => TOO_MANY_PHOTOS,
        Reason::NotHost => NOT_HOST,
        Reason::NotYourSeat => NOT_YOUR_SEAT,
        Reason::SeatTaken => SEAT_TAKEN,
        Reason::NoFreeSeat => NO_FREE_SEAT,
        Reason::TooFewPlayers => TOO_FEW,
        Reason::NotReady => NOT_READY,
        Reason::Paused => PAUSED,
        Reason::ChatOff => CHAT_OFF,
        Reason::ChatTooLong => CHAT_TOO_LONG,
        Reason::ChatTooFast | Reason::TooFast => TOO_FAST,
        _ => NOT_NOW,
    }
}
