//! Saying why nothing was shown or changed.

use kit::i18n::{Text, t, texts};
use kit::page::RECORD_BOOK;
use kit::ui::{Art, Icon};
use leptos::prelude::*;
use store::Cause;

use super::notice::{Warning, WarningLine};
use super::{Frame, link};
use crate::islands::ReloadOnDelivery;

texts! {
    SORRY: "That did not work", "앗, 안 됐어요";
    NO_SUCH_GAME: "That game is not in this book.", "지웠거나 이 기록장에 없는 게임이에요.";
    NO_SUCH_PLAYER: "Nobody in this book has that name.", "이 기록장에 그런 이름은 없어요.";
    BAD_NAME: "A name needs 1 to {0} characters.", "이름은 1자에서 {0}자까지 쓸 수 있어요.";
    BAD_LINK: "That link is incomplete. Copy all of it.", "링크가 중간에 잘렸어요. 끝까지 복사해 주세요.";
    OLD_LINK:
        "That link no longer works. Ask the family for the book's new one.",
        "이제 쓸 수 없는 링크예요. 가족에게 새 링크를 받아 주세요.";
    BAD_REQUEST: "Part of that address or form is wrong.", "주소나 적은 내용에 틀린 곳이 있어요.";
    OTHER_SITE:
        "Nothing was changed: the request did not come from this site's own address.",
        "다른 사이트에서 보낸 것이라 아무것도 바꾸지 않았어요.";
    FILE_TOO_LARGE:
        "Nothing was imported: the file is over {0} MB. On the server, “tablegame import” takes any size.",
        "파일이 {0}MB를 넘어서 가져오지 못했어요. 서버의 ‘tablegame import’ 명령에는 크기 제한이 없어요.";
    TOO_MANY_NAMES:
        "Nothing was imported: the file has over {0} names. On the server, “tablegame import” takes any number.",
        "파일에 이름이 {0}개 넘게 있어서 가져오지 못했어요. 서버의 ‘tablegame import’ 명령에는 개수 제한이 없어요.";
    BAD_FILE:
        "Nothing was imported. Choose a JSON file just as the book gave it, and not a CSV.",
        "아무것도 가져오지 않았어요. 기록장에서 내려받은 JSON 파일을 그대로 골라 주세요. CSV는 안 돼요.";
    NEWER_FILE:
        "Nothing was imported: the file seems to be from a newer version of TableGame. Update this one first.",
        "더 새로운 TableGame에서 만든 파일 같아서 가져오지 못했어요. 먼저 TableGame을 업데이트해 주세요.";
    CONFLICT:
        "Nothing was added: one game conflicts with a different game that this book has under the \
         same number. To replace the book's game, delete it first.",
        "번호는 같은데 내용이 다른 게임이 기록장에 있어서 아무것도 가져오지 않았어요. 바꾸려면 \
         기록장의 게임을 먼저 지워 주세요.";
    SEE_GAME: "See that game", "그 게임 보기";
    TOO_MANY_UPLOADS:
        "Too much has been sent from this network today, so nothing was changed. Try again tomorrow.",
        "오늘 여기서 보낸 기록이 너무 많아요. 바뀐 것은 없어요. 내일 다시 해 보세요.";
    BOOK_FULL:
        "Nothing was added: this site keeps at most {0} MB in one book. Download a copy, then delete \
         some games or decks.",
        "기록장 하나에는 {0}MB까지만 담을 수 있어서 넣지 못했어요. 기록을 내려받아 두고 게임이나 \
         카드를 조금 지워 주세요.";
    SITE_FULL:
        "Nothing was added: this site is full. Your book can still be read and downloaded.",
        "사이트가 가득 차서 넣지 못했어요. 기록장을 보거나 내려받는 건 그대로 돼요.";

    DAMAGED:
        "This part of the book's file is damaged. The server's window or log says where the latest \
         copy is.",
        "기록 파일의 이 부분이 망가졌어요. 가장 최근 사본이 있는 곳은 서버 창이나 로그에 나와요.";
    NEEDS_REPAIR: "The book needs repairing.", "기록장을 고쳐야 해요.";
    LOCKED:
        "Another program has locked the book's file, so nothing was changed. Close it and try again.",
        "다른 프로그램이 기록 파일을 잠가 두어서 바뀐 것은 없어요. 그 프로그램을 닫고 다시 해 보세요.";
    DISK_FULL:
        "The server's disk is full or failing, so nothing was changed.",
        "서버의 디스크가 가득 찼거나 고장 나서 아무것도 바꾸지 못했어요.";
    READ_ONLY:
        "The book's file is read-only, so nothing was changed.",
        "기록 파일이 읽기 전용이라 아무것도 바꾸지 못했어요.";
    MISSING:
        "The book's file is missing. Put it back in the place that the server's window names, and \
         try again.",
        "기록 파일이 제자리에 없어요. 서버 창에 적힌 위치에 돌려놓고 다시 해 보세요.";
    UNAVAILABLE:
        "The book cannot be reached just now, and nothing was changed. Try again later.",
        "지금은 기록장을 쓸 수 없어요. 바뀐 것은 없어요. 잠시 뒤에 다시 해 보세요.";
}

