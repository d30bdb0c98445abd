//! A graph of faces: the player's relations, and the villagers' bonds with each other.

use std::fmt::Write;

use judge::village::{NEUTRAL, VillagerId, World};
use kit::i18n::texts;
use kit::ui::{dynamic, erased, svg_address};
use leptos::prelude::*;

use crate::art::Figure;
use crate::canvas::pen::{wave, whole};
use crate::game::Game;
use crate::parts::{Picture, figure, group, text};
use crate::words;

texts! {
    KEY: "Thicker lines are closer friends. The pink ones are yours.", "줄이 굵을수록 친해요. 분홍 줄은 나와 이어져 있어요.";
    WITH_YOU: "{0} and you: {1}.", "{0:과/와} 나: {1}점.";
    CLOSEST: "Closest to {0}: {1}.", "{0:과/와} 제일 친해요({1}점).";
}

/// Each villager, their relation, and their bond with every villager in turn.
type Ties = Vec<(VillagerId, u8, Vec<u8>)>;

fn ties(world: &World) -> Ties {
    let bonds = |id| {
        world
            .neighbours()
            .map(|other| world.bond(id, other.id))
            .collect()
    };
    world
        .neighbours()
        .map(|one| (one.id, one.relation, bonds(one.id)))
        .collect()
}

/// In thousandths of the graph's side.
fn spot(place: usize, of: usize) -> (i32, i32) {
    let [place, of] = [place, of].map(|count| f64::from(u8::try_from(count).unwrap_or(u8::MAX)));
    let along = |turns| whole(500.0 + 425.0 * wave(turns));
    (along(place / of), along(place / of - 0.25))
}

fn lines(ties: &Ties) -> String {
    let mut svg = r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1000 1000" fill="none">"#
        .to_owned();
    let mut line = |(from, to): ((i32, i32), (i32, i32)), colour, closeness: u8| {
        let width = 4 + closeness.saturating_sub(NEUTRAL) / 2;
        let _ = write!(
            svg,
            r#"<path d="M{} {} {} {}" stroke="{colour}" stroke-width="{width}"/>"#,
            from.0, from.1, to.0, to.1
        );
    };
    for (place, (_, relation, bonds)) in ties.iter().enumerate() {
        let own = spot(place, ties.len());
        for (other, &bond) in bonds
            .iter()
            .enumerate()
            .take(place)
            .filter(|&(_, &bond)| bond > NEUTRAL)
        {
            line((own, spot(other, ties.len())), "#4fb98c99", bond);
        }
        line((own, (500, 500)), "#ff7a9e", *relation);
    }
    svg_address(&(svg + "</svg>"))
}

pub fn graph(game: Game) -> AnyView {
    let ties = game.watch(ties);
    let count = Memo::new(move |_| ties.read().iter().map(|one| one.0).collect::<Vec<_>>());
    let node = |(x, y): (i32, i32), face: AnyView| {
        view! { <span class="node" style=format!("--x:{x};--y:{y}")>{face}</span> }
    };
    let faces = move || {
        let ids = count.get();
        let face = |(place, &id)| node(spot(place, ids.len()), Picture::Face(id).view(game));
        erased(ids.iter().enumerate().map(face))
    };
    let own = group(
        "face own",
        [figure(
            game.peek(|world| Figure::of_player(world.player())),
            0,
        )],
    );
    let in_words = move || {
        let (ties, name) = (ties.read(), |id| {
            game.peek(|world| words::villager(world, id))
        });
        let sentence = |(id, relation, bonds): &(VillagerId, u8, Vec<u8>)| {
            let closest = bonds
                .iter()
                .zip(ties.iter())
                .filter(|&(&bond, _)| bond > NEUTRAL)
                .max_by_key(|&(bond, _)| bond);
            let closest = closest.map(|(bond, other)| CLOSEST.with(&[&name(other.0), bond]));
            format!(
                "{} {}",
                WITH_YOU.with(&[&name(*id), relation]),
                closest.unwrap_or_default()
            )
        };
        ties.iter().map(sentence).collect::<Vec<_>>().join("\n")
    };
    let graph = view! {
        <div class="graph" style=move || format!("--count:{}", count.read().len())>
            <img src=move || lines(&ties.read()) alt="" />
            {dynamic(faces)}
            {node((500, 500), own)}
        </div>
    };
    group(
        "stack",
        [
            graph.into_any(),
            text("note", || KEY.get()),
            text("lines", in_words),
        ],
    )
}
