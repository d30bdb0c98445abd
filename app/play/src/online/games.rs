//! Choosing the room's next game.

use judge::Json;

use kit::ui::dynamic;
use leptos::prelude::*;
use room::Code;
use room::protocol::Order;
use serde::{Deserialize, Serialize};

use super::RoomClient;
use crate::game_list::{change_game_button, games_dialog};
use crate::{GameInfo, write_games};

#[derive(Serialize, Deserialize)]
pub struct RoomProps {
    pub code: Code,
    /// From [`write_games`].
    pub games: String,
}

/// The props of a room's island.
pub fn room_props(code: Code, games: &[&GameInfo]) -> String {
    let games = write_games(games.iter().copied().filter(|game| game.room.is_some()));
    Json::of(&RoomProps { code, games }).text().to_owned()
}

#[derive(Clone, Copy)]
pub struct GamePicker {
    room: RoomClient,
    is_open: RwSignal<bool>,
}

impl GamePicker {
    pub fn new(room: RoomClient) -> Self {
        let is_open = RwSignal::new(false);
        Self { room, is_open }
    }

    pub fn button(self) -> AnyView {
        let is_host = Memo::new(move |_| self.room.is_host());
        dynamic(move || is_host.get().then(|| change_game_button(self.is_open)))
    }

    pub fn dialog(self, games: String) -> AnyView {
        let room = self.room;
        Effect::new(move || {
            if !room.is_host() || room.lobby.read().is_playing() {
                self.is_open.set(false);
            }
        });
        let dialog =
            move || games_dialog(&games, self.is_open, |id, content| self.choice(id, content));
        dynamic(move || self.is_open.get().then(&dialog))
    }

    fn choice(self, id: &str, content: AnyView) -> AnyView {
        let order = Order::ChangeGame(id.to_owned());
        let choose = move |_| {
            self.is_open.set(false);
            self.room.order(order.clone());
        };
        view! {
            <button
                class="game-choice"
                data-game=id.to_owned()
                aria-current=(id == self.room.game).to_string()
                on:click=choose
            >
                {content}
            </button>
        }
        .into_any()
    }
}
