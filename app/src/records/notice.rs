//! What the book's first page says before anything else.

use leptos::prelude::*;

use super::deleted::BringBack;
use crate::i18n::{t, texts};
use crate::ui::Icon;

texts! {
    IMPORTED: "Games added: {0}. Already in the book: {1}.", "{0}판을 가져왔어요. 이미 있던 게임은 {1}판이에요.";
    ALL_THERE: "Done. The book has every game in that file: {0}.", "다 됐어요. 그 파일의 게임 {0}판이 모두 기록장에 있어요.";
    NOT_MERGED:
        "The file merges some names in a way that conflicts with this book, so they stay as they \
         are here: {0}",
        "파일과 이 기록장에서 서로 다르게 합친 이름이 있어요. 이 이름은 기록장에 있는 대로 두었어요: {0}";
    DELETED: "The game was deleted.", "게임을 지웠어요.";
    JOINED: "This device now uses this book.", "이제 이 기기에서도 이 기록장을 써요.";
    ERASED: "The book was erased.", "기록장을 모두 지웠어요.";

    SHUT_OUT:
        "This device's book has a new link, or was erased. To go on using it, open the new link here.",
        "쓰던 기록장의 링크가 바뀌었거나 기록장이 지워졌어요. 계속 쓰려면 이 기기에서 새 링크를 열어 주세요.";
    DAMAGED:
        "The book's file is damaged, so some games may not open. The server's window says how to \
         repair it.",
        "기록 파일이 손상되어 열리지 않는 게임이 있을 수 있어요. 고치는 방법은 서버 창에 나와 있어요.";
    LOST:
        "The book's file was missing, so this is a new book. The server's window says how to get \
         the old games back.",
        "기록 파일이 없어져서 새 기록장을 만들었어요. 예전 게임을 되찾는 방법은 서버 창에 나와 있어요.";
    LATEST_COPY: "The latest copy:", "가장 최근 사본:";
}

/// What the form before this page did.
#[derive(Clone)]
pub enum Notice {
    Imported {
        new: usize,
        already: usize,
    },
    /// With the game's id.
    Deleted(String),
    Joined,
    Erased,
}

/// What is wrong with the book, or with this device's way into it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Warning {
    ShutOut,
    /// With the path of the latest copy.
    Damaged(Option<String>),
    /// With the path of the latest copy.
    Lost(String),
}

#[component]
pub fn NoticeLine(
    notice: Notice,
    /// The merges that were not made, in a line. Empty if there are none.
    conflicts: String,
) -> impl IntoView {
    let message = match &notice {
        Notice::Imported {
            new: 0,
            already: already @ 1..,
        } => ALL_THERE.with(&[already]),
        Notice::Imported { new, already } => IMPORTED.with(&[new, already]),
        Notice::Deleted(_) => DELETED.get(),
        Notice::Joined => JOINED.get(),
        Notice::Erased => ERASED.get(),
    };
    let more = match notice {
        _ if !conflicts.is_empty() => {
            view! { <p class="note" data-conflicts>{NOT_MERGED.with(&[&conflicts])}</p> }.into_any()
        }
        Notice::Deleted(id) => view! { <BringBack id /> }.into_any(),
        _ => ().into_any(),
    };
    view! {
        <div class="panel book-notice">
            <p role="status">
                <Icon name="tick" />
                {message}
            </p>
            {more}
        </div>
    }
}

#[component]
pub fn WarningLine(warning: Warning) -> impl IntoView {
    let (message, copy) = match warning {
        Warning::ShutOut => (SHUT_OUT, None),
        Warning::Damaged(copy) => (DAMAGED, copy),
        Warning::Lost(copy) => (LOST, Some(copy)),
    };
    let copy = copy.map(|path| view! { <p class="note">{t(LATEST_COPY)} " " {path}</p> });
    view! {
        <div class="panel book-warning" role="alert">
            <p>{t(message)}</p>
            {copy}
        </div>
    }
}
