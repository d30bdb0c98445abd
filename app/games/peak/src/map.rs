//! The map: choosing the next room, and before the first, a hero.

use std::fmt::Write;

use judge::Seat;
use judge::peak::{Action, FLOORS, Hero, LANES, Map, Room};
use kit::i18n::{t, texts};
use kit::ui::{dynamic, erased, icon, picture};
use leptos::prelude::*;

use crate::parts::{control, group, hero_picture, text};
use crate::table::{Table, bar};
use crate::{describe, notes, words};

texts! {
    COSY: "Cosy", "포근 모드";
    CHOOSE_HERO: "Choose your hero", "누구랑 올라갈까요?";
}

pub fn draw(table: Table) -> AnyView {
    let is_choosing = table.run.read().is_at_start() && table.coach().seats().next().is_some();
    view! {
        {bar::party(table)}
        <div class="main">
            {erased(is_choosing.then(|| hero_choices(table)))}
            {chart(table, true)}
        </div>
    }
    .into_any()
}

/// The map as a sheet shows it, where nothing can be entered.
pub fn overview(table: Table) -> AnyView {
    chart(table, false)
}

fn hero_choices(table: Table) -> AnyView {
    let own = Memo::new(move |_| table.member(|member| Some((member.hero, member.is_cosy))));
    let is_cosy = move || own.get().is_some_and(|(_, is_cosy)| is_cosy);
    let choose = move |hero, is_cosy| {
        notes::remember_choice(table, hero, is_cosy);
        table.act(Action::Become { hero, is_cosy });
    };
    let choice = move |id: &'static str, parts: [AnyView; 2], is_on: Signal<bool>, tap: AnyView| {
        view! {
            <div class="hero-choice" data-choice=id data-on=move || is_on.get()>
                {erased(parts)}
                {tap}
            </div>
        }
    };
    let hero = move |hero: Hero| {
        let on_tap = move || {
            table.tell(|| describe::hero(hero));
            choose(hero, is_cosy());
        };
        let parts = [
            hero_picture(hero),
            dynamic(move || [text("words", describe::hero_name(hero))]),
        ];
        let is_on = Signal::derive(move || table.hero() == hero);
        choice(
            hero.id(),
            parts,
            is_on,
            control("become", move || describe::hero(hero), on_tap),
        )
    };
    let toggle = move || {
        table.tell(|| {
            if is_cosy() {
                String::new()
            } else {
                describe::COSY.get()
            }
        });
        choose(table.hero(), !is_cosy());
    };
    let parts = [icon("cosy"), dynamic(move || [text("words", COSY.get())])];
    let cosy = choice(
        "cosy",
        parts,
        Signal::derive(is_cosy),
        control("cosy", t(describe::COSY), toggle),
    );
    view! {
        <div class="hero-choices" role="group" aria-label=t(CHOOSE_HERO) data-owner=move || table.seat.get().0>
            {erased(Hero::ALL.map(hero))}
            {cosy}
            <p>{move || words::find("heroes", table.hero().id())}</p>
        </div>
    }
    .into_any()
}

/// Where a room is, in hundredths of the upright map.
fn point(floor: usize, lane: u8) -> (usize, usize) {
    let up = if floor == FLOORS { 90 } else { 5 + 10 * floor };
    (18 + 32 * usize::from(lane), 100 - up)
}

/// An SVG path of the links that `is_wanted`, given their floor and their two lanes.
fn links(map: &Map, is_wanted: impl Fn(usize, u8, u8) -> bool) -> String {
    let mut path = String::new();
    for floor in 1..=FLOORS {
        for (from, to) in (0..LANES).flat_map(|from| (0..LANES).map(move |to| (from, to))) {
            if map.leads(from, floor, to) && is_wanted(floor, from, to) {
                let ((x, y), (end_x, end_y)) = (point(floor - 1, from), point(floor, to));
                let _ = write!(path, "M{x} {y}L{end_x} {end_y}");
            }
        }
    }
    path
}

fn chart(table: Table, is_live: bool) -> AnyView {
    let run = table.run.get_untracked();
    let (map, trail) = (run.map, &run.trail);
    let was_walked = |floor: usize, from, to| trail.get(floor - 1..=floor) == Some(&[from, to]);
    let is_next = |floor: usize, from, _| floor == trail.len() && trail.last() == Some(&from);
    let node = |(floor, lane): (usize, u8)| {
        let room = map.room(floor, lane)?;
        let is_open = floor == trail.len() && run.open_lanes().any(|open| open == lane);
        let state = match trail.get(floor) {
            Some(&taken) if taken == lane && floor + 1 == trail.len() => "here",
            Some(&taken) if taken == lane => "walked",
            Some(_) => "missed",
            None if is_open => "open",
            None if floor == trail.len() => "missed",
            None => "ahead",
        };
        let words = move || {
            let boss = (room == Room::Boss).then(|| words::find("monsters", map.boss.name()));
            describe::sentences([words::find("rooms", room.id())].into_iter().chain(boss))
        };
        let can_enter = is_open && is_live;
        let on_tap = move || {
            if can_enter {
                vote(table, lane);
            } else {
                table.tell(words);
            }
        };
        let art = match room {
            _ if state == "here" => hero_picture(table.hero()),
            Room::Boss => picture("monsters", map.boss.name()),
            _ => icon(room.id()),
        };
        let ((x, y), action) = (point(floor, lane), if can_enter { "enter" } else { "room" });
        Some(view! {
            <div
                class="node"
                data-node=is_live.then_some(room.id())
                data-room-kind=room.id()
                data-lane=lane
                data-state=state
                data-open=can_enter
                style=format!("--across: {x}%; --down: {y}%")
            >
                {art}
                {erased(can_enter.then(|| voters(table, lane)))}
                {control(action, words, on_tap)}
            </div>
        })
    };
    let places = (0..=FLOORS).flat_map(|floor| (0..LANES).map(move |lane| (floor, lane)));
    view! {
        <div class="map">
            <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
                <g>
                    <path class="links" d=links(&map, |_, _, _| true)></path>
                    <path class="next" d=links(&map, is_next)></path>
                    <path class="walked" d=links(&map, was_walked)></path>
                </g>
            </svg>
            {erased(places.filter_map(node))}
        </div>
    }
    .into_any()
}

/// The faces of the people who have voted for a lane.
fn voters(table: Table, lane: u8) -> AnyView {
    let seats = Memo::new(move |_| {
        let run = table.run.read();
        let is_for = |ballot: judge::peak::Ballot| ballot.lane == lane && !ballot.is_bots;
        let voters = run
            .members()
            .filter(|member| member.ballot.is_some_and(is_for));
        let voters = voters.map(|member| (member.seat, member.hero));
        voters.collect::<Vec<_>>()
    });
    let face = |(seat, hero): (Seat, Hero)| {
        view! { <span class="hero-badge" data-owner=seat.0>{hero_picture(hero)}</span> }
    };
    let faces = dynamic(move || seats.get().into_iter().map(face));
    group("voters", [faces])
}

fn vote(table: Table, lane: u8) {
    if table.run.read().open_lanes().count() > 1 {
        return table.act(Action::Vote(lane));
    }
    // With only one way on, one tap speaks for everyone at this screen.
    let awaited: Vec<Seat> = table
        .coach()
        .seats()
        .filter(|&seat| table.run.read().awaits(seat))
        .collect();
    for seat in awaited {
        table.hosting().act(seat, Action::Vote(lane));
    }
}
