//! The tray of furniture and stickers for the player's own room.

use judge::village::{Action, Arrangement, Building, Ornament, Sticker, WallSpot, World};
use kit::i18n::{Text, texts};
use kit::ui::dynamic;
use leptos::prelude::*;

use super::heading;
use crate::art::{Art, icon};
use crate::game::Game;
use crate::parts::{button, group, picture, text};
use crate::{stickers, words};

texts! {
    FURNITURE: "Furniture", "가구";
    STICKERS: "Stickers", "스티커";
    HOW: "Tap a thing, and then where it should go. Neighbours give furniture for help, and every game gives stickers.",
        "물건을 누르고, 놓을 곳을 눌러요. 가구는 이웃을 도우면 받고, 스티커는 어느 게임에서나 모아요.";
    FLIP: "Flip", "뒤집기";
    PUT_AWAY: "Put away", "치우기";
}

/// How far a key moves a sticker.
const STICKER_STEP: i32 = 250;

fn is_out(world: &World, ornament: &Ornament) -> bool {
    let home = &world.player().home;
    match ornament {
        Ornament::Furniture(kind) => home.piece(*kind).is_some_and(|piece| piece.tile.is_some()),
        Ornament::Sticker(id) => home.spot_of(id).is_some(),
    }
}

fn name_of(ornament: &Ornament) -> String {
    match ornament {
        Ornament::Furniture(kind) => words::find("furniture", kind.id()),
        Ornament::Sticker(id) => match Sticker::ALL.into_iter().find(|own| own.full_id() == *id) {
            Some(own) => stickers::words_of(own).0.get(),
            None => format!("{}: {}", STICKERS.get(), words::find("table", id)),
        },
    }
}

fn arrange(game: Game, arrangement: Arrangement) {
    game.act(Action::Arrange(arrangement));
}

pub fn tray(game: Game) -> AnyView {
    Effect::new(move || {
        if game.read(|world| world.player().body.position.room) != Some(Building::Home) {
            game.show_panel(None);
        }
    });
    let tile = move |ornament: Ornament| {
        let (action, art) = match &ornament {
            Ornament::Furniture(kind) => (kind.id(), Art::from(*kind)),
            Ornament::Sticker(id) => ("sticker", Art::sticker(id)),
        };
        let ornament = StoredValue::new(ornament);
        let is_placed = game.watch(move |world| is_out(world, &ornament.read_value()));
        let choose = move || {
            if !is_placed.get_untracked() {
                arrange(game, Arrangement::BringOut(ornament.get_value()));
            }
            game.selected.set(Some(ornament.get_value()));
        };
        let tick = || view! { <kit::ui::Icon name="tick" /> };
        button("tile", action, choose)
            .labelled(move || name_of(&ornament.read_value()))
            .pressed(move || game.selected.read().as_ref() == Some(&*ornament.read_value()))
            .showing([picture(art), dynamic(move || is_placed.get().then(tick))])
    };
    let tiles = |list: fn(&World) -> Vec<Ornament>| {
        let owned = game.watch(list);
        group(
            "tile-grid small",
            [dynamic(move || owned.get().into_iter().map(tile))],
        )
    };
    group(
        "stack",
        [
            text("note", || HOW.get()),
            heading(|| FURNITURE.get()),
            tiles(|world| {
                world
                    .player()
                    .home
                    .furniture
                    .iter()
                    .map(|piece| Ornament::Furniture(piece.kind))
                    .collect()
            }),
            heading(|| STICKERS.get()),
            tiles(|world| world.owned_stickers().map(Ornament::Sticker).collect()),
            group(
                "chosen button-row",
                [dynamic(move || {
                    game.selected
                        .get()
                        .into_iter()
                        .flat_map(move |one| tools(game, one))
                })],
            ),
        ],
    )
}

fn tools(game: Game, ornament: Ornament) -> Vec<AnyView> {
    let face = |sign, name: Text| [picture(icon(sign)), text("caption", move || name.get())];
    let mut tools = Vec::new();
    if let Ornament::Furniture(kind) = ornament {
        tools.push(
            button("button", "flip", move || {
                arrange(game, Arrangement::Flip(kind));
            })
            .showing(face("flip", FLIP)),
        );
    }
    let put_away = move || {
        arrange(game, Arrangement::PutAway(ornament.clone()));
        game.selected.set(None);
    };
    tools.push(button("button", "put-away", put_away).showing(face("put-away", PUT_AWAY)));
    tools
}

/// Moves whatever is selected in a direction of the screen. Says whether anything is selected.
pub fn nudge_selected(game: Game, (right, down): (i16, i16)) -> bool {
    let (selected, right) = (game.selected.get_untracked(), right.signum());
    let arrangement = game.peek(|world| match selected.clone()? {
        Ornament::Furniture(kind) => Some(Arrangement::Stand(
            kind,
            world.player().home.piece(kind)?.tile?.moved(right, down),
        )),
        Ornament::Sticker(id) => {
            let WallSpot(along, height) = world.player().home.spot_of(&id)?;
            let moved = along + i32::from(right) * STICKER_STEP;
            // No sticker lies in the corner, so a step into it goes round to the other wall.
            let along = if moved.abs() < 2 * STICKER_STEP {
                -along
            } else {
                moved
            };
            Some(Arrangement::Stick(
                id,
                WallSpot(along, height - i32::from(down) * STICKER_STEP),
            ))
        }
    });
    if let Some(arrangement) = arrangement {
        arrange(game, arrangement);
    }
    selected.is_some()
}
