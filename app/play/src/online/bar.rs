//! The strip above the lobby and the table: the way out, one line of news, and the chat.

use kit::device::audio;
use kit::i18n::{Text, t, texts};
use kit::settings::SettingsButton;
use kit::ui::{Flash, dynamic};
use leptos::prelude::*;
use room::{Quality, Reason};

use super::chat::{Chat, ChatButton, Line};
use super::client::News;
use super::menu::MenuButton;
use super::page::GameParts;
use super::{RoomClient, people, text};

texts! {
    RECONNECTING: "Reconnecting…", "다시 연결하고 있어요…";
    TOO_SLOW: "Your connection is too slow for a fair race.", "연결이 너무 느려서 손해를 볼 수 있어요.";
    AWAY: "Away: {0}", "{0:을/를} 기다려요";
    GET_READY: "Get ready…", "곧 시작해요…";
    IN_LINE: "You are in line for a seat", "자리가 나면 같이 해요";
    YOUR_GO: "Your go! Everyone is waiting.", "내 차례예요! 모두 기다리고 있어요.";
    WATCHING: "You are watching", "구경하고 있어요";
    TAP_FOR_SOUND: "Tap the screen for sound", "화면을 누르면 소리가 나요";
}

#[component]
pub fn Bar(room: RoomClient, game: GameParts, chat: Chat) -> impl IntoView {
    let refusal = Flash::<Text>::default();
    room.news.listen(move |news| match news {
        // The race goes on, so these must not linger.
        News::Refused(Reason::Game {
            seat,
            refusal: json,
        }) => {
            let words = (game.refusal)(&json).unwrap_or(text::NOT_NOW);
            refusal.show(words, if seat.is_some() { 1_500 } else { 4_000 });
        }
        News::Refused(reason) => refusal.show(text::explain(&reason), 4_000),
        _ => {}
    });
    let warning = Memo::new(move |_| refusal.get().map(Text::get).or_else(|| warning(room)));
    let standing = Memo::new(move |_| standing(room, game.is_raced));
    let is_quiet = move || warning.read().is_none();
    let latest = move || {
        let said = chat.latest().filter(|_| is_quiet())?;
        Some(view! { <Line room said is_own=false /> })
    };
    view! {
        <header class="room-bar">
            <MenuButton room guide=game.guide />
            <div class="room-news">
                <h1>{t(game.name)} <small>{room.code.spaced()}</small></h1>
                <p
                    role="status"
                    data-warning=move || !is_quiet()
                    data-shown=move || !is_quiet() || standing.read().is_some()
                >
                    {move || warning.get().or_else(|| standing.get()).unwrap_or_default()}
                </p>
                {dynamic(latest)}
            </div>
            <ChatButton room chat />
            <SettingsButton />
        </header>
    }
}

fn warning(room: RoomClient) -> Option<String> {
    let lobby = room.lobby.read();
    if !room.is_online() {
        return Some(RECONNECTING.get());
    }
    let why = || match away(room) {
        Some(names) => text::WAITING_FOR.with(&[&names]),
        None => GET_READY.get(),
    };
    (lobby.round?.is_paused && !lobby.is_held()).then(why)
}

/// What is worth knowing, but must not hide the chat. Whom the game waits for comes first, since a
/// connection can stay slow all evening.
fn standing(room: RoomClient, is_raced: bool) -> Option<String> {
    let (me, is_seated) = (room.member(), !room.seats().is_empty());
    let is_too_slow = me.quality == Quality::TooSlow && is_seated && is_raced;
    let too_slow = || is_too_slow.then(|| TOO_SLOW.get());
    if !room.lobby.read().is_playing() {
        return too_slow();
    }
    if room
        .lobby
        .read()
        .chairs_of(me.id)
        .any(|chair| chair.is_overdue)
    {
        return Some(YOUR_GO.get());
    }
    let is_waiting = room.lobby.read().is_waiting(me.id);
    let part = if is_waiting { IN_LINE } else { WATCHING };
    let watching = || (!is_seated && !me.is_table).then(|| part.get());
    away(room)
        .map(|names| AWAY.with(&[&names]))
        .or_else(too_slow)
        .or_else(watching)
        .or_else(|| audio::is_waiting_for_tap().then(|| TAP_FOR_SOUND.get()))
}

fn away(room: RoomClient) -> Option<String> {
    let lobby = room.lobby.read();
    let is_needed = |id| lobby.chairs.iter().any(|chair| chair.player() == Some(id));
    let away = lobby
        .members
        .iter()
        .filter(|member| member.quality == Quality::Away && is_needed(member.id));
    Some(people::names(&lobby, away)).filter(|names| !names.is_empty())
}
