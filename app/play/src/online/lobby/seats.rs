//! Who sits where, and who is only looking on.

use judge::Seat;
use kit::figures::emblem;
use kit::i18n::{t, texts};
use kit::ui::{Art, Icon, Questions, dynamic, erased};
use leptos::prelude::*;
use room::protocol::Request;
use room::{Chair, Member, PersonId, Quality};

use super::holders::{Companion, MemberFacts, OtherHolder};
use super::unseated::{Removed, Waiting};
use crate::online::{RoomClient, chair_name};

texts! {
    SIT: "Free: sit here", "빈자리: 여기 앉기";
    TABLE: "Table", "가운데 놓는 판";
    WATCHING: "Watching", "구경";
    VACATE: "Free the seat of {0}", "{0} 자리 비우기";
}

#[component]
pub fn People(room: RoomClient, questions: Questions) -> impl IntoView {
    let mut seats = room.lobby.read_untracked().seating.clone();
    seats.sort_unstable();
    let onlookers = Memo::new(move |_| {
        let lobby = room.lobby.read();

        let members = lobby
            .members
            .iter()
            .filter(|member| member.quality != Quality::Away);
        members
            .filter(|member| !lobby.has_own_chair(member.id) && !lobby.is_waiting(member.id))
            .cloned()
            .collect::<Vec<_>>()
    });
    let onlooker = move |member: Member| {
        let (icon, part) = if member.is_table {
            ("tablet", TABLE)
        } else {
            ("eye", WATCHING)
        };
        view! {
            <li class="person">
                <Icon name=icon />
                <MemberFacts room member part=Some(part) questions />
            </li>
        }
    };
    view! {
        <ul class="people">
            {erased(seats.into_iter().map(|seat| view! { <SeatRow room seat questions /> }))}
            <Waiting room />
            {dynamic(move || onlookers.get().into_iter().map(onlooker))}
            <Removed room />
        </ul>
    }
}

#[derive(Clone, PartialEq)]
enum SeatHolder {
    Nobody,
    Member(Member),
    /// A companion at this device, whose name can be typed here.
    Companion(PersonId),
    /// A bot, another device's companion, or someone who has left.
    Other(Chair),
}

#[component]
fn SeatRow(room: RoomClient, seat: Seat, questions: Questions) -> impl IntoView {
    let is_between_games = room.lobby.read_untracked().round.is_none();
    let holder = Memo::new(move |_| {
        let lobby = room.lobby.read();
        let Some(chair) = lobby.chair(seat) else {
            return SeatHolder::Nobody;
        };
        match chair.member.and_then(|id| lobby.member(id)) {
            Some(member) if !chair.is_companion => SeatHolder::Member(member.clone()),
            Some(member) if member.id == room.me.get() && is_between_games => {
                SeatHolder::Companion(chair.profile.person)
            }
            _ => SeatHolder::Other(chair.clone()),
        }
    });
    let content = move || {
        [match holder.get() {
            SeatHolder::Nobody => view! {
                <button
                    class="sit"
                    data-action="sit"
                    on:click=move |_| room.send(&Request::Sit(Some(seat)))
                >
                    {t(SIT)}
                </button>
            }
            .into_any(),
            SeatHolder::Member(member) => {
                view! { <MemberFacts room member part=None questions /> }.into_any()
            }
            SeatHolder::Companion(_) => view! { <Companion room seat /> }.into_any(),
            SeatHolder::Other(chair) => {
                view! { <OtherHolder room chair may_change=is_between_games /> }.into_any()
            }
        }]
    };
    let may_vacate = move || match &*holder.read() {
        SeatHolder::Nobody => false,
        SeatHolder::Companion(_) => true,
        SeatHolder::Other(_) => room.is_host(),
        // They stay in the room, and may sit down again.
        SeatHolder::Member(member) => {
            room.is_host()
                && (member.quality == Quality::Away
                    || room.lobby.read().came_before(member.id, room.me.get()))
        }
    };
    let vacate = move || {
        let lobby = room.lobby.read();
        let name = lobby.chair(seat).map(|chair| chair_name(&lobby, chair));
        VACATE.with(&[&name.unwrap_or_default()])
    };
    view! {
        <li
            class="person"
            data-chair=seat.0
            data-owner=seat.0
            data-sitter=move || room.lobby.read().chair(seat)?.profile.name.clone()
            data-free=move || *holder.read() == SeatHolder::Nobody
            hidden=move || !is_between_games && *holder.read() == SeatHolder::Nobody
        >
            <Art name=emblem(seat).id />
            {dynamic(content)}
            <button
                class="dismiss"
                data-action="vacate"
                aria-label=vacate
                hidden=move || !(is_between_games && may_vacate())
                on:click=move |_| room.send(&Request::Vacate(seat))
            >
                <Icon name="cross" />
            </button>
        </li>
    }
}
