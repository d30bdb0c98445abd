//! The ground, which is drawn in squares as they come into view, and then only copied.

use judge::village::map::{BRIDGE, Ground};
use judge::village::{Season, Tile};

use super::camera::{Camera, off_plan, on_plan, tiles_on_plan};
use super::outlines::{PAVING, ROADS, SHORE, WATER, all_tiles, ground_at};
use super::pen::{Colour, INK, Pen, Rect, WHITE, Xy, blend, scatter, whole};
use super::scenery::FIXTURES;
use super::sprites::Sprites;
use crate::art::Setting;

/// The side of a square, on the plan.
const SIDE: f64 = 384.0;

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Palette {
    pub grass: Colour,
    pub tufts: Colour,
    pub road: Colour,
    pub paving: Colour,
    pub water: Colour,
    /// Daisies, petals or fallen leaves.
    specks: [Colour; 2],
}

impl Palette {
    pub fn of(setting: Setting) -> Self {
        let (grass, tufts, specks) = match setting.season {
            _ if setting.has_snow => (0xf4_f8ff, 0xc3_d5ee, [0xdc_e8fa, WHITE]),
            Season::Spring => (0xb4_e08f, 0x84_c36e, [WHITE, 0xff_c4d8]),
            Season::Summer => (0x98_d47c, 0x67_b561, [WHITE, 0xff_e680]),
            Season::Autumn => (0xd5_d283, 0xb0_a855, [0xf2_9446, 0xe5_684a]),
            Season::Winter => (0xcc_dfcb, 0xa2_bfae, [WHITE, 0xe8_f2f0]),
        };
        let frosted = |colour| blend(colour, 0xe6_ecf8, if setting.has_snow { 0.6 } else { 0.0 });
        Self {
            grass,
            tufts,
            road: frosted(0xf5_e0b2),
            paving: frosted(0xf6_dfd2),
            water: blend(0x7f_ccf0, frosted(0x7f_ccf0), 0.5),
            specks,
        }
    }
}

struct Square {
    place: (i32, i32),
    pen: Pen,
    /// The palette and the scale that it was drawn with.
    drawn_as: (Palette, f64),
}

#[derive(Default)]
pub struct GroundSquares(Vec<Square>);

impl GroundSquares {
    pub fn draw(&mut self, pen: &Pen, camera: &Camera, palette: Palette, sprites: &mut Sprites) {
        let place_of = |pixel| {
            let (x, y) = camera.to_plan(pixel);
            (whole((x / SIDE).floor()), whole((y / SIDE).floor()))
        };
        let (left, top) = (
            place_of((0.0, 0.0)).0,
            place_of((camera.size.0 / 2.0, 0.0)).1,
        );
        let (right, bottom) = place_of(camera.size);
        self.0.retain(|Square { place: (x, y), .. }| {
            (left - 1..=right + 1).contains(x) && (top - 1..=bottom + 1).contains(y)
        });
        let wanted = (palette, camera.wanted_scale);
        for place in (top..=bottom).flat_map(|y| (left..=right).map(move |x| (x, y))) {
            let known = self.0.iter().position(|square| square.place == place);
            let is_fresh = known.is_some_and(|index| self.0[index].drawn_as == wanted);
            // A missing square is drawn however late that makes the frame, or there would be a hole.
            if !is_fresh && (sprites.may_make((SIDE * wanted.1).powi(2)) || known.is_none()) {
                let old = known.map(|index| self.0.swap_remove(index).pen);
                self.0.extend(
                    old.or_else(Pen::off_screen)
                        .map(|pen| Square::new(pen, place, wanted)),
                );
            }
            if let Some(square) = self.0.iter().find(|square| square.place == place) {
                let (rect, origin) = (pixels_of(place, camera.scale), camera.origin());
                let (left, top) = (rect.left + origin.0, rect.top + origin.1);
                pen.copy(&square.pen, Rect { left, top, ..rect });
            }
        }
    }
}

