//! What a game's result screen offers in a room.

use kit::i18n::{t, texts};
use kit::outbox::replay_link;
use kit::outbox::text::{SAVED, SAVING};
use kit::page::MENU;
use kit::settings::use_settings;
use kit::ui::{Icon, dynamic};
use leptos::prelude::*;
use room::protocol::{Order, Request};

use super::page::RoomParts;
use super::scores::Scores;
use super::{RoomClient, people, text};
use crate::text::AGAIN;

texts! {
    VOTED: "You are in", "기다리는 중";
    TO_LOBBY: "To the lobby", "방으로 가기";
    BOT_CREDITED:
        "A bot made most of the moves for {0}, so that result is the bot's.",
        "로봇이 {0}보다 더 많이 해서 로봇의 기록으로 남아요.";
    WANT_MORE: "Up for another: {0}", "{0:이/가} 한 판 더 하고 싶대요";
}

/// The rematch begins once every player who is still there has voted for it.
#[component]
pub fn RematchButtons(room: RoomClient) -> impl IntoView {
    let settings = use_settings();
    let RoomParts {
        picker, questions, ..
    } = expect_context();
    // Someone who has only watched asks for a seat with the same button.
    let is_outside = move || room.seats().is_empty() && !room.is_host();
    let has_voted = move || {
        if is_outside() {
            room.lobby.read().is_waiting(room.me.get())
        } else {
            room.member().is_ready
        }
    };
    let vote = move |_| {
        settings.enter_play();
        room.send(&untrack(|| match (is_outside(), has_voted()) {
            (true, true) => Request::StopWaiting(room.member().profile.person),
            (true, false) => Request::Wait,
            (false, has_voted) => Request::Rematch(!has_voted),
        }));
    };
    let label = move || match (has_voted(), is_outside()) {
        (true, _) => VOTED.get(),
        (false, true) => text::SIT_NEXT.get(),
        (false, false) => AGAIN.get(),
    };
    let leave = move |_| questions.ask(text::ASK_LEAVE.get_untracked(), move || room.leave());
    // The question must not hide the next game.
    on_cleanup(move || questions.withdraw());
    view! {
        <button
            class="button primary large"
            data-action="again"
            aria-pressed=move || has_voted().to_string()
            hidden=move || is_outside() && room.member().is_table
            on:click=vote
        >
            {dynamic(move || [view! { <Icon name=if has_voted() { "tick" } else { "again" } /> }])}
            {label}
        </button>
        {picker.button()}
        <button
            class="button"
            data-action="set-up"
            hidden=move || !room.is_host()
            on:click=move |_| room.order(Order::ToLobby)
        >
            <Icon name="person" />
            {t(TO_LOBBY)}
        </button>
        <button class="button" data-action="menu" on:click=leave>
            <Icon name="home" />
            {t(MENU)}
        </button>
    }
}

/// Where the vote stands, and whether the game is in the record book.
#[component]
pub fn FiledStatus(room: RoomClient) -> impl IntoView {
    let votes = move || {
        let lobby = room.lobby.read();
        let keen = people::names(
            &lobby,
            lobby.members.iter().filter(|member| member.is_ready),
        );
        match (room.member().is_ready, keen.is_empty()) {
            (true, _) => text::WAITING_FOR.with(&[&people::names(&lobby, lobby.awaited())]),
            (false, false) => WANT_MORE.with(&[&keen]),
            (false, true) => String::new(),
        }
    };
    let filed = Memo::new(move |_| {
        room.lobby
            .read()
            .round
            .filter(|round| round.is_filed)
            .map(|round| round.id)
    });
    let credits = move || {
        let lobby = room.lobby.read();
        let credited = lobby
            .chairs
            .iter()
            .filter(|chair| chair.credited_bot.is_some());
        let names: Vec<String> = credited.map(|chair| people::name(&chair.profile)).collect();
        let line = BOT_CREDITED.with(&[&names.join(", ")]);
        (!names.is_empty()).then(|| view! { <p class="votes" data-credit="bot">{line}</p> })
    };
    let takes_part = untrack(|| room.member().is_table || !room.seats().is_empty());
    // Beside the room, which is still going on.
    let replay = move || Some(replay_link(&filed.get()?.to_string(), Some("_blank")));
    view! {
        <div>
            <Scores room />
            {dynamic(credits)}
            <p class="votes" role="status">
                {votes}
            </p>
            <p
                class="save-status"
                hidden=!takes_part
                data-save=move || Some(filed.get().map_or("saving", |_| "saved"))
            >
                {move || filed.get().map_or(SAVING, |_| SAVED).get()}
                {dynamic(replay)}
            </p>
        </div>
    }
}
