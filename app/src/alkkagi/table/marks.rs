//! What is drawn on the board to help: the aim, a preview, and where a thing may not go.

use judge::alkkagi::numbers::{
    APART, BOARD, FROM_MIDDLE, RADIUS, ROCK_FROM_EDGE, ROCK_HEIGHT, ROCK_WIDTH,
};
use judge::alkkagi::{Card, Point, SEATS, Stage};
use leptos::prelude::*;

use super::controls::Controls;
use super::scene::Scene;
use crate::alkkagi::cards::print;
use crate::ui::live;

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
pub fn Forbidden(scene: Scene, controls: Controls) -> impl IntoView {
    let zones = Memo::new(move |_| zones(scene, controls));
    let zone = |Zone {
                    centre,
                    size,
                    rounding,
                }| {
        let (width, height) = (size.x + 2.0 * rounding, size.y + 2.0 * rounding);
        let style = format!("{};--w:{width};--h:{height};--r:{rounding}", place(centre));
        view! { <i style=style></i> }
    };
    view! { <div class="forbidden">{live(move || zones.get().into_iter().map(zone))}</div> }
}

fn zones(scene: Scene, controls: Controls) -> Vec<Zone> {
    let zone = |centre, size, rounding| Zone {
        centre,
        size,
        rounding,
    };
    let rim = |margin: Point| {
        let sides = [0.0, BOARD].map(|x| {
            (
                Point::new(x, BOARD / 2.0),
                Point::new(2.0 * margin.x, BOARD),
            )
        });
        let ends = [0.0, BOARD].map(|y| {
            (
                Point::new(BOARD / 2.0, y),
                Point::new(BOARD, 2.0 * margin.y),
            )
        });
        sides
            .into_iter()
            .chain(ends)
            .map(|(centre, size)| zone(centre, size, 0.0))
    };
    let (stone, rock) = (
        Point::new(RADIUS, RADIUS),
        Point::new(ROCK_WIDTH, ROCK_HEIGHT),
    );
    if let Some((seat, layout)) = controls.draft() {
        let far_end = Point::new(BOARD / 2.0, if seat == SEATS[0] { 0.0 } else { BOARD });
        let mut zones = vec![zone(
            far_end,
            Point::new(BOARD, BOARD + 2.0 * FROM_MIDDLE),
            0.0,
        )];
        if let Some(carried) = controls.carried.get() {
            let others = layout.into_iter().enumerate().filter(|it| it.0 != carried);
            zones.extend(others.map(|it| zone(it.1.into(), Point::ZERO, APART)));
            zones.extend(rim(stone));
        }
        return zones;
    }
    // How large the new thing is, how it is rounded, and how far its centre keeps from the edge.
    let (size, rounding, margin) = match controls.ghost().map(|it| it.0.play.card()) {
        Some(Card::Rockfall) => (
            rock,
            0.0,
            rock * 0.5 + Point::new(ROCK_FROM_EDGE, ROCK_FROM_EDGE),
        ),
        Some(_) => (Point::ZERO, RADIUS, stone),
        None => return Vec::new(),
    };
    let board = &scene.view.read().board;
    let stones = board
        .stones
        .iter()
        .map(|it| zone(it.at, size, rounding + RADIUS));
    let rocks = board
        .rocks
        .iter()
        .map(|&it| zone(it, size + rock, rounding));
    stones.chain(rocks).chain(rim(margin)).collect()
}

#[component]
pub fn Ghost(scene: Scene, controls: Controls) -> impl IntoView {
    live(move || {
        let (held, spot) = controls.ghost()?;
        let is_allowed = scene.view.read().board.check(held.play).is_ok();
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

/// The direction, and round the stone a gauge of the power.
#[component]
pub fn Arrow(scene: Scene, controls: Controls) -> impl IntoView {
    live(move || {
        let aim = controls
            .aim
            .get()
            .filter(|_| scene.stage.get() == Stage::Aiming)?;
        let stone = *scene.view.read().board.stone(aim.stone)?;
        let angle = aim.direction.y.atan2(aim.direction.x).to_degrees();
        let style = format!(
            "{};--angle:{angle:.2}deg;--power:{:.3}",
            place(stone.at),
            aim.power
        );
        Some(view! {
            <div class="aim" style=style data-faces-away=scene.faces_away(stone.owner)>
                <i class="aim-gauge"></i>
                <i class="aim-band"></i>
                <i class="aim-arrow"></i>
                <b>{format!("{:.0}", aim.power * 100.0)}</b>
            </div>
        })
    })
}
