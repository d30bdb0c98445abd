//! A room's page: the bar, the lobby or the table, and the chat.

use judge::Json;
use kit::bedtime::LastGameNotice;
use kit::device::{self, awake, network};
use kit::i18n::{Text, t, texts};
use kit::links::use_links;
use kit::page::{Page, RELOAD};
use kit::ui::{self, Art, Icon, Questions, dynamic};
use leptos::prelude::*;

use super::bar::Bar;
use super::chat::{Chat, ChatPanel};
use super::cheers::Cheers;
use super::client::{News, Status};
use super::games::{GamePicker, RoomProps};
use super::identity::Identity;
use super::lobby::{LobbyScreen, Tunnel};
use super::pause::Pause;
use super::photos::Photos;
use super::prompts::Prompts;
use super::room_link::RoomLink;
use super::{Keys, RoomClient, Shut, link, text};
use crate::help::Pointing;

texts! {
    FOLLOWING: "On to the next game…", "다음 게임으로 가요…";
}

/// A game's screens with its types erased, so that the page is compiled once for all games.
#[derive(Clone, Copy)]
pub struct GameParts {
    pub id: &'static str,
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

/// What the lobby, the menu and the result share for as long as the device is in the room.
#[derive(Clone, Copy)]
pub struct RoomParts {
    pub identity: Identity,
    pub photos: Photos,
    pub picker: GamePicker,
    /// For the result, whose own styles would get into a dialog inside it.
    pub questions: Questions,
    /// The table's, if it is a race, which has no room or time for a hint button of its own.
    pub pointing: StoredValue<Option<RwSignal<Pointing>>>,
}

#[derive(Clone, PartialEq)]
enum Screen {
    Entering,
    Inside,
    Following,
    Shut(room::Reason),
}

#[component]
pub fn RoomPage(props: RoomProps, game: GameParts) -> impl IntoView {
    let RoomProps { code, games } = props;
    let (room, links) = (RoomClient::new(code, game.id), use_links());
    ui::on_mount(move || link::keep_connected(RoomLink::new(room)));
    room.news.listen(move |news| {
        if let News::OtherGame = news {
            links.replace_page(&code.path());
        }
    });
    let screen = Memo::new(move |_| match room.status.get() {
        Status::Connecting => Screen::Entering,
        Status::Online | Status::Reconnecting => Screen::Inside,
        Status::Following => Screen::Following,
        Status::Shut(reason) => Screen::Shut(reason),
    });
    let content = move || {
        let screen = screen.get();
        [untrack(|| match screen {
            Screen::Entering => on_the_way(text::ENTERING),
            Screen::Following => on_the_way(FOLLOWING),
            Screen::Inside => view! { <Inside room game games=games.clone() /> }.into_any(),
            Screen::Shut(reason) => view! { <Shut reason /> }.into_any(),
        })]
    };
    view! { <Page title=game.name>{dynamic(content)}</Page> }
}

fn on_the_way(words: Text) -> AnyView {
    /// By then the next page should have come.
    const STUCK_MS: u32 = 8_000;
    let is_stuck = ui::use_delay(STUCK_MS);
    view! {
        <main class="screen dead-end" role="status">
            <Art name="pudding" />
            <h1>{t(words)}</h1>
            <a class="button" href="" hidden=move || !is_stuck.get()>
                <Icon name="again" />
                {t(RELOAD)}
            </a>
        </main>
    }
    .into_any()
}

/// The menu offers the way back to an unfinished game for as long as its room keeps.
fn keep_way_back(room: RoomClient, is_playing: Memo<bool>) {
    Effect::new(move |before: Option<()>| {
        if is_playing.get() || before.is_some() {
            Keys::keep_room(room.code, is_playing.get());
        }
    });
}

#[component]
fn Inside(room: RoomClient, game: GameParts, games: String) -> impl IntoView {
    let chat = Chat::new(room);
    let parts = RoomParts {
        identity: Identity::new(room),
        photos: Photos::new(room),
        picker: GamePicker::new(room),
        questions: Questions::new(),
        pointing: StoredValue::default(),
    };
    provide_context(parts);
    let is_playing = Memo::new(move |_| room.lobby.read().is_playing());
    keep_way_back(room, is_playing);
    Tunnel::provide(Signal::derive(move || room.is_online()), None);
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
    let stage = move |(round, _): (Option<_>, _)| match round {
        Some(_) => (game.table)(room),
        None => view! { <LobbyScreen room game /> }.into_any(),
    };
    // Keyed by game, so that each gets new elements and its animations start afresh, and by seats,
    // which can be handed over during one.
    let stages = move || [(room.round.get(), room.viewed.get())];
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
            data-room-game=game.id
            data-connection=move || Some(connection())
        >
            <Bar room game chat />
            <Prompts room />
            <main class="room-stage">
                <For each=stages key=Clone::clone children=stage />
                <Pause room />
            </main>
            <ChatPanel room chat />
            <Cheers room />
            {dynamic(move || is_playing.get().then(LastGameNotice))}
            {parts.picker.dialog(games)}
            {parts.questions.view()}
        </div>
    }
}
