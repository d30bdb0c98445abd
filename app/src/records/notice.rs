//! What the book's first page says before anything else.

use kit::i18n::{Text, t, texts};
use kit::ui::Icon;
use leptos::prelude::*;

use super::deleted::BringBack;
use super::link;
use crate::door::text::SHUT_OUT;

texts! {
    IMPORTED: "Games added: {0}. Already in the book: {1}.", "{0}판을 가져왔어요. 이미 있던 게임은 {1}판이에요.";
    ALL_THERE: "Done. The book has every game in that file: {0}.", "다 됐어요. 그 파일의 게임 {0}판이 모두 기록장에 있어요.";
    NOT_MERGED:
        "These merges in the file conflict with this book, so they were not made: {0}",
        "파일에서는 합친 이름이에요. 이 기록장과 달라서 합치지 않았어요: {0}";
    DELETED: "The game was deleted.", "게임을 지웠어요.";
    JOINED: "This device now uses this book.", "이제 이 기기에서도 이 기록장을 써요.";
    ERASED: "The book was erased.", "기록장을 모두 지웠어요.";

    DAMAGED:
        "The book's file is damaged, so some games may not open. To repair it, close TableGame, move \
         this file to another folder, start TableGame again and come back here:",
        "기록 파일이 망가져서 안 열리는 게임이 있을 수 있어요. 고치려면 TableGame을 끄고 아래 파일을 다른 폴더로 옮겨 주세요. 그런 다음 다시 켜고 이 화면으로 와 주세요.";
    LOST:
        "The book's file was missing, so this is a new book. The old games are in a copy.",
        "기록 파일이 없어져서 새 기록장을 만들었어요. 예전 게임은 사본에 남아 있어요.";
    RECOVER: "Get the games back", "게임 되찾기";
    RECOVERED: "The games are back.", "게임을 되찾았어요.";
    LATEST_COPY: "The latest copy:", "가장 최근 사본:";
}

/// What the form before this page did.
#[derive(Clone)]
pub enum Notice {
    Imported {
        new: usize,
        already: usize,
    },
    /// Holds the game's id.
    Deleted(String),
    Joined,
    Erased,
    Recovered,
}

/// What is wrong with the book, or with this device's way into it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Warning {
    ShutOut,
    /// Holds the paths of the database and of its latest copy.
    Damaged {
        file: String,
        copy: Option<String>,
    },
    /// Holds the path of the latest copy.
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
        Notice::Recovered => RECOVERED.get(),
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
    let path = |label: Option<Text>, path: String| {
        view! { <p class="note">{label.map(t)} " " {path}</p> }
    };
    let content = match warning {
        Warning::ShutOut => view! { <p>{t(SHUT_OUT)}</p> }.into_any(),
        Warning::Damaged { file, copy } => view! {
            <p>{t(DAMAGED)}</p>
            {path(None, file)}
            {copy.map(|copy| path(Some(LATEST_COPY), copy))}
        }
        .into_any(),
        Warning::Lost(copy) => view! {
            <p>{t(LOST)}</p>
            <form method="post" action=link::RECOVER>
                <button class="button primary" data-action="recover">
                    <Icon name="again" />
                    {t(RECOVER)}
                </button>
            </form>
            {path(Some(LATEST_COPY), copy)}
        }
        .into_any(),
    };
    view! {
        <div class="panel book-warning" role="alert">
            {content}
        </div>
    }
}
