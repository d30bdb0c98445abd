//! The rows of those who wait for a seat, and of those whom the host has removed.

use kit::i18n::{t, texts};
use kit::ui::{Icon, dynamic};
use leptos::prelude::*;
use room::Waiter;
use room::protocol::{Order, Request};

use crate::online::{RoomClient, people};

texts! {
    IN_LINE: "Next", "다음 판에";
    STOP_WAITING: "Take {0} out of the line", "{0} 줄에서 빼기";
    READMIT: "Let back in", "다시 허락하기";
}

#[component]
pub fn Waiting(room: RoomClient) -> impl IntoView {
    let waiting = Memo::new(move |_| room.lobby.read().waiting.clone());
    let row = move |Waiter {
                        member, profile, ..
                    }| {
        let (member, person, name) = (member?, profile.person, people::name(&profile));
        Some(view! {
            <li class="person" data-waiter=name.clone()>
                <Icon name="clock" />
                {people::portrait(room, &profile)}
                <span class="name">{name.clone()}</span>
                <small class="tag">{t(IN_LINE)}</small>
                <button
                    class="dismiss"
                    data-action="stop-waiting"
                    aria-label=STOP_WAITING.with(&[&name])
                    hidden=move || !(room.is_host() || member == room.me.get())
                    on:click=move |_| room.send(&Request::StopWaiting(person))
                >
                    <Icon name="cross" />
                </button>
            </li>
        })
    };
    dynamic(move || waiting.get().into_iter().filter_map(row))
}

/// Only the host sees these.
#[component]
pub fn Removed(room: RoomClient) -> impl IntoView {
    let removed = Memo::new(move |_| room.is_host().then(|| room.lobby.read().removed.clone()));
    let row = move |room::Removed { member, profile }| {
        view! {
            <li class="person" data-removed>
                <Icon name="lock" />
                {people::portrait(room, &profile)}
                <span class="name">{people::name(&profile)}</span>
                <button
                    class="button"
                    data-action="readmit"
                    on:click=move |_| room.order(Order::Readmit(member))
                >
                    {t(READMIT)}
                </button>
            </li>
        }
    };
    dynamic(move || removed.get().into_iter().flatten().map(row))
}
