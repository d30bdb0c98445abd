//! The ways out of a game or a room, and the host's switches.

use kit::i18n::{t, texts};
use kit::ui::{Dialog, Icon, Questions, dynamic, erased};
use leptos::prelude::*;
use room::Chair;
use room::protocol::{Order, Request};

use super::claims::SitNextButton;
use super::lobby::{HostSwitches, Invite, People};
use super::page::RoomParts;
use super::{RoomClient, chair_name, text};
use crate::help::{Pointing, hints_button};

texts! {
    TITLE: "This room", "방 메뉴";
    PAUSE: "Take a break", "잠깐 쉬기";
    GIVE_UP: "Give up", "그만하기";
    GIVES_UP: "{0} gives up", "{0} 그만하기";
    FINISH: "Finish now", "지금 끝내기";
    PUT_AWAY: "Put away for later", "넣어 두고 다음에 하기";
    ASK_GIVE_UP: "{0}, give up this game and watch the rest?", "{0}, 이번 판은 그만하고 구경할까요?";
    ASK_FINISH: "End this game now, for everyone?", "다 같이 지금 끝낼까요?";
    ASK_PUT_AWAY: "Put the room away? Its game, seats and score keep for a week.",
        "방을 넣어 둘까요? 하던 게임과 자리, 점수가 일주일 동안 그대로 있어요.";
}

#[component]
pub fn MenuButton(room: RoomClient, guide: fn(RoomClient) -> AnyView) -> impl IntoView {
    let (is_open, questions) = (RwSignal::new(false), Questions::new());
    let is_playing = Memo::new(move |_| room.lobby.read().is_playing());
    // It must not hide a start or a result.
    Effect::new(move || {
        // Read, since a memo that is only tracked never runs.
        is_playing.get();
        is_open.set(false);
        questions.withdraw();
    });
    let dialog = move || {
        let on_close = Callback::new(move |()| is_open.set(false));
        view! { <Menu room guide questions on_close /> }
    };
    view! {
        <button
            class="round-button"
            data-action="room-menu"
            aria-label=t(TITLE)
            on:click=move |_| is_open.set(true)
        >
            <Icon name="door" />
        </button>
        {dynamic(move || is_open.get().then(dialog))}
        {questions.view()}
    }
}

#[component]
fn Menu(
    room: RoomClient,
    guide: fn(RoomClient) -> AnyView,
    questions: Questions,
    on_close: Callback<()>,
) -> impl IntoView {
    let ask = move |action: &'static str,
                    icon: &'static str,
                    label: String,
                    question: String,
                    request: Request| {
        let ask = move |_| {
            let request = request.clone();
            questions.ask(question.clone(), move || {
                match request {
                    Request::Leave => room.leave(),
                    _ => room.send(&request),
                }
                on_close.try_run(());
            });
        };
        view! {
            <button class="button" data-action=action on:click=ask>
                <Icon name=icon />
                {label}
            </button>
        }
    };
    let own = Memo::new(move |_| {
        let lobby = room.lobby.read();
        let own = lobby
            .chairs_of(room.me.get())
            .filter(|chair| !chair.is_out && lobby.is_playing());
        own.cloned().collect::<Vec<Chair>>()
    });
    let give_up = move |chair: Chair| {
        let label = match own.read().len() {
            1 => GIVE_UP.get(),
            _ => GIVES_UP.with(&[&chair_name(&room.lobby.read(), &chair)]),
        };
        ask(
            "give-up",
            "flag",
            label,
            ASK_GIVE_UP.with(&[&chair_name(&room.lobby.read(), &chair)]),
            Request::GiveUp(chair.seat),
        )
    };
    let may_finish = Memo::new(move |_| room.is_host() && room.lobby.read().is_playing());
    let finish = move || {
        ask(
            "finish",
            "clock",
            FINISH.get(),
            ASK_FINISH.get(),
            Request::Host(Order::Finish),
        )
    };
    let is_host = Memo::new(move |_| room.is_host());
    let put_away = move || {
        let request = Request::Host(Order::PutAway);
        ask(
            "put-away",
            "download",
            PUT_AWAY.get(),
            ASK_PUT_AWAY.get(),
            request,
        )
    };
    let leave = move || {
        [ask(
            "leave",
            "door",
            text::LEAVE.get(),
            text::ASK_LEAVE.get(),
            Request::Leave,
        )]
    };
    // The lobby shows these itself.
    let rest = room.lobby.read_untracked().round.map(|_| {
        view! {
            <div class="button-row">{guide(room)}</div>
            <People room questions />
            <HostSwitches room />
            {expect_context::<RoomParts>().photos.switch()}
            <Invite code=room.code tells_of_trouble=true />
        }
    });
    view! {
        <Dialog title=TITLE class="room-menu" on_close>
            <div class="button-row">
                <PlayButtons room on_close />
                {dynamic(move || own.get().into_iter().map(give_up))}
                {dynamic(move || may_finish.get().then(finish))}
                {dynamic(move || is_host.get().then(put_away))}
                {dynamic(leave)}
            </div>
            {erased(rest)}
        </Dialog>
    }
}

/// What needs no second thought.
#[component]
fn PlayButtons(room: RoomClient, on_close: Callback<()>) -> impl IntoView {
    let may_pause = Memo::new(move |_| {
        let lobby = room.lobby.read();
        lobby.may_pause(room.me.get()) && !lobby.is_held()
    });
    let pause = move |_| {
        room.send(&Request::Pause(true));
        on_close.try_run(());
    };
    let pause = move || {
        view! {
            <button class="button sunny" data-action="pause" on:click=pause>
                <Icon name="pause" />
                {t(PAUSE)}
            </button>
        }
    };
    let may_wait = Memo::new(move |_| {
        let (lobby, me) = (room.lobby.read(), room.member());
        lobby.is_playing() && !(me.is_table || lobby.is_seated(me.id) || lobby.is_waiting(me.id))
    });
    let is_playing = untrack(|| room.lobby.read().is_playing() && !room.seats().is_empty());
    let pointing = expect_context::<RoomParts>().pointing.get_value();
    let hints = |pointing: RwSignal<Pointing>| {
        hints_button(Callback::new(move |()| {
            pointing.try_set(Pointing::ForEveryone);
            on_close.try_run(());
        }))
    };
    view! {
        {erased(pointing.filter(|_| is_playing).map(hints))}
        {dynamic(move || may_pause.get().then(pause))}
        {dynamic(move || may_wait.get().then(|| view! { <SitNextButton room /> }))}
    }
}
