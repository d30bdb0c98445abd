//! What a row of the list says of a member, a companion or a bot.

use judge::{Level, Seat};
use kit::bots;
use kit::i18n::{Text, t, texts};
use kit::settings::MAX_NAME_LENGTH;
use kit::ui::{Art, Icon, Questions, dynamic};
use leptos::prelude::*;
use room::protocol::{Order, Request};
use room::{Chair, Member, Profile, Quality};

use crate::online::people::{self, Bars};
use crate::online::{RoomClient, chair_name, text};

texts! {
    HOST: "Host", "방장";
    READY: "Ready", "준비 끝";
    LEVEL: "{0}: change its level", "{0}: 실력 바꾸기";
    REMOVE: "Remove {0}", "{0} 내보내기";
    ASK_REMOVE: "Remove {0}? They cannot come back until you let them.",
        "{0:을/를} 방에서 내보낼까요? 다시 허락해야 들어올 수 있어요.";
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
    let portrait = people::portrait(room, &profile);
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
    // The same corner frees the seat of someone who is away.
    let may_remove = move || {
        let lobby = room.lobby.read();
        lobby.may_remove(room.me.get(), id) && !(quality == Quality::Away && lobby.round.is_none())
    };
    let remove = move |_| {
        questions.ask(question.get_untracked(), move || {
            room.order(Order::Remove(id));
        });
    };
    view! {
        {portrait}
        <span class="name">{move || name.get()}</span>
        {dynamic(tags)}
        <Bars quality />
        <button
            class="dismiss"
            data-action="remove"
            aria-label=move || REMOVE.with(&[&name.get()])
            hidden=move || !may_remove()
            on:click=remove
        >
            <Icon name="cross" />
        </button>
    }
}

#[component]
pub fn Companion(room: RoomClient, seat: Seat) -> impl IntoView {
    let profile = Memo::new(move |_| {
        let lobby = room.lobby.read();
        lobby
            .chair(seat)
            .map(|chair| chair.profile.clone())
            .unwrap_or_default()
    });
    let unnamed = move || {
        people::name(&Profile {
            name: None,
            ..profile.get()
        })
    };
    let rename = move |event| {
        let profile = Profile {
            name: Some(event_target_value(&event)),
            ..profile.get_untracked()
        };
        room.send(&Request::Introduce {
            seat: Some(seat),
            profile,
        });
    };
    view! {
        {dynamic(move || [people::portrait(room, &profile.get())])}
        <input
            class="field"
            name=format!("name-{seat}")
            autocomplete="off"
            maxlength=MAX_NAME_LENGTH
            aria-label=t(text::NICKNAME)
            placeholder=unnamed
            value=profile.get_untracked().name.unwrap_or_default()
            on:input=rename
        />
    }
}

#[component]
pub fn OtherHolder(room: RoomClient, chair: Chair, may_change: bool) -> impl IntoView {
    let (seat, portrait) = (chair.seat, people::portrait(room, &chair.profile));
    let bot = chair.bot.filter(|_| chair.member.is_none());
    let name = Signal::derive(move || chair_name(&room.lobby.read(), &chair));
    let Some(level) = bot else {
        return view! {
            {portrait}
            <span class="name">{move || name.get()}</span>
        }
        .into_any();
    };
    let level_name = move || bots::level_name(level).get();
    let face =
        move || people::bot_in(&room.lobby.read(), seat).map(|bot| view! { <Art name=bot.id /> });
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
            aria-label=move || LEVEL.with(&[&format!("{}, {}", name.get(), level_name())])
            disabled=move || !(may_change && room.is_host())
            on:click=move |_| {
                room
                    .order(Order::Bot {
                        seat: Some(seat),
                        level,
                    });
            }
        >
            {dynamic(face)}
            <span class="name">{move || name.get()}</span>
            <small>{level_name}</small>
            <Icon name="again" />
        </button>
    }
    .into_any()
}
