//! What people are called, how they say so, and how well they are connected.

use judge::Seat;
use judge::record::Occupant;
use kit::bots;
use kit::figures::{Figure, MASCOTS};
use kit::i18n::{t, texts};
use kit::settings::MAX_NAME_LENGTH;
use kit::ui::{Art, Choice, Icon, dynamic, erased};
use leptos::prelude::*;
use room::{Chair, Member, Profile, Quality};

use super::{RoomClient, text};
use crate::hosting::{Audience, Names, Players};

texts! {
    PICTURE: "Your picture", "내 그림";
    AWAY: "Away", "자리 비움";
    TOO_SLOW: "Very slow connection", "연결이 아주 느려요";
    SLOW: "Slow connection", "연결이 느려요";
    FAIR: "Fair connection", "연결이 보통이에요";
    GOOD: "Good connection", "연결이 좋아요";
    STAND_IN: "A bot is standing in", "로봇이 대신하고 있어요";
}

pub fn mascot(profile: &Profile) -> Figure {
    MASCOTS[usize::from(profile.mascot) % MASCOTS.len()]
}

/// A person's nickname, or else their mascot's name. Call it inside a reactive closure.
pub fn name(profile: &Profile) -> String {
    profile
        .name
        .clone()
        .unwrap_or_else(|| mascot(profile).name.get())
}

pub fn chair_name(chair: &Chair) -> String {
    match chair.bot.filter(|_| chair.member.is_none()) {
        Some(level) => bots::name(level),
        None => name(&chair.profile),
    }
}

pub fn names<'a>(members: impl Iterator<Item = &'a Member>) -> String {
    let names: Vec<String> = members.map(|member| name(&member.profile)).collect();
    names.join(", ")
}

/// Who is in the game that has just begun, and how this device's screen is looked at.
pub fn players(room: RoomClient) -> Players {
    let (me, seats) = (room.member(), room.seats());
    let mut players = Players::new(seat_names(room), &seats);
    let lobby = room.lobby.read();
    // A companion at a watcher's screen is not alone with it.
    let has_companion = lobby.chairs_of(me.id).any(|chair| chair.is_companion);
    if me.is_table || has_companion {
        players.audience = Audience::Shared;
    } else if seats.len() == 1 && lobby.members.iter().any(|member| member.is_table) {
        players.audience = Audience::BesideShared;
    }
    let own = lobby
        .chairs_of(me.id)
        .min_by_key(|chair| chair.is_companion);
    if let Some(chair) = own.or(lobby.chairs.first()) {
        players.bottom = chair.seat;
    }
    players.badge = Some(Callback::new(move |seat| {
        view! { <SeatSignal room seat /> }.into_any()
    }));
    players
}

/// Whoever shares a mascot with an earlier seat goes by the seat's emblem.
fn seat_names(room: RoomClient) -> Names {
    let lobby = room.lobby.read();
    let has_own_mascot = |chair: &Chair| {
        let mut people = lobby.chairs.iter().filter(|other| !other.is_bot());
        people.find(|other| other.profile.mascot == chair.profile.mascot) == Some(chair)
    };
    let occupant = |chair: &Chair| match (chair.member, chair.bot, &chair.profile.name) {
        (None, Some(level), _) => Occupant::bot(chair.seat, level),
        (.., None) if !has_own_mascot(chair) => Occupant::new(chair.seat, ""),
        _ => Occupant::new(chair.seat, &chair_name(chair)),
    };
    let names = Names::new(lobby.chairs.iter().map(occupant).collect());
    for chair in lobby.chairs.iter().filter(|chair| has_own_mascot(chair)) {
        let mascot = chair.profile.mascot;
        let face = judge::people::Face {
            mascot,
            colour: mascot,
            photo: None,
        };
        names.set_face(chair.seat, face);
    }
    // The lobby says so just before the game's last frame, and so before the result is drawn.
    let credit_bots = move || {
        for chair in &room.lobby.read().chairs {
            if let Some(level) = chair.credited_bot {
                names.give_to_bot(chair.seat, level);
            }
        }
    };
    credit_bots();
    Effect::new(credit_bots);
    names
}

#[component]
pub fn ProfileFields(
    name: Signal<String>,
    mascot: Signal<Option<u8>>,
    on_name: Callback<String>,
    on_mascot: Callback<u8>,
) -> impl IntoView {
    let choice = move |(number, figure): (u8, Figure)| {
        view! {
            <Choice
                group="mascot"
                value=figure.id.to_owned()
                checked=Signal::derive(move || mascot.get() == Some(number))
                on_pick=Callback::new(move |()| on_mascot.run(number))
            >
                <Art name=figure.id />
                <span class="unseen">{t(figure.name)}</span>
            </Choice>
        }
    };
    let field = NodeRef::<leptos::html::Input>::new();
    // Never while it is being typed in, which would break a Korean syllable in two.
    Effect::new(move || {
        let name = name.get();
        if let Some(field) = field
            .get()
            .filter(|field| !field.matches(":focus").unwrap_or(false))
        {
            field.set_value(&name);
        }
    });
    view! {
        <div class="profile">
            <fieldset class="choices" aria-label=t(PICTURE)>
                {erased((0..).zip(MASCOTS).map(choice))}
            </fieldset>
            <input
                class="field"
                name="nickname"
                autocomplete="off"
                maxlength=MAX_NAME_LENGTH
                aria-label=t(text::NICKNAME)
                placeholder=t(text::NICKNAME)
                node_ref=field
                on:input=move |event| on_name.run(event_target_value(&event))
            />
        </div>
    }
}

#[component]
pub fn Bars(quality: Quality) -> impl IntoView {
    let (id, label) = match quality {
        Quality::Away => ("away", AWAY),
        Quality::TooSlow => ("too-slow", TOO_SLOW),
        Quality::Slow => ("slow", SLOW),
        Quality::Fair => ("fair", FAIR),
        Quality::Good => ("good", GOOD),
    };
    view! {
        <span class="signal" role="img" data-quality=id aria-label=t(label) title=t(label)>
            <i></i>
            <i></i>
            <i></i>
        </span>
    }
}

/// A small badge for a game to put on each seat.
#[component]
fn SeatSignal(room: RoomClient, seat: Seat) -> impl IntoView {
    let state = Memo::new(move |_| {
        let lobby = room.lobby.read();
        let chair = lobby.chair(seat)?;
        Some((lobby.member(chair.member?)?.quality, chair.bot.is_some()))
    });
    dynamic(move || {
        Some(match state.get()? {
            (quality, false) => view! { <Bars quality /> }.into_any(),
            (_, true) => view! {
                <span class="signal" role="img" data-quality="bot" aria-label=t(STAND_IN)>
                    <Icon name="robot" />
                </span>
            }
            .into_any(),
        })
    })
}
