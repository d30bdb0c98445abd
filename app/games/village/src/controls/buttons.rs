//! The one button for whatever is near, and the small ones beside it.

use judge::village::{Action, ITEM_SPOTS, Target, World};
use kit::i18n::{Text, texts};
use kit::ui::dynamic;
use leptos::prelude::*;

use crate::art::icon;
use crate::game::Game;
use crate::panels::{DECORATE, Panel};
use crate::parts::{Picture, button, group, picture, text};
use crate::words;

texts! {
    TALK: "Talk", "말 걸기";
    GIVE: "Give", "선물";
    PICK_UP: "Pick up", "줍기";
    LOOK: "Look", "살펴보기";
    ENTER: "Go in", "들어가기";
    LEAVE: "Go out", "나가기";
    OTHER_GAMES: "Other games", "다른 게임";
    NOTHING_NEAR: "Nothing is near", "가까이에 아무것도 없어요";
    RUN: "Run", "달리기";
    STROLL: "Stroll", "산책";
    RESET_VIEW: "Reset the view", "화면 되돌리기";
}

/// What the button does, its sign, and what it does that to.
fn describe(target: Option<Target>) -> (Text, &'static str, Option<Picture>) {
    match target {
        Some(Target::Villager(id)) => (TALK, "talk", Some(Picture::Face(id))),
        Some(Target::Friend(id)) => (GIVE, "gift", Some(Picture::Friend(id))),
        Some(Target::Item(spot)) => (
            PICK_UP,
            "pick",
            ITEM_SPOTS.get(spot).map(|&(item, _)| item.into()),
        ),
        Some(Target::Discovery(_) | Target::Board) => (LOOK, "look", None),
        Some(Target::Entrance(building)) => (ENTER, "enter", Some(building.into())),
        Some(Target::Exit) => (LEAVE, "leave", None),
        Some(Target::Gate) => (OTHER_GAMES, "leave", Some(crate::art::GATE.into())),
        _ => (NOTHING_NEAR, "pick", None),
    }
}

fn name_of(world: &World, target: Option<Target>) -> String {
    match target {
        Some(Target::Villager(id)) => words::villager(world, id),
        Some(Target::Friend(id)) => words::friend(world, id),
        Some(Target::Item(spot)) => ITEM_SPOTS
            .get(spot)
            .map(|&(item, _)| words::item(item))
            .unwrap_or_default(),
        Some(Target::Entrance(building)) => words::find("places", building.id()),
        _ => String::new(),
    }
}

pub fn buttons(game: Game) -> AnyView {
    let nearby = game.watch(World::nearby);
    let face = move || {
        let (_, sign, object) = describe(nearby.get());
        [
            Some(picture(icon(sign))),
            object.map(|object| group("object", [object.view(game)])),
        ]
        .into_iter()
        .flatten()
    };
    let label = move || {
        let name = game.peek(|world| name_of(world, nearby.get()));
        format!("{} {name}", describe(nearby.get()).0.get())
    };
    let small = move |action, name: Text, is_on: Option<Signal<bool>>, run: fn(Game)| {
        let mut button =
            button("round-button", action, move || run(game)).labelled(move || name.get());
        button.is_pressed = is_on;
        button.showing([picture(icon(action))])
    };
    let is_running = Signal::derive(move || game.preferences.read().is_running);
    let is_strolling = Signal::derive(move || game.read(World::is_strolling));
    let is_home = game.watch(World::is_in_own_room);
    let is_adjusted =
        game.watch(move |_| game.paint(|painter| painter.camera.is_adjusted()) == Some(true));
    let reset_view = move || {
        small("centre", RESET_VIEW, None, |game| {
            _ = game.paint(|painter| painter.camera.reset());
        })
    };
    let decorate = move || {
        small("decorate", DECORATE, None, |game| {
            game.show_panel(Some(Panel::Decorating));
        })
    };
    let small_ones = [
        small("stroll", STROLL, Some(is_strolling), |game| {
            let is_strolling = game.peek(World::is_strolling);
            game.act(if is_strolling {
                Action::Stop
            } else {
                Action::Stroll
            });
        }),
        small("run", RUN, Some(is_running), |game| {
            game.preferences.write().is_running ^= true;
        }),
        dynamic(move || is_home.get().then(decorate)),
        dynamic(move || is_adjusted.get().then(reset_view)),
    ];
    let caption = text("caption", move || {
        nearby
            .get()
            .map(|near| describe(Some(near)).0.get())
            .unwrap_or_default()
    });
    view! {
        <div class="actions" data-near=move || nearby.get().map(|near| describe(Some(near)).1)>
            {group("small-actions", small_ones)}
            {button("use", "use", move || game.act(Action::Use)).labelled(label).showing([dynamic(face), caption])}
        </div>
    }
    .into_any()
}
