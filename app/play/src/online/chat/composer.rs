use kit::i18n::{t, texts};
use kit::ui::{self, Icon};
use leptos::ev::SubmitEvent;
use leptos::html::Input;
use leptos::prelude::*;
use room::Speech;
use room::limits::MAX_CHAT_CHARS;

use crate::online::RoomClient;
use crate::online::client::News;

texts! {
    MESSAGE: "Message", "하고 싶은 말";
    SEND: "Send", "보내기";
}

#[component]
pub fn Composer(room: RoomClient, field: NodeRef<Input>) -> impl IntoView {
    // What was refused goes back into the field.
    room.news.listen(move |news| {
        if let News::Unsaid(Speech::Text(words)) = news
            && let Some(field) = field.get_untracked()
        {
            field.set_value(format!("{words} {}", field.value()).trim_end());
        }
    });
    let submit = move |event: SubmitEvent| {
        event.prevent_default();
        let Some(field) = field.get_untracked() else {
            return;
        };
        // This ends a syllable that is still being composed, which would begin the next message.
        let _ = field.blur();
        let words = field.value().trim().to_owned();
        field.set_value("");
        let _ = field.focus();
        if !words.is_empty() {
            room.say(Speech::Text(words));
        }
    };
    view! {
        <form on:submit=submit on:keydown=ui::hold_enter_while_composing>
            <input
                class="field"
                name="message"
                autocomplete="off"
                enterkeyhint="send"
                maxlength=MAX_CHAT_CHARS
                aria-label=t(MESSAGE)
                placeholder=t(MESSAGE)
                node_ref=field
            />
            <button class="round-button" data-action="send" aria-label=t(SEND)>
                <Icon name="send" />
            </button>
        </form>
    }
}
