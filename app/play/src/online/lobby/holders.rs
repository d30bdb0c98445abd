//! What a row of the list says of a member, a companion or a bot.

use judge::{Level, Seat};
use kit::i18n::{Text, t, texts};
use kit::settings::MAX_NAME_LENGTH;
use kit::ui::{Art, Icon, Questions, dynamic};
use leptos::prelude::*;
use room::protocol::{Order, Request};
use room::{Chair, Member, Profile};

use crate::online::people::{self, Bars};
use crate::online::{RoomClient, chair_name, text};

texts! {
    HOST: "Host", "방장";
    READY: "Ready", "준비 끝";
    LEVEL: "{0}: change its level", "{0}: 실력 바꾸기";
    REMOVE: "Remove {0}", "{0} 내보내기";
    ASK_REMOVE: "Remove {0} from the room? They cannot come back.", "{0} 님을 내보낼까요? 다시 들어올 수 없어요.";
}

#[component]
pub fn MemberFacts(
    room: RoomClient,
    member: Member,
    part: Option<Text>,
    questions: Questions,
) -> impl IntoView {
    let Member {
        id,
        profile,
        quality,
        is_ready,
        ..
    } = member;
    let mascot = people::mascot(&profile).id;
    let name = Signal::derive(move || people::name(&profile));
    let is_host = move || room.lobby.read().host == id;
    let tags = move || {
        let is_ready = is_ready && !is_host() && part.is_none();
        let tags = [
            ("you", (id == room.me.get()).then_some(text::YOU)),
            ("host", is_host().then_some(HOST)),
            ("ready", is_ready.then_some(READY)),
            ("part", part),
        ];
        let tag = |(kind, label): (&'static str, Option<Text>)| {
            Some(view! {
                <small class="tag" data-tag=kind>
                    {t(label?)}
                </small>
            })
        };
        tags.into_iter().filter_map(tag)
    };
    let question = Signal::derive(move || ASK_REMOVE.with(&[&name.get()]));
    let remove = move |_| {
        questions.ask(question.get_untracked(), move || {
            room.order(Order::Remove(id));
        });
    };
    view! {
        <Art name=mascot />
        <span class="name">{move || name.get()}</span>
        {dynamic(tags)}
        <Bars quality />
        <button
            class="dismiss"
            data-action="remove"
            aria-label=move || REMOVE.with(&[&name.get()])
            hidden=move || !room.lobby.read().may_remove(room.me.get(), id)
            on:click=remove
        >
            <Icon name="cross" />
        </button>
    }
}

#[component]
pub fn Companion(room: RoomClient, seat: Seat) -> impl IntoView {
    let profile = room
        .lobby
        .read_untracked()
        .chair(seat)
        .map(|chair| chair.profile.clone());
    let profile = profile.unwrap_or_default();
    let (mascot, figure) = (profile.mascot, people::mascot(&profile));
    let rename = move |event| {
        let profile = Profile {
            name: Some(event_target_value(&event)),
            mascot,
            ..Profile::default()
        };
        room.send(&Request::Introduce {
            seat: Some(seat),
            profile,
        });
    };
    view! {
        <Art name=figure.id />
        <input
            class="field"
            name=format!("name-{seat}")
            autocomplete="off"
            maxlength=MAX_NAME_LENGTH
            aria-label=t(text::NICKNAME)
            placeholder=t(figure.name)
            value=profile.name.unwrap_or_default()
            on:input=rename
        />
    }
}

#[component]
pub fn OtherHolder(room: RoomClient, chair: Chair, may_change: bool) -> impl IntoView {
    let (seat, mascot) = (chair.seat, people::mascot(&chair.profile).id);
    let bot = chair.bot.filter(|_| chair.member.is_none());
    let name = Signal::derive(move || chair_name(&chair));
    let Some(level) = bot else {
        return view! {
            <Art name=mascot />
            <span class="name">{move || name.get()}</span>
        }
        .into_any();
    };
    let level = Level::ALL
        .into_iter()
        .skip_while(|&other| other != level)
        .nth(1)
        .unwrap_or(Level::Easy);
    view! {
        <button
            class="bot-level"
            data-action="bot-level"
            data-repeats
            aria-label=move || LEVEL.with(&[&name.get()])
            disabled=move || !(may_change && room.is_host())
            on:click=move |_| {
                room
                    .order(Order::Bot {
                        seat: Some(seat),
                        level,
                    });
            }
        >
            <Icon name="robot" />
            <span class="name">{move || name.get()}</span>
            <Icon name="again" />
        </button>
    }
    .into_any()
}
