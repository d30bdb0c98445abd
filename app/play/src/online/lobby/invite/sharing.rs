//! The buttons that pass a room's link on.

use kit::device::{clipboard, share};
use kit::i18n::{Text, t, texts};
use kit::ui::{Flash, Icon};
use leptos::prelude::*;
use leptos::task::spawn_local;

texts! {
    SHARE: "Share", "보내기";
    PASTE_IT:
        "The link is copied. Paste it into a message.",
        "링크를 복사했어요. 카카오톡이나 문자에 붙여 넣어 주세요.";
    COPY: "Copy the link", "링크 복사";
    COPIED: "Copied!", "복사했어요!";
    NOT_COPIED: "It cannot be copied", "복사할 수 없어요";
}

/// Where there is no share sheet, it copies the link and says so in `advice`.
#[component]
pub fn ShareButton(link: Memo<Option<String>>, advice: Flash<Text>) -> impl IntoView {
    let share = move |_| {
        let url = link.get_untracked().unwrap_or_default();
        spawn_local(async move {
            if !share::link(&url).await {
                advice.show(copy(url, PASTE_IT).await, 6_000);
            }
        });
    };
    view! {
        <button
            class="button sunny"
            data-action="share"
            disabled=move || link.read().is_none()
            on:click=share
        >
            <Icon name="send" />
            {t(SHARE)}
        </button>
    }
}

#[component]
pub fn CopyButton(link: Memo<Option<String>>) -> impl IntoView {
    let outcome = Flash::<Text>::default();
    let copy = move |_| {
        let url = link.get_untracked().unwrap_or_default();
        spawn_local(async move { outcome.show(copy(url, COPIED).await, 2_000) });
    };
    view! {
        <button
            class="button"
            data-action="copy"
            data-link=move || link.get().unwrap_or_default()
            disabled=move || link.read().is_none()
            on:click=copy
        >
            <Icon name="cards" />
            <span role="status">{move || outcome.get().unwrap_or(COPY).get()}</span>
        </button>
    }
}

async fn copy(url: String, success: Text) -> Text {
    if clipboard::copy(url).await {
        success
    } else {
        NOT_COPIED
    }
}
