//! What is drawn on the board to help: the aim, a preview, and where a thing may not go.

use judge::alkkagi::numbers::{
    APART, BOARD, FROM_MIDDLE, RADIUS, ROCK_FROM_EDGE, ROCK_HEIGHT, ROCK_WIDTH,
};
use judge::alkkagi::{Card, Point, SEATS, Stage, Stone};
use leptos::prelude::*;

use super::controls::Controls;
use super::scene::{Company, Scene};
use crate::cards::print;
use kit::ui::dynamic;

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
    view! { <div class="forbidden">{dynamic(move || zones.get().into_iter().map(zone))}</div> }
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
    dynamic(move || {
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

/// A hand that pulls a stone back, until this player's first shot.
#[component]
pub fn PullLesson(scene: Scene, controls: Controls) -> impl IntoView {
    let stone = Memo::new(move |_| {
        let is_busy = controls.gripped.get().is_some() || controls.held.get().is_some();
        let view = scene.view.read();
        let seat = view.turn.seat;
        let has_learnt = match scene.company {
            Company::Shared => controls.practised.read().contains(&seat),
            Company::Alone | Company::Practice => !controls.practised.read().is_empty(),
        };
        let off_centre = |it: &Stone| (it.at.x - BOARD / 2.0).abs();
        let stones = view.board.stones_of(seat).copied();
        let stones = stones.filter(|it| !is_busy && !has_learnt && controls.shooter(it.id).is_ok());
        stones.min_by(|a, b| off_centre(a).total_cmp(&off_centre(b)))
    });
    let lesson =
        |it: Stone| view! { <i class="pull-lesson" style=place(it.at) data-owner=it.owner.0></i> };
    dynamic(move || stone.get().map(lesson))
}

/// The direction, and round the stone a gauge of the power.
#[component]
pub fn Arrow(scene: Scene, controls: Controls) -> impl IntoView {
    dynamic(move || {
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
