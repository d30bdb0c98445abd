//! Telling people where their finished games are.

use leptos::prelude::*;

use super::text::{SAVED, SAVING};
use super::{QueuedRecord, State, use_outbox};
use crate::api::ErrorKind;
use crate::i18n::{t, texts};
use crate::ui::{Icon, Questions, dynamic};

texts! {
    WAITING:
        "Kept on this device. It will be saved when the server is back.",
        "이 기기에 보관했어요. 서버에 연결되면 저장할게요.";
    WAITING_UNKEPT:
        "Not saved yet. Keep this page open until the server is back.",
        "아직 저장하지 못했어요. 서버에 연결될 때까지 이 화면을 닫지 마세요.";
    GUEST:
        "Kept on this device. To save it, scan the family's QR code, or knock from the menu.",
        "이 기기에 보관했어요. 가족 QR 코드를 찍거나 메뉴에서 문을 두드리면 저장돼요.";
    FULL:
        "Kept on this device. It will be saved when the record book has room.",
        "이 기기에 보관했어요. 기록장에 자리가 나면 저장할게요.";
    REFUSED: "The server did not accept this game.", "서버가 이 게임 기록을 받지 않았어요.";
    GAMES_WAITING: "Games waiting to be saved: {0}", "아직 저장하지 못한 게임이 {0}판 있어요";
    WATCH: "Watch the replay", "다시 보기";
    DOWNLOAD: "Download", "내려받기";
    DISCARD: "Delete", "지우기";
    ASK_DISCARD: "Delete this game for good? If you downloaded it, check first that the file is there.",
        "이 게임 기록을 아주 지울까요? 내려받았다면 파일이 있는지 먼저 확인해 주세요.";
    DETAILS: "Details, in English", "자세한 이유 (영어)";
}

/// Where one finished game stands.
#[component]
pub fn SaveStatus(id: String) -> impl IntoView {
    let queue = use_outbox().queue;
    let link = {
        let id = id.clone();
        move || replay_link(&id, None)
    };
    let queued =
        Signal::derive(move || queue.read().iter().find(|queued| queued.id == id).cloned());
    let status = move || match queued.get().map(|queued| (queued.state, queued.is_kept)) {
        None => ("saved", "tick", SAVED),
        Some((State::Sending, _)) => ("saving", "clock", SAVING),
        Some((State::Waiting(_), false)) => ("waiting", "clock", WAITING_UNKEPT),
        Some((State::Waiting(ErrorKind::Guest), _)) => ("waiting", "lock", GUEST),
        Some((State::Waiting(ErrorKind::Full), _)) => ("waiting", "clock", FULL),
        Some((State::Waiting(_), _)) => ("waiting", "clock", WAITING),
        Some((State::Refused(_), _)) => ("refused", "cross", REFUSED),
    };
    let refused = move || {
        queued
            .get()
            .filter(|queued| matches!(queued.state, State::Refused(_)))
    };
    let replay = move || queued.read().is_none().then(&link);
    view! {
        <p class="save-status" role="status" data-save=move || Some(status().0)>
            {dynamic(move || [view! { <Icon name=status().1 /> }])}
            {move || status().2.get()}
            {dynamic(move || refused().map(|queued| view! { <Download queued /> }))}
            {dynamic(replay)}
        </p>
    }
}

pub fn replay_link(id: &str, target: Option<&'static str>) -> AnyView {
    view! {
        <a class="button" data-action="record" href=format!("/records/{id}#replay") target=target>
            <Icon name="eye" />
            {t(WATCH)}
        </a>
    }
    .into_any()
}

/// Games that are still on this device, for the menu. Usually nothing.
#[component]
pub fn OutboxNotices() -> impl IntoView {
    let queue = use_outbox().queue;
    let waiting = move || {
        let count = queue
            .read()
            .iter()
            .filter(|queued| matches!(queued.state, State::Waiting(_)))
            .count();
        (count > 0).then(|| {
            view! {
                <p class="notice" data-save="waiting">
                    <Icon name="clock" />
                    {GAMES_WAITING.with(&[&count])}
                </p>
            }
        })
    };
    let refused = move || {
        let notice = |queued: QueuedRecord| match queued.state.clone() {
            State::Refused(reason) => Some(view! { <RefusedNotice queued reason /> }),
            _ => None,
        };
        queue.get().into_iter().filter_map(notice)
    };
    view! {
        {dynamic(waiting)}
        {dynamic(refused)}
    }
}

#[component]
fn RefusedNotice(queued: QueuedRecord, reason: String) -> impl IntoView {
    let (outbox, questions) = (use_outbox(), Questions::new());
    let id = StoredValue::new(queued.id.clone());
    let discard = move || outbox.discard(&id.get_value());
    view! {
        <div class="notice" data-save="refused">
            <p>{t(REFUSED)}</p>
            <Download queued />
            <button
                class="button"
                data-action="delete"
                data-grown-ups
                on:click=move |_| questions.ask(ASK_DISCARD.get_untracked(), discard)
            >
                {t(DISCARD)}
            </button>
            <details>
                <summary>{t(DETAILS)}</summary>
                <small class="note" lang="en">
                    {reason}
                </small>
            </details>
            {questions.view()}
        </div>
    }
}

#[component]
fn Download(queued: QueuedRecord) -> impl IntoView {
    let json = String::from(js_sys::encode_uri_component(queued.record.get()));
    view! {
        <a
            class="button"
            download=format!("tablegame-{}.json", queued.id)
            href=format!("data:application/json,{json}")
        >
            {t(DOWNLOAD)}
        </a>
    }
}
