//! The chat. Open, it takes its space from the stage, or on a phone covers the table's far side.

mod composer;
mod line;

use gloo::events::{EventListener, EventListenerOptions};
use gloo::timers::callback::Timeout;
use kit::i18n::{Text, t, texts};
use kit::touch;
use kit::ui::{self, Art, Flash, Icon, dynamic, erased};
use leptos::html::{Div, Input};
use leptos::prelude::*;
use room::{Said, Speech};
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, KeyboardEvent, PointerEvent};

use super::RoomClient;
use super::client::News;
use composer::Composer;

pub use line::{Line, REACTIONS};

texts! {
    CHAT: "Chat", "채팅";
    UNREAD: "Chat: new messages", "채팅: 새 메시지";
    CLOSE: "Close the chat", "채팅 닫기";
    UNSENT: "Not sent yet. It will go as soon as you are connected again.",
        "아직 못 보냈어요. 다시 연결되면 바로 보낼게요.";
}

/// So that the stage does not move until the tap that closes the chat has landed.
const CLOSE_AFTER_MS: u32 = 150;
/// A reader who is within this many pixels of the end is following it.
const NEAR_END: i32 = 24;

#[derive(Clone, Copy)]
pub struct Chat {
    room: RoomClient,
    is_open: RwSignal<bool>,
    has_unread: RwSignal<bool>,
    is_fresh: Flash<()>,
}

impl Chat {
    pub fn new(room: RoomClient) -> Self {
        let chat = Self {
            room,
            is_open: RwSignal::new(false),
            has_unread: RwSignal::new(false),
            is_fresh: Flash::default(),
        };
        room.news.listen(move |news| {
            if let News::Said(said) = news
                && said.member != room.me.get_untracked()
                && !chat.is_open.get_untracked()
            {
                chat.has_unread.set(true);
                chat.is_fresh.show((), 4_000);
            }
        });
        chat
    }

    /// What was said a moment ago, while the chat is folded.
    pub fn latest(self) -> Option<Said> {
        self.is_fresh.get().filter(|()| self.has_unread.get())?;
        self.room.chat.read().last().cloned()
    }

    fn is_shown(self) -> bool {
        self.is_open.get() && self.room.lobby.read().has_chat
    }

    fn show(self, is_open: bool) {
        self.is_open.try_set(is_open);
        self.has_unread.try_update(|unread| *unread &= !is_open);
    }
}

#[component]
pub fn ChatButton(room: RoomClient, chat: Chat) -> impl IntoView {
    view! {
        <button
            class="round-button"
            data-action="chat"
            data-unread=move || chat.has_unread.get()
            hidden=move || !room.lobby.read().has_chat
            aria-expanded=move || chat.is_shown().to_string()
            aria-label=move || if chat.has_unread.get() { UNREAD } else { CHAT }.get()
            on:click=move |_| chat.show(!chat.is_open.get_untracked())
        >
            <Icon name="chat" />
        </button>
    }
}

#[component]
pub fn ChatPanel(room: RoomClient, chat: Chat) -> impl IntoView {
    let (log, field) = (NodeRef::<Div>::new(), NodeRef::<Input>::new());
    open_and_close(chat, field);
    follow_the_end(chat, log);
    let line = move |said: Said| {
        let is_own = said.member == room.me.get_untracked();
        view! { <Line room said is_own /> }
    };
    let unsent = move |speech| {
        let (member, profile) = (room.me.get(), room.member().profile);
        let said = Said {
            member,
            profile,
            speech,
        };
        view! { <Line room said is_own=true is_unsent=true /> }
    };
    let excuse = move || {
        let is_waiting = !room.is_online() && !room.unsent.read().is_empty();
        is_waiting.then(|| view! { <p class="note">{t(UNSENT)}</p> })
    };
    let reaction = move |(number, (art, label)): (u8, (&'static str, Text))| {
        view! {
            <button
                data-reaction=number
                aria-label=t(label)
                on:click=move |_| room.say(Speech::Reaction(number))
            >
                <Art name=art />
            </button>
        }
    };
    view! {
        <aside class="chat" aria-label=t(CHAT) hidden=move || !chat.is_shown()>
            <button
                class="round-button"
                data-action="close-chat"
                aria-label=t(CLOSE)
                on:click=move |_| chat.show(false)
            >
                <Icon name="cross" />
            </button>
            <div class="chat-log" role="log" tabindex="0" aria-label=t(CHAT) node_ref=log>
                {dynamic(move || room.chat.get().into_iter().map(line))}
                {dynamic(move || room.unsent.get().into_iter().map(unsent))}
                {dynamic(excuse)}
            </div>
            <div class="reactions">{erased((0..).zip(REACTIONS).map(reaction))}</div>
            <Composer room field />
        </aside>
    }
}

/// Scrolls to each new line, unless someone has scrolled back to read.
fn follow_the_end(chat: Chat, log: NodeRef<Div>) {
    let (room, is_following) = (chat.room, StoredValue::new(true));
    ui::on_mount(move || {
        let log = log.get_untracked()?;
        Some(ui::listen(&log.clone(), "scroll", move |_| {
            let below = log.scroll_height() - log.scroll_top() - log.client_height();
            is_following.set_value(below <= NEAR_END);
        }))
    });
    Effect::new(move || {
        room.chat.track();
        room.status.track();
        let has_spoken = !room.unsent.read().is_empty();
        if has_spoken || !chat.is_open.get() {
            is_following.set_value(true);
        }
        if let Some(log) = log
            .get()
            .filter(|_| chat.is_open.get() && is_following.get_value())
        {
            request_animation_frame(move || log.set_scroll_top(log.scroll_height()));
        }
    });
}

fn open_and_close(chat: Chat, field: NodeRef<Input>) {
    let is_within = |event: &Event, selector: &str| {
        let target = event
            .target()
            .and_then(|target| target.dyn_into::<Element>().ok());
        target.is_some_and(|target| target.closest(selector).is_ok_and(|found| found.is_some()))
    };
    let on_key = move |event: &Event| {
        let key = event
            .dyn_ref::<KeyboardEvent>()
            .filter(|key| !ui::is_composing(key));
        match key.map(KeyboardEvent::key).as_deref() {
            Some("Enter") if !is_within(event, "a, button, input, summary, dialog") => {
                event.prevent_default();
                chat.show(true);
                request_animation_frame(move || {
                    _ = field
                        .try_get_untracked()
                        .flatten()
                        .map(|field| field.focus());
                });
            }
            Some("Escape") if !is_within(event, "dialog") => {
                chat.show(false);
                let _ = field.get_untracked().map(|field| field.blur());
            }
            _ => {}
        }
    };
    let on_tap = move |event: &Event| {
        if chat.is_open.get_untracked() && !is_within(event, ".chat, [data-action=chat]") {
            Timeout::new(CLOSE_AFTER_MS, move || chat.show(false)).forget();
        }
    };
    // On the table, the tap that closes the chat must not also be a move.
    let on_press = move |event: &Event| {
        if untrack(|| chat.is_shown())
            && is_within(event, "[data-table]")
            && !is_within(event, ".result")
        {
            touch::dismiss_with(event.unchecked_ref::<PointerEvent>());
        }
    };
    ui::on_mount(move || {
        let first = EventListenerOptions::run_in_capture_phase();
        [
            EventListener::new_with_options(&window(), "pointerdown", first, on_press),
            ui::listen(&window(), "keydown", on_key),
            ui::listen(&window(), "pointerup", on_tap),
        ]
    });
}
