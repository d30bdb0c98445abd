//! Rooms: the lobby, the chat and the connection, for any game. A game adds its [`Screens`].

mod bar;
mod chat;
mod client;
mod config;
mod join;
mod keys;
mod link;
mod lobby;
mod menu;
mod open;
mod people;
mod prompts;
mod rematch;
mod remote;
mod shut;
mod text;

use judge::Json;
use leptos::prelude::*;
use room::Code;

use bar::Bar;
use chat::{Chat, ChatPanel};
pub use client::RoomClient;
use client::Status;
pub use config::agreed_choices;
pub use join::{BackToRoom, JoinPage, TITLE as JOIN};
pub(crate) use link::post;
use lobby::LobbyScreen;
pub use open::OpenRoomButton;
pub use people::{SeatSignal, chair_name, seat_names};
use prompts::Prompts;
pub use rematch::{FiledStatus, RematchButtons};
pub use remote::Remote;
use shut::Shut;
#[cfg(feature = "ssr")]
pub use shut::shut_page;

use crate::device::{awake, network};
use crate::i18n::{Text, t};
use crate::page::Page;
use crate::ui::{self, Art, live};

/// A game's page for rooms: an island that draws a [`RoomPage`].
#[cfg(feature = "ssr")]
#[derive(Clone, Copy)]
pub struct RoomRoute {
    /// One whose name ends in `-room` stays out of the offline copy.
    pub bundle: &'static str,
    pub page: fn(Code) -> AnyView,
}

#[cfg(feature = "ssr")]
pub fn route(game: &str) -> Option<RoomRoute> {
    crate::catalogue::ENTRIES
        .iter()
        .find(|it| it.id == game)?
        .room
}

/// What a game draws in a room.
#[derive(Clone, Copy)]
pub struct Screens {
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
pub fn RoomPage(code: Code, screens: Screens) -> impl IntoView {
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
            (true, true) => view! { <Inside room screens /> }.into_any(),
            (true, false) => {
                let reason = room.status.read_untracked().reason();
                view! { <Shut reason /> }.into_any()
            }
        }]
    };
    view! { <Page title=screens.name>{live(content)}</Page> }
}

#[component]
fn Inside(room: RoomClient, screens: Screens) -> impl IntoView {
    let chat = Chat::new(room);
    ui::on_mount(network::keep_server_awake);
    on_cleanup(awake::release);
    // The browser lets go while the page is hidden, and the next tap must ask again.
    ui::on_mount(|| ui::listen(&document(), "visibilitychange", |_| awake::release()));
    let stage = move |round: Option<_>| match round {
        Some(_) => (screens.table)(room),
        None => view! { <LobbyScreen room screens /> }.into_any(),
    };
    let connection = move || {
        if room.is_online() {
            "online"
        } else {
            "reconnecting"
        }
    };
    view! {
        <div
            class="room"
            data-room=room.code.to_string()
            data-connection=move || Some(connection())
            // A guest may never tap anything else, and only a tap can keep the screen on.
            on:pointerup=move |_| awake::keep_once()
        >
            <Bar room screens chat />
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