#[derive(Clone, Debug)]
pub enum BookError {
    NoSuchGame,
    NoSuchPlayer,
    BadName,
    BadLink,
    OldLink,
    BadRequest,
    OtherSite,
    /// Holds the limit, in megabytes.
    FileTooLarge(usize),
    /// Holds the limit.
    TooManyNames(usize),
    /// Holds the cause, in English.
    BadFile(String),
    /// Holds the cause, in English.
    NewerFile(String),
    /// Holds the id that two different games have.
    Conflict(String),
    TooManyUploads,
    /// Holds the limit, in megabytes.
    BookFull(i64),
    SiteFull,
    Unavailable(Cause),
    NeedsRepair(Warning),
}

impl BookError {
    fn message(&self) -> String {
        match self {
            Self::NoSuchGame => NO_SUCH_GAME.get(),
            Self::NoSuchPlayer => NO_SUCH_PLAYER.get(),
            Self::BadName => BAD_NAME.with(&[&judge::record::MAX_NAME_CHARS]),
            Self::BadLink => BAD_LINK.get(),
            Self::OldLink => OLD_LINK.get(),
            Self::BadRequest => BAD_REQUEST.get(),
            Self::OtherSite => OTHER_SITE.get(),
            Self::FileTooLarge(limit) => FILE_TOO_LARGE.with(&[limit]),
            Self::TooManyNames(limit) => TOO_MANY_NAMES.with(&[limit]),
            Self::BadFile(_) => BAD_FILE.get(),
            Self::NewerFile(_) => NEWER_FILE.get(),
            Self::Conflict(_) => CONFLICT.get(),
            Self::TooManyUploads => TOO_MANY_UPLOADS.get(),
            Self::BookFull(limit) => BOOK_FULL.with(&[limit]),
            Self::SiteFull => SITE_FULL.get(),
            Self::NeedsRepair(_) => NEEDS_REPAIR.get(),
            Self::Unavailable(cause) => explain(*cause).get(),
        }
    }
}

fn explain(cause: Cause) -> Text {
    match cause {
        Cause::Damaged | Cause::Unrecognised => DAMAGED,
        Cause::Locked => LOCKED,
        Cause::Full | Cause::Disk => DISK_FULL,
        Cause::ReadOnly => READ_ONLY,
        Cause::Missing => MISSING,
        _ => UNAVAILABLE,
    }
}

#[component]
pub fn BookErrorPage(problem: BookError) -> impl IntoView {
    let message = problem.message();
    let detail = match problem {
        BookError::BadFile(cause) | BookError::NewerFile(cause) => {
            view! { <p class="note" lang="en">{cause}</p> }.into_any()
        }
        BookError::Conflict(id) => {
            view! { <a class="button" href=link::game(&id)>{t(SEE_GAME)}</a> }.into_any()
        }
        BookError::NeedsRepair(warning) => view! { <WarningLine warning /> }.into_any(),
        // It may be on its way from this device.
        BookError::NoSuchGame | BookError::NoSuchPlayer => ReloadOnDelivery().into_any(),
        _ => ().into_any(),
    };
    view! {
        <Frame title=SORRY>
            <section class="panel book-question" role="alert">
                <Art name="cinna" />
                <h2>{message}</h2>
                {detail}
                <a class="button primary" href=link::FRONT>
                    <Icon name="book" />
                    {t(RECORD_BOOK)}
                </a>
            </section>
        </Frame>
    }
}
