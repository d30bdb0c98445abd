//! What is drawn on the board to help: the aim, a preview, and where a thing may not go.

use judge::alkkagi::numbers::{
    APART, BOARD, FROM_MIDDLE, RADIUS, ROCK_FROM_EDGE, ROCK_HEIGHT, ROCK_WIDTH,
};
use judge::alkkagi::{Card, Point, SEATS, Stage, Stone, other};
use kit::ui::dynamic;
use leptos::prelude::*;

use super::controls::Controls;
use super::state::TableState;
use crate::cards::print;

pub fn place(Point { x, y }: Point) -> String {
    format!("--x:{x};--y:{y}")
}

/// A box with rounded corners, in which a centre may not lie.
#[derive(Clone, Copy, PartialEq)]
struct Zone {
    centre: Point,
    /// Before the rounding is added on every side.
    size: Point,
    rounding: f64,
}

#[component]
pub fn Forbidden(table: TableState, controls: Controls) -> impl IntoView {
    let zones = Memo::new(move |_| zones(table, controls));
    let zone = |zone: Zone| {
        let (size, rounding) = (zone.size, zone.rounding);
        let (width, height) = (size.x + 2.0 * rounding, size.y + 2.0 * rounding);
        let style = format!(
            "{};--w:{width};--h:{height};--r:{rounding}",
            place(zone.centre)
        );
        view! { <i style=style></i> }
    };
    view! { <div class="forbidden">{dynamic(move || zones.get().into_iter().map(zone))}</div> }
}

fn zones(table: TableState, controls: Controls) -> Vec<Zone> {
    let zone = |centre, size, rounding| Zone {
        centre,
        size,
        rounding,
    };
    let rim = |margin: Point| {
        let side = Point::new(2.0 * margin.x, BOARD);
        let end = Point::new(BOARD, 2.0 * margin.y);
        let sides = [0.0, BOARD].map(|x| zone(Point::new(x, BOARD / 2.0), side, 0.0));
        let ends = [0.0, BOARD].map(|y| zone(Point::new(BOARD / 2.0, y), end, 0.0));
        sides.into_iter().chain(ends)
    };
    let stone = Point::new(RADIUS, RADIUS);
    let rock = Point::new(ROCK_WIDTH, ROCK_HEIGHT);
    if let Some((seat, layout)) = controls.draft() {
        let far_end = Point::new(BOARD / 2.0, if seat == SEATS[0] { 0.0 } else { BOARD });
        let mut zones = vec![zone(
            far_end,
            Point::new(BOARD, BOARD + 2.0 * FROM_MIDDLE),
            0.0,
        )];
        if let Some(carried) = controls.carried.get() {
            let others = layout
                .into_iter()
                .enumerate()
                .filter(|&(index, _)| index != carried);
            zones.extend(others.map(|(_, spot)| zone(spot.into(), Point::ZERO, APART)));
            zones.extend(rim(stone));
        }
        return zones;
    }
    // How large the new thing is, how it is rounded, and how far its centre keeps from the edge.
    let (size, rounding, margin) = match controls.ghost().map(|(held, _)| held.play.card()) {
        Some(Card::Rockfall) => (
            rock,
            0.0,
            rock * 0.5 + Point::new(ROCK_FROM_EDGE, ROCK_FROM_EDGE),
        ),
        Some(_) => (Point::ZERO, RADIUS, stone),
        None => return Vec::new(),
    };
    let board = &table.view.read().board;
    let round_stone = |stone: &Stone| zone(stone.at, size, rounding + RADIUS);
    let round_rock = |&centre: &Point| zone(centre, size + rock, rounding);
    let stones = board.stones.iter().map(round_stone);
    let rocks = board.rocks.iter().map(round_rock);
    stones.chain(rocks).chain(rim(margin)).collect()
}

#[component]
pub fn Ghost(table: TableState, controls: Controls) -> impl IntoView {
    dynamic(move || {
        let (held, spot) = controls.ghost()?;
        let is_allowed = table.view.read().board.check(held.play).is_ok();
        Some(view! {
            <div
                class="preview"
                style=place(spot.into())
                data-preview=print(held.play.card()).id
                data-allowed=is_allowed
            >
                <i class="pebble" data-owner=held.seat.0></i>
            </div>
        })
    })
}

/// The way that the hinted stone should go, and where to tap for that.
#[component]
pub fn HintLine(controls: Controls) -> impl IntoView {
    dynamic(move || {
        let shot = controls.hinted.get()?;
        let (length, angle) = (shot.from.distance(shot.target), shot.degrees());
        let line = format!(
            "{};--length:{length:.0};--angle:{angle:.2}deg",
            place(shot.from)
        );
        Some(view! {
            <i class="hint-line" style=line></i>
            <i class="hint-target" style=place(shot.target)></i>
        })
    })
}

/// The direction, and round the stone a gauge of the power.
#[component]
pub fn Arrow(table: TableState, controls: Controls) -> impl IntoView {
    dynamic(move || {
        let is_aiming = || table.stage.get() == Stage::Aiming;
        let aim = controls.aim.get().filter(|_| is_aiming())?;
        let stone = *table.view.read().board.stone(aim.stone)?;
        let angle = aim.direction.y.atan2(aim.direction.x).to_degrees();
        let style = format!(
            "{};--angle:{angle:.2}deg;--power:{:.3}",
            place(stone.at),
            aim.power
        );
        let step = |seat| table.view.read().side(seat).head_start;
        let is_long = step(stone.owner) > step(other(stone.owner));
        Some(view! {
            <div
                class="aim"
                style=style
                data-long=is_long
                data-forward=table.flicks_forward(stone.owner)
                data-faces-away=table.faces_away(stone.owner)
            >
                <i class="aim-gauge"></i>
                <i class="aim-band"></i>
                <i class="aim-arrow"></i>
                <b>{format!("{:.0}", aim.power * 100.0)}</b>
            </div>
        })
    })
}
