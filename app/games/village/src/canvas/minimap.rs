//! The whole map in small: the buildings, everyone, and the goal.

use judge::village::map::{HEIGHT, WIDTH};
use judge::village::{Building, Position, World};

use super::camera::{on_plan, tiles_on_plan};
use super::ground::Palette;
use super::outlines::{ROADS, WATER};
use super::pen::{Colour, INK, Pen, WHITE, Xy, blend};
use crate::art::COLOURS;

/// The part of the plan that is shown, without the hill and with it: its middle and its width.
const VILLAGE: (Xy, f64) = ((0.0, 1_060.0), 4_100.0);
const WITH_HILL: (Xy, f64) = ((420.0, 1_240.0), 4_800.0);

fn roof(building: Building) -> Colour {
    match building {
        Building::Cafe => 0xff_8f80,
        Building::Office => 0x5f_cfa5,
        Building::Market => 0xff_9f3d,
        Building::BlueHouse => 0x5a_a5ee,
        Building::PinkHouse => 0xff_9dc0,
        Building::YellowHouse => 0xff_d45e,
        Building::Home => 0xe8_3c4c,
        Building::Observatory => 0x58_4cc0,
    }
}

pub fn draw(pen: &Pen, world: &World, palette: Palette) {
    let is_hill_open = world.village().is_hill_open;
    let ((middle, span), (width, height)) =
        (if is_hill_open { WITH_HILL } else { VILLAGE }, pen.size());
    let scale = width / span;
    pen.reset_transform();
    pen.wash(blend(palette.tufts, palette.grass, 0.3), 1.0);
    pen.transform(
        [scale, 0.0, scale],
        (
            width / 2.0 - middle.0 * scale,
            height / 2.0 - middle.1 * scale,
        ),
    );
    let block = |(left, top): (i16, i16), (right, bottom): (i16, i16)| {
        let corners = [
            (left, top),
            (right, top),
            (right, bottom),
            (left, bottom),
            (left, top),
        ];
        pen.line(&corners.map(|(x, y)| tiles_on_plan((x.into(), y.into()))));
    };
    pen.begin();
    block((0, 0), (HEIGHT, HEIGHT));
    block((HEIGHT, 9), (WIDTH, 27));
    pen.fill(palette.grass, 1.0);
    WATER.trace(pen);
    pen.fill(palette.water, 1.0);
    ROADS.trace(pen);
    pen.fill(palette.road, 1.0);
    for building in Building::ALL {
        let (corner, size) = building.footprint();
        pen.begin();
        block((corner.0, corner.1), (corner.0 + size, corner.1 + size));
        pen.stroke(INK, 1.0, 50.0);
        pen.fill(roof(building), 1.0);
    }
    let dot = |position: Position, radius: f64, colour| {
        let point = position.room.map_or(position.point, Building::centre);
        pen.fill_oval(on_plan(point), (radius, radius), colour, 1.0);
        pen.stroke(INK, 1.0, radius / 2.6);
    };
    for neighbour in world.neighbours() {
        dot(neighbour.body.position, 62.0, WHITE);
    }
    if let Some(goal) = world.goal().and_then(|goal| world.position_of(goal)) {
        dot(goal, 170.0, 0xff_d23f);
        dot(goal, 30.0, INK);
    }
    for friend in world.placed_friends() {
        let scarf = usize::from(friend.member.scarf);
        dot(friend.body.position, 105.0, COLOURS[scarf % COLOURS.len()]);
    }
    let player = world.player();
    dot(
        player.body.position,
        125.0,
        COLOURS[usize::from(player.scarf) % COLOURS.len()],
    );
}
