//! The neighbours: where each is, and how close a friend.

use judge::village::{POINTS_A_LEVEL, TOP_LEVEL, Target, VillagerId, World};
use kit::i18n::texts;
use kit::ui::{dynamic, erased};
use leptos::prelude::*;

use super::Panel;
use crate::art::icon;
use crate::game::Game;
use crate::parts::{Picture, button, gauge, group, picture, pictures, text};
use crate::words::{self, FILES};

texts! {
    MORE: "About {0}", "{0} 알아보기";
    LOVES: "Loves a {0}.", "{0:을/를} 좋아해요.";
    RELATION: "Closeness: {0} of 100.", "친한 정도는 100점 중 {0}점이에요.";
    UNTOLD: "Each new heart tells more of their story.", "하트가 하나 찰 때마다 이야기를 더 들려줘요.";
}

/// A heart for each level, of which the next fills with the points.
pub fn hearts(game: Game, id: VillagerId) -> AnyView {
    let points = move || game.read(|world| world.neighbour(id).map_or(0, |one| one.points));
    let level = move || {
        game.read(|world| {
            world
                .neighbour(id)
                .map_or(0, judge::village::Neighbour::level)
        })
    };
    let most = u32::from(TOP_LEVEL) * u32::from(POINTS_A_LEVEL);
    group(
        "friendship",
        [
            gauge("hearts", move || u32::from(points()) * 100 / most),
            text("level", move || {
                words::capitalised(words::numbered(&["levels"], level()))
            }),
        ],
    )
}

pub fn list(game: Game) -> AnyView {
    let present = game.watch(|world| world.village().roster.present_ids().collect::<Vec<_>>());
    let roster = (!game.peek(World::is_visitor)).then_some(Panel::Roster);
    let more = [Panel::Graph].into_iter().chain(roster);
    let more = more.map(|panel| panel.button(game, "button"));
    group(
        "stack",
        [
            dynamic(move || present.get().into_iter().map(move |id| row(game, id))),
            group("button-row", more),
        ],
    )
}

fn row(game: Game, id: VillagerId) -> AnyView {
    let is_unfolded = RwSignal::new(false);
    let name = move || game.peek(|world| words::villager(world, id));
    let place = move |world: &World| {
        Some(words::whereabouts(
            world.whereabouts(world.neighbour(id)?.body.position),
        ))
    };
    let lines = [
        text("heading name", name),
        text("detail", move || {
            words::capitalised(game.read(place).unwrap_or_default())
        }),
    ];
    let face = [
        Picture::Face(id).view(game),
        group("words", lines),
        hearts(game, id),
    ];
    let unfold = button("round-button", "about", move || {
        *is_unfolded.write() ^= true;
    })
    .labelled(move || MORE.with(&[&name()]))
    .pressed(move || is_unfolded.get());
    let key = game.peek(|world| {
        let one_of_nine = world
            .village()
            .roster
            .get(id)
            .filter(|one| one.design.is_none());
        one_of_nine.map_or_else(|| id.to_string(), |one| one.character.id().to_owned())
    });
    view! {
        <div class="neighbour">
            <button class="entry" data-villager=key on:click=move |_| game.go_to(Target::Villager(id))>
                {erased(face)}
            </button>
            {unfold.showing([picture(icon("book"))])}
            {dynamic(move || is_unfolded.get().then(|| about(game, id)).flatten())}
        </div>
    }
    .into_any()
}

fn about(game: Game, id: VillagerId) -> Option<AnyView> {
    let (villager, told) = game.peek(|world| {
        Some((
            world.village().roster.get(id)?.clone(),
            world.neighbour(id)?.chapters,
        ))
    })?;
    let (character, loves) = (villager.character.id(), villager.character.habits().loves);
    let own_words = villager
        .design
        .map(|design| design.personality)
        .unwrap_or_default();
    let relation = move || game.read(|world| world.neighbour(id).map_or(0, |one| one.relation));
    let mut lines = vec![
        text("heading", move || {
            FILES.find(&["villagers", character, "about"]).to_owned()
        }),
        text("line", move || own_words.clone()),
        group(
            "entry",
            [
                pictures(game, vec![icon("heart").into(), loves.into()]),
                text("line", move || LOVES.with(&[&words::item(loves)])),
            ],
        ),
        text("line", move || RELATION.with(&[&relation()])),
    ];
    let chapter = |number| {
        text("chapter", move || {
            words::numbered(&["villagers", character, "chapters"], number)
        })
    };
    lines.extend((0..told.min(TOP_LEVEL)).map(chapter));
    lines.extend((told < TOP_LEVEL).then(|| text("note", || UNTOLD.get())));
    Some(group("stack about", lines))
}