/// Neighbours round their shared edge alike, so no seam shows.
fn pixels_of((x, y): (i32, i32), scale: f64) -> Rect {
    let edge = |place: i32| (f64::from(place) * SIDE * scale).round();
    Rect {
        left: edge(x),
        top: edge(y),
        width: edge(x + 1) - edge(x),
        height: edge(y + 1) - edge(y),
    }
}

impl Square {
    fn new(pen: Pen, place: (i32, i32), (palette, scale): (Palette, f64)) -> Self {
        let rect = pixels_of(place, scale);
        pen.resize((rect.width, rect.height));
        pen.wash(palette.grass, 1.0);
        pen.transform([scale, 0.0, scale], (-rect.left, -rect.top));
        let middle = (
            (f64::from(place.0) + 0.5) * SIDE,
            (f64::from(place.1) + 0.5) * SIDE,
        );
        let is_near = |(x, y): Xy, reach: f64| {
            (x - middle.0).abs().max((y - middle.1).abs()) < SIDE / 2.0 + reach
        };
        let centre = off_plan(middle).tile();
        let around = (-9..=9).flat_map(|y| (-9..=9).map(move |x| centre.moved(x, y)));
        let tiles: Vec<Tile> = around
            .filter(|tile| is_near(on_plan(tile.centre()), 170.0))
            .collect();

        draw_grass(&pen, &tiles, palette);
        draw_roads(&pen, &tiles, palette);
        draw_water(&pen, &tiles, palette);
        pen.begin();
        for fixture in FIXTURES
            .iter()
            .filter(|one| one.shadow > 1.0 && is_near(one.at, 300.0))
        {
            let (size, (x, y)) = (fixture.shadow, fixture.at);
            pen.oval((x + size * 0.16, y + size * 0.06), (size, size / 2.0));
        }
        pen.fill(0x2f_4a55, 0.15);
        Self {
            place,
            pen,
            drawn_as: (palette, scale),
        }
    }
}

/// A point in about this share of the tiles of a kind.
fn sprinkle(tiles: &[Tile], ground: Ground, (share, salt): (f64, i32)) -> Vec<Xy> {
    let point = |tile: &Tile| {
        let roll = |part: i32| scatter(i32::from(tile.0) + 100 * (3 * salt + part), tile.1.into());
        let inside = |whole: i16, part| f64::from(whole) + 0.2 + 0.6 * roll(part);
        let is_chosen = ground_at(*tile) == ground && roll(0) < share;
        is_chosen.then(|| tiles_on_plan((inside(tile.0, 1), inside(tile.1, 2))))
    };
    tiles.iter().filter_map(point).collect()
}

fn ovals(pen: &Pen, centres: &[Xy], radii: Xy) {
    pen.begin();
    for &centre in centres {
        pen.oval(centre, radii);
    }
}

fn draw_grass(pen: &Pen, tiles: &[Tile], palette: Palette) {
    ovals(
        pen,
        &sprinkle(tiles, Ground::Grass, (0.1, 1)),
        (120.0, 52.0),
    );
    pen.fill(palette.tufts, 0.2);
    ovals(
        pen,
        &sprinkle(tiles, Ground::Grass, (0.09, 2)),
        (90.0, 40.0),
    );
    pen.fill(0xff_ffe0, 0.18);
    pen.begin();
    for (x, y) in sprinkle(tiles, Ground::Grass, (0.42, 3)) {
        pen.line(&[(x - 9.0, y - 9.0), (x - 5.0, y)]);
        pen.line(&[(x, y - 13.0), (x, y)]);
        pen.line(&[(x + 9.0, y - 9.0), (x + 5.0, y)]);
    }
    pen.stroke(palette.tufts, 1.0, 3.0);
    for (salt, colour) in (4..).zip(palette.specks) {
        let flowers = sprinkle(tiles, Ground::Grass, (0.13, salt));
        let petals = |&(x, y): &Xy| [(x - 4.0, y), (x + 4.0, y), (x, y - 3.0), (x, y + 3.0)];
        ovals(
            pen,
            &flowers.iter().flat_map(petals).collect::<Vec<_>>(),
            (3.6, 2.8),
        );
        pen.fill(colour, 1.0);
    }
}

