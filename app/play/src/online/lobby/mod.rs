//! Between games: inviting, sitting down, and getting ready.

mod holders;
mod invite;
mod own;
mod seats;
mod unseated;

use judge::Level;
use kit::bedtime::GoodNight;
use kit::i18n::{t, texts};
use kit::settings::use_settings;
use kit::ui::{Icon, Questions, Switch, dynamic};
use leptos::prelude::*;
use room::Reason;
use room::protocol::{Order, Request};

use super::page::{GameParts, RoomParts};
use super::scores::Scores;
use super::{RoomClient, people, text};
use crate::text::START;
use own::OwnPanel;

pub use invite::{Invite, Tunnel, TunnelTrouble};
pub use seats::People;

texts! {
    PLAYERS: "Players", "함께하는 사람";
    ADD_BOT: "Add a bot", "로봇 앉히기";
    ADD_COMPANION: "Share this screen", "휴대폰 없는 사람 추가";
    HOST_CHOOSES: "The host chooses these.", "방장이 정해요.";
    LOCK: "Lock the room", "방 잠그기";
    CHAT: "Chat", "채팅";
    READY: "I am ready", "준비!";
    IS_READY: "Ready!", "준비 끝!";
}

#[component]
pub fn LobbyScreen(room: RoomClient, game: GameParts) -> impl IntoView {
    let questions = Questions::new();
    let is_full = move || room.lobby.read().free_seat().is_none();
    let add_bot = move |_| {
        room.order(Order::Bot {
            seat: None,
            level: Level::Easy,
        });
    };
    let invite = view! { <Invite code=room.code /> }.into_any();
    let own = view! { <OwnPanel room /> }.into_any();
    // The host has people to invite, and a guest has a name to give.
    let (first, second) = if untrack(|| room.is_host()) {
        (invite, own)
    } else {
        (own, invite)
    };
    view! {
        <div class="lobby">
            <div class="lobby-evening">
                <GoodNight />
                <Scores room />
                {expect_context::<RoomParts>().picker.button()}
            </div>
            <div class="lobby-column">
                {first}
                <section class="panel" aria-label=t(PLAYERS)>
                    // Above the seats, to be in view however many there are.
                    <div class="button-row seat-fillers" hidden=is_full>
                        <button
                            class="button"
                            data-action="add-bot"
                            hidden=move || !room.is_host()
                            on:click=add_bot
                        >
                            <Icon name="robot" />
                            {t(ADD_BOT)}
                        </button>
                        <button
                            class="button"
                            data-action="add-player"
                            on:click=move |_| room.send(&Request::AddCompanion)
                        >
                            <Icon name="plus" />
                            {t(ADD_COMPANION)}
                        </button>
                    </div>
                    <People room questions />
                    <HostSwitches room />
                </section>
            </div>
            <div class="lobby-column">
                {second}
                <fieldset
                    class="lobby-options"
                    disabled=move || !(room.is_host() && room.is_online())
                >
                    <p class="note" hidden=move || room.is_host()>
                        {t(HOST_CHOOSES)}
                    </p>
                    {(game.options)(room)}
                </fieldset>
            </div>
        </div>
        <StartBar room guide=game.guide />
        {questions.view()}
    }
}

#[component]
pub fn HostSwitches(room: RoomClient) -> impl IntoView {
    view! {
        <div class="host-switches" hidden=move || !room.is_host()>
            <Switch
                label=LOCK
                icon="lock"
                checked=Signal::derive(move || room.lobby.read().is_locked)
                on_change=Callback::new(move |on| room.order(Order::Lock(on)))
            />
            <Switch
                label=CHAT
                icon="chat"
                checked=Signal::derive(move || room.lobby.read().has_chat)
                on_change=Callback::new(move |on| room.order(Order::AllowChat(on)))
            />
        </div>
    }
}

#[component]
fn StartBar(room: RoomClient, guide: fn(RoomClient) -> AnyView) -> impl IntoView {
    let settings = use_settings();
    let obstacle = move || {
        let lobby = room.lobby.read();
        Some(match lobby.check_start().err()? {
            Reason::NotReady => text::WAITING_FOR.with(&[&people::names(&lobby, lobby.awaited())]),
            reason => text::explain(&reason).get(),
        })
    };
    let start = move || {
        let start = move |_| {
            settings.enter_play();
            room.order(Order::Start);
        };
        view! {
            <button
                class="button primary large"
                data-action="start"
                disabled=move || obstacle().is_some()
                on:click=start
            >
                <Icon name="play" />
                <span class="name">{move || obstacle().unwrap_or_else(|| START.get())}</span>
            </button>
        }
    };
    let is_ready = move || room.member().is_ready;
    let ready = move || {
        let toggle = move |_| {
            settings.enter_play();
            room.send(&Request::Ready(!untrack(is_ready)));
        };
        view! {
            <button
                class="button primary large"
                data-action="ready"
                aria-pressed=move || is_ready().to_string()
                on:click=toggle
            >
                <Icon name="tick" />
                {move || if is_ready() { IS_READY } else { READY }.get()}
            </button>
        }
    };
    let is_host = Memo::new(move |_| room.is_host());
    let is_guest = Memo::new(move |_| !room.is_host() && !room.seats().is_empty());
    view! {
        <div class="start-bar">
            {dynamic(move || is_host.get().then(start))}
            {dynamic(move || is_guest.get().then(ready))}
            {guide(room)}
        </div>
    }
}
