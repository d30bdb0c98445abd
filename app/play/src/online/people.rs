//! What people are called, how they say so, and how well they are connected.

use judge::Seat;
use judge::people::{COLOURS, Face};
use judge::record::Occupant;
use kit::bots;
use kit::figures::{Figure, MASCOTS};
use kit::i18n::{t, texts};
use kit::people::{Portrait, use_people};
use kit::settings::MAX_NAME_LENGTH;
use kit::ui::{Art, Choice, Icon, dynamic, erased};
use leptos::prelude::*;
use room::{Chair, Lobby, Member, MemberId, Profile, Quality};

use super::{RoomClient, text};
use crate::hosting::{Audience, Names, Players};

texts! {
    PICTURE: "Your picture", "내 그림";
    AWAY: "Away", "잠깐 나갔어요";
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
    let mascot = || mascot(profile).name.get();
    let name = profile.name.clone().unwrap_or_else(mascot);
    match profile.number {
        Some(number) => format!("{name} {number}"),
        None => name,
    }
}

/// With this device's own photo of the person, or else the one that their device shows.
fn face(room: RoomClient, profile: &Profile) -> Face {
    let own = || use_people().called(profile.name.as_ref()?)?.face.photo;
    let shown = || {
        let number = room.lobby.read().photo_of(profile.person)?;
        let photos = room.photos.read();
        photos.iter().find(|(known, _)| *known == number)?.1.clone()
    };
    // From the last one down, since a family is given them from the first up.
    let spare_colour = COLOURS - 1 - profile.person.0.to_le_bytes()[0] % COLOURS;
    Face {
        mascot: profile.mascot,
        colour: profile.colour.unwrap_or(spare_colour),
        photo: own().or_else(shown),
    }
}

pub fn portrait(room: RoomClient, profile: &Profile) -> AnyView {
    let profile = profile.clone();
    let face = Memo::new(move |_| face(room, &profile));
    dynamic(move || [view! { <Portrait face=face.get() /> }])
}

/// `None` for a person's chair, also while a bot stands in for them.
pub fn bot_in(lobby: &Lobby, seat: Seat) -> Option<Figure> {
    let empty = lobby.chairs.iter().filter(|chair| chair.member.is_none());
    let bots: Vec<_> = empty
        .filter_map(|chair| Some((chair.seat, chair.bot?)))
        .collect();
    bots::character(seat, &bots)
}

pub fn chair_name(lobby: &Lobby, chair: &Chair) -> String {
    bot_in(lobby, chair.seat).map_or_else(|| name(&chair.profile), |bot| bot.name.get())
}

/// Those who play at a device, its owner first. If nobody does, just its owner.
pub fn players_at(lobby: &Lobby, id: MemberId) -> Vec<Profile> {
    let is_for_others = lobby.is_seated(id) && !lobby.has_own_chair(id);
    let owner = lobby.member(id).filter(|_| !is_for_others);
    let companions = lobby.chairs_of(id).filter(|chair| chair.is_companion);
    let profiles = owner.map(|owner| &owner.profile).into_iter();
    profiles
        .chain(companions.map(|chair| &chair.profile))
        .cloned()
        .collect()
}

/// The names of those who play at these devices.
pub fn names<'a>(lobby: &Lobby, members: impl Iterator<Item = &'a Member>) -> String {
    let players = members.flat_map(|member| players_at(lobby, member.id));
    let names: Vec<String> = players.map(|profile| name(&profile)).collect();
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

/// Follows the lobby, where a name can be corrected and a photo shown or withdrawn.
pub fn seat_names(room: RoomClient) -> Names {
    // The lobby credits a bot just before the game's last frame, and so before the result is drawn.
    let sitter = move |chair: &Chair| {
        if let Some(level) = chair.credited_bot.or(chair.bot.filter(|_| chair.is_bot())) {
            return (Occupant::bot(chair.seat, level), None);
        }
        let occupant = Occupant::new(chair.seat, &name(&chair.profile));
        (occupant, Some(face(room, &chair.profile)))
    };
    let names = Names::new(Vec::new());
    let sitters = Memo::new(move |_| {
        room.lobby
            .read()
            .chairs
            .iter()
            .map(sitter)
            .collect::<Vec<_>>()
    });
    names.set_sitters(sitters.get_untracked());
    Effect::new(move |before: Option<()>| {
        let sitters = sitters.get();
        if before.is_some() {
            names.set_sitters(sitters);
        }
    });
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
    // One of the family has a face already.
    let people = use_people();
    let is_known = move || people.called(&name.read()).is_some();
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
            <fieldset class="choices" aria-label=t(PICTURE) hidden=is_known>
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
