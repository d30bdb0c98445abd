use kit::i18n::{t, texts};
use kit::ui::{self, Icon};
use leptos::ev::SubmitEvent;
use leptos::html::Input;
use leptos::prelude::*;
use room::limits::MAX_CHAT_CHARS;
use room::protocol::Request;
use room::{Reason, Speech};

use crate::online::RoomClient;
use crate::online::client::News;

texts! {
    MESSAGE: "Message", "하고 싶은 말";
    SEND: "Send", "보내기";
}

#[component]
pub fn Composer(room: RoomClient, field: NodeRef<Input>) -> impl IntoView {
    let sent = StoredValue::new(String::new());
    // What was refused goes back into the field.
    room.news
        .listen(move |news| match (news, field.get_untracked()) {
            (
                News::Refused(Reason::ChatTooFast | Reason::ChatTooLong | Reason::Unavailable),
                Some(field),
            ) if field.value().is_empty() => {
                field.set_value(&sent.read_value());
            }
            (News::Said(said), _) if said.speech == Speech::Text(sent.get_value()) => {
                sent.write_value().clear();
            }
            _ => {}
        });
    let submit = move |event: SubmitEvent| {
        event.prevent_default();
        let Some(field) = field.get_untracked() else {
            return;
        };
        // This ends a syllable that is still being composed, which would begin the next message.
        let _ = field.blur();
        sent.set_value(field.value().trim().to_owned());
        field.set_value("");
        let _ = field.focus();
        if !sent.read_value().is_empty() {
            room.send(&Request::Say(Speech::Text(sent.get_value())));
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
