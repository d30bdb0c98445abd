//! A room's page: the bar, the lobby or the table, and the chat.

use judge::Json;
use kit::device::{self, awake, network};
use kit::i18n::{Text, t};
use kit::page::Page;
use kit::ui::{self, Art, dynamic};
use leptos::prelude::*;
use room::Code;

use super::bar::Bar;
use super::chat::{Chat, ChatPanel};
use super::client::Status;
use super::lobby::{LobbyScreen, Tunnel};
use super::prompts::Prompts;
use super::{RoomClient, Shut, link, text};

/// A game's screens with its types erased, so that the page is compiled once for all games.
#[derive(Clone, Copy)]
pub struct GameParts {
    pub name: Text,
    /// Whether a slow connection is worth a warning.
    pub is_raced: bool,
    /// A button for its how-to-play.
    pub guide: fn(RoomClient) -> AnyView,
    /// Its settings, in the lobby. Only the host can use them.
    pub options: fn(RoomClient) -> AnyView,
    /// One game, from its start to its result.
    pub table: fn(RoomClient) -> AnyView,
    /// Words for one of its refusals.
    pub refusal: fn(&Json) -> Option<Text>,
}

#[component]
pub fn RoomPage(code: Code, game: GameParts) -> impl IntoView {
    let room = RoomClient::new(code);
    ui::on_mount(move || link::keep_connected(room));
    let is_open = Memo::new(move |_| !matches!(*room.status.read(), Status::Shut(_)));
    let has_entered = Memo::new(move |_| *room.status.read() != Status::Connecting);
    let content = move || {
        [match (has_entered.get(), is_open.get()) {
            (false, _) => view! {
                <main class="screen dead-end" role="status">
                    <Art name="pudding" />
                    <h1>{t(text::ENTERING)}</h1>
                </main>
            }
            .into_any(),
            (true, true) => view! { <Inside room game /> }.into_any(),
            (true, false) => {
                let reason = room.status.read_untracked().reason();
                view! { <Shut reason /> }.into_any()
            }
        }]
    };
    view! { <Page title=game.name>{dynamic(content)}</Page> }
}

#[component]
fn Inside(room: RoomClient, game: GameParts) -> impl IntoView {
    let chat = Chat::new(room);
    Tunnel::provide(room);
    ui::on_mount(network::keep_server_awake);
    on_cleanup(awake::release);
    ui::on_mount(|| {
        awake::keep();
        // The browser lets go while the page is hidden.
        ui::listen(&document(), "visibilitychange", |_| {
            if !device::is_hidden() {
                awake::keep();
            }
        })
    });
    let stage = move |round: Option<_>| match round {
        Some(_) => (game.table)(room),
        None => view! { <LobbyScreen room game /> }.into_any(),
    };
    let connection = move || {
        if room.is_online() {
            "online"
        } else {
            "reconnecting"
        }
    };
    view! {
        <div class="room" data-room=room.code.to_string() data-connection=move || Some(connection())>
            <Bar room game chat />
            <Prompts room />
            <main class="room-stage">
                // Keyed by game, so that each gets new elements and its animations start afresh.
                <For each=move || [room.round.get()] key=|round| *round children=stage />
                // For those who cannot read why the table has gone still.
                <div
                    class="room-waiting"
                    hidden=move || room.round.read().is_none() || !room.is_paused()
                >
                    <Art name="say-hurry" />
                </div>
            </main>
            <ChatPanel room chat />
        </div>
    }
}
