//! How things stand today, where the player can go, and what has happened.

use judge::village::{Building, Note, Place, Target, Whereabouts};
use kit::i18n::texts;
use kit::ui::dynamic;
use leptos::prelude::*;

use super::heading;
use crate::art::{self, Art, icon};
use crate::game::Game;
use crate::overlay::{Request, Subject, sky_sign};
use crate::parts::{button, group, picture, text};
use crate::words;

texts! {
    DAY: "Day {0}", "{0}일째";
    HERE: "You are at {0}.", "지금 {0} 쪽에 있어요.";
    TO_DO: "Things to do", "할 일";
    DONE: "Quests done: {0}. Favours done: {1}.", "심부름을 {0}번 했고, 부탁을 {1}번 들어줬어요.";
    KEYS: "Keys: WASD or the arrows walk, Shift runs, E acts, and Esc goes back.",
        "키보드: 화살표로 걷고, Shift로 달리고, E로 말을 걸거나 주워요. Esc는 닫기예요.";
    BOARD: "Weather board", "날씨 게시판";
    GATE: "Gate to the other games", "다른 게임으로 가는 문";
    OUTSIDE: "Go out", "나가기";
    EMPTY_LOG: "What you find and do is written here.", "찾은 것과 한 일이 여기에 적혀요.";
}

pub fn status(game: Game) -> AnyView {
    let signs = game.watch(|world| (world.spell().season, world.spell().weather, sky_sign(world)));
    let fact = |sign, words: AnyView| group("tile", [picture(icon(sign)), words]);
    let facts = dynamic(move || {
        let (season, weather, sky) = signs.get();
        let day =
            move || DAY.with(&[&game.read(|world| world.village().clock.day().saturating_add(1))]);
        [
            fact("log", text("caption", day)),
            fact(
                season.id(),
                text("caption", move || words::find("seasons", season.id())),
            ),
            fact(
                sky,
                text("caption", move || words::find("weathers", weather.id())),
            ),
        ]
    });
    let here = move || {
        game.read(|world| {
            HERE.with(&[&words::whereabouts(
                world.whereabouts(world.player().body.position),
            )])
        })
    };
    let done = move || {
        game.read(|world| DONE.with(&[&world.player().quests_done, &world.player().favours_done]))
    };
    let requests = game.watch(Request::all);
    group(
        "stack",
        [
            group("tile-grid", [facts]),
            text("line", here),
            heading(|| TO_DO.get()),
            dynamic(move || {
                requests
                    .get()
                    .into_iter()
                    .map(move |request| request.view(game))
            }),
            text("note", done),
            text("note keys", || KEYS.get()),
        ],
    )
}

pub fn places(game: Game) -> AnyView {
    let state = game.watch(|world| {
        (
            world.village().is_hill_open,
            world.player().body.position.room,
        )
    });
    let way = move |id, art: Art, target, name: crate::parts::Label| {
        let name = text("caption", move || words::capitalised(name()));
        button("tile", id, move || game.go_to(target)).showing([picture(art), name])
    };
    let named = |there| crate::parts::label(move || words::whereabouts(there));
    let fixed = |name: kit::i18n::Text| crate::parts::label(move || name.get());
    let ways = move || {
        let (is_hill_open, room) = state.get();
        let buildings = Building::ALL
            .into_iter()
            .filter(|&one| is_hill_open || one != Building::Observatory);
        let buildings = buildings.filter(|&one| Some(one) != room);
        let outdoors = Place::open(is_hill_open).filter(|place| place.building().is_none());
        let mut ways = Vec::from_iter(
            room.map(|_| way("outside", icon("leave"), Target::Exit, fixed(OUTSIDE))),
        );
        ways.extend(buildings.map(|one| {
            way(
                one.id(),
                one.into(),
                Target::Entrance(one),
                named(Whereabouts::Building(one)),
            )
        }));
        ways.extend(outdoors.map(|one| {
            way(
                one.id(),
                one.into(),
                Target::Place(one),
                named(Whereabouts::Place(one)),
            )
        }));
        ways.push(way(
            "board",
            judge::village::map::Prop::Board.into(),
            Target::Board,
            fixed(BOARD),
        ));
        ways.push(way("gate", art::GATE, Target::Gate, fixed(GATE)));
        ways
    };
    group("tile-grid", [dynamic(ways)])
}

pub fn log(game: Game) -> AnyView {
    let log = game.watch(|world| world.player().log.clone());
    let entry = move |(minute, note): (u32, Note)| {
        let time = text("time", move || words::time(minute));
        group(
            "entry",
            [time].into_iter().chain(Subject::Note(note).view(game)),
        )
    };
    let entries = move || {
        let log = log.get();
        let empty = log.is_empty().then(|| text("note", || EMPTY_LOG.get()));
        log.into_iter().rev().map(entry).chain(empty)
    };
    group("stack", [dynamic(entries)])
}