fn draw_roads(pen: &Pen, tiles: &[Tile], palette: Palette) {
    let edge = |colour| blend(colour, 0xa8_7848, 0.4);
    ROADS.trace(pen);
    pen.stroke(palette.tufts, 0.5, 22.0);
    pen.stroke(edge(palette.road), 1.0, 9.0);
    pen.fill(palette.road, 1.0);
    ovals(pen, &sprinkle(tiles, Ground::Road, (0.5, 6)), (7.0, 3.5));
    pen.fill(edge(palette.road), 0.55);
    ovals(pen, &sprinkle(tiles, Ground::Road, (0.4, 7)), (20.0, 7.0));
    pen.fill(WHITE, 0.25);

    PAVING.trace(pen);
    pen.stroke(edge(palette.paving), 1.0, 26.0);
    pen.stroke(blend(palette.paving, WHITE, 0.6), 1.0, 18.0);
    pen.fill(palette.paving, 1.0);
    pen.context.save();
    pen.context.clip();
    for (parity, tint) in [(0, WHITE), (1, 0xe8_b0a4)] {
        pen.begin();
        for tile in tiles
            .iter()
            .filter(|tile| (tile.0 + tile.1).rem_euclid(2) == parity)
        {
            let corners = [(0.07, 0.07), (0.93, 0.07), (0.93, 0.93), (0.07, 0.93)];
            pen.line(
                &corners
                    .map(|(x, y)| tiles_on_plan((f64::from(tile.0) + x, f64::from(tile.1) + y))),
            );
        }
        pen.fill(tint, 0.3);
    }
    pen.context.restore();
}

fn draw_water(pen: &Pen, tiles: &[Tile], palette: Palette) {
    let sand = blend(palette.road, WHITE, 0.3);
    SHORE.trace(pen);
    pen.stroke(palette.tufts, 0.6, 34.0);
    pen.stroke(sand, 1.0, 24.0);
    pen.fill(sand, 1.0);
    WATER.trace(pen);
    pen.fill(palette.water, 1.0);
    pen.context.save();
    pen.context.clip();
    pen.stroke(WHITE, 0.22, 64.0);
    pen.stroke(WHITE, 0.55, 18.0);
    pen.context.restore();
    pen.stroke(blend(palette.water, INK, 0.35), 1.0, 3.5);
    if tiles.iter().any(|&tile| ground_at(tile) == Ground::Bridge) {
        draw_bridge(pen);
    }
}

fn draw_bridge(pen: &Pen) -> Option<()> {
    let last = all_tiles()
        .filter(|&tile| ground_at(tile) == Ground::Bridge)
        .last()?;
    let (near, length) = (f64::from(last.1) + 1.0, last.0 + 1 - BRIDGE);
    for plank in -1..=length * 2 {
        let x = f64::from(BRIDGE) + f64::from(plank) / 2.0;
        let corners = [
            (x, near - 2.0),
            (x + 0.5, near - 2.0),
            (x + 0.5, near),
            (x, near),
            (x, near - 2.0),
        ];
        for (drop, colour) in [
            (12.0, 0x9a_6238),
            (0.0, if plank % 2 == 0 { 0xe0_ab72 } else { 0xd4_9a5e }),
        ] {
            pen.begin();
            pen.line(&corners.map(tiles_on_plan).map(|(x, y)| (x, y + drop)));
            pen.fill(colour, 1.0);
            pen.stroke(INK, 0.8, 2.5);
        }
    }
    Some(())
}
