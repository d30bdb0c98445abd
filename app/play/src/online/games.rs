//! Choosing the room's next game.

use judge::Json;
use kit::i18n::{Lang, language, t, texts};
use kit::ui::{Dialog, Icon, dynamic, erased};
use leptos::prelude::*;
use room::Code;
use room::protocol::Order;
use serde::{Deserialize, Serialize};

use super::RoomClient;
use crate::GameInfo;

texts! {
    CHANGE_GAME: "Another game", "다른 게임";
    WHICH: "What shall we play?", "어떤 게임을 할까요?";
    SEATS: "Up to {0} players", "{0}명까지";
}

/// A room's bundle has only its own game, so the server tells the page of the others.
#[derive(Serialize, Deserialize)]
pub struct RoomProps {
    pub code: Code,
    pub games: Vec<GameChoice>,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct GameChoice {
    id: String,
    english: String,
    korean: String,
    most_players: u8,
}

/// The props of a room's island.
pub fn room_props(code: Code, games: &[&GameInfo]) -> String {
    let choice = |game: &&GameInfo| GameChoice {
        id: game.id.to_owned(),
        english: game.name.in_lang(Lang::En).to_owned(),
        korean: game.name.in_lang(Lang::Ko).to_owned(),
        most_players: game.players.1,
    };
    let games = games.iter().filter(|game| game.room.is_some());
    let games = games.map(choice).collect();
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
        let button = move || {
            view! {
                <button class="button sunny" data-action="change-game" on:click=move |_| self.is_open.set(true)>
                    <Icon name="cards" />
                    <span>{t(CHANGE_GAME)}</span>
                </button>
            }
        };
        let is_host = Memo::new(move |_| self.room.is_host());
        dynamic(move || is_host.get().then(button))
    }

    pub fn dialog(self, games: Vec<GameChoice>) -> AnyView {
        let room = self.room;
        Effect::new(move || {
            if !room.is_host() || room.lobby.read().is_playing() {
                self.is_open.set(false);
            }
        });
        let on_close = Callback::new(move |()| self.is_open.set(false));
        let dialog = move || {
            let choices = erased(games.iter().map(|game| self.choice(game.clone())));
            view! {
                <Dialog title=WHICH class="game-picker" on_close>
                    <div class="game-choices">{choices}</div>
                </Dialog>
            }
        };
        dynamic(move || self.is_open.get().then(&dialog))
    }

    fn choice(self, game: GameChoice) -> impl IntoView {
        let GameChoice {
            id,
            english,
            korean,
            most_players,
        } = game;
        let is_current = id == self.room.game;
        let order = Order::ChangeGame(id.clone());
        let choose = move |_| {
            self.is_open.set(false);
            self.room.order(order.clone());
        };
        let name = move || match language().get() {
            Lang::En => english.clone(),
            Lang::Ko => korean.clone(),
        };
        view! {
            <button class="game-choice" data-game=id aria-current=is_current.to_string() on:click=choose>
                <span class="game-badge"></span>
                <b>{name}</b>
                <small>{move || SEATS.with(&[&most_players])}</small>
            </button>
        }
    }
}
