//! Fingers and the mouse on the board.

use judge::alkkagi::numbers::{BOARD, GRAB_RADIUS};
use judge::alkkagi::{Point, Refusal, Spot, Stage, Stone, other};
use kit::touch::{self, Drag, Draggable, Finger, Pixel};
use leptos::prelude::*;
use web_sys::{Element, PointerEvent};

use super::aim::{Aim, Room};
use super::controls::{Controls, on_board};
use super::state::TableState;

/// In pixels: a stone can be taken from this far, however small it is drawn.
const FINGER: f64 = 26.0;

/// Board units to a pixel. On a smaller board, a flick would reach full power too easily.
const SMALL_BOARD_SCALE: f64 = 1.25;
/// A flick's speed is taken over this long, and never over less than a frame.
const TRAIL_MS: f64 = 90.0;
const SHORTEST_TRAIL_MS: f64 = 16.0;

/// From the screen to the board, measured as a gesture begins.
#[derive(Clone, Copy)]
struct Lens {
    middle: Point,
    /// Units in a pixel. Negative on a board that is turned round.
    scale: f64,
}

impl Lens {
    fn over(board: &Element, way_up: f64) -> Self {
        let rect = board.get_bounding_client_rect();
        Self {
            middle: Point::new(
                rect.x() + rect.width() / 2.0,
                rect.y() + rect.height() / 2.0,
            ),
            scale: way_up * BOARD / rect.width(),
        }
    }

    fn board(self, (x, y): Pixel) -> Point {
        (Point::new(x, y) - self.middle) * self.scale + Point::new(BOARD, BOARD) * 0.5
    }

    fn room(self) -> Room {
        let size = |length: Result<wasm_bindgen::JsValue, _>| length.ok()?.as_f64();
        let [width, height] = [window().inner_width(), window().inner_height()].map(size);
        let corner = (width.unwrap_or(0.0), height.unwrap_or(0.0));
        let (a, b) = (self.board((0.0, 0.0)), self.board(corner));
        let (least, most) = if self.scale > 0.0 { (a, b) } else { (b, a) };
        Room { least, most }
    }
}

#[derive(Clone, Copy)]
pub struct Hold {
    thing: Thing,
    /// Where the thing was, or is taken to have been.
    from: Point,
    lens: Lens,
}

#[derive(Clone, Copy)]
enum Thing {
    Draft(usize),
    Ghost,
    Stone(u8),
    /// Where nothing lies. Only a tap there means anything.
    Board,
}

#[derive(Clone, Copy)]
pub struct Fingers {
    table: TableState,
    controls: Controls,
    /// When the moving finger was where, over the last moment.
    trail: StoredValue<Vec<(f64, Point)>>,
}

impl Fingers {
    pub fn new(table: TableState, controls: Controls) -> Self {
        let trail = StoredValue::default();
        Self {
            table,
            controls,
            trail,
        }
    }

    pub fn drag(self) -> Drag<Self> {
        let (
            drag,
            Self {
                table, controls, ..
            },
        ) = (Drag::new(self), self);
        drag.cancel_on_change(move || {
            let is_paused = table.hosting().time.is_paused.get();
            let doers = (controls.doing(Stage::Placing), controls.undecided());
            (table.stage.get(), table.view.read().since, is_paused, doers)
        });
        drag
    }

    /// Takes hold of whatever a `pointerdown` on `board` has come near.
    pub fn press(self, event: &PointerEvent, board: &Element) -> Option<Hold> {
        let lens = Lens::over(board, self.table.way_up());
        let reach = GRAB_RADIUS.max(FINGER * lens.scale.abs());
        let (thing, from) = self.find(lens.board(touch::position(event)), reach)?;
        self.mark(thing);
        Some(Hold { thing, from, lens })
    }

    fn find(self, finger: Point, reach: f64) -> Option<(Thing, Point)> {
        let controls = self.controls;
        if let Some((_, layout)) = controls.draft() {
            let stones = layout.map(Point::from).into_iter().enumerate();
            return Some(match nearest(stones, finger, reach) {
                Some((index, at)) => (Thing::Draft(index), at),
                None => (Thing::Board, finger),
            });
        }
        if let Some((_, spot)) = controls.ghost() {
            // Taken by its edge it does not jump, and so can be seen beside the finger.
            let is_on_it = finger.distance(spot.into()) < 2.0 * reach;
            return Some((Thing::Ghost, if is_on_it { spot.into() } else { finger }));
        }
        if let Some(seat) = controls.undecided() {
            controls.remind(seat);
            return None;
        }
        let stones = self.table.view.read().board.stones.clone();
        let placed = |stone: &Stone| (*stone, stone.at);
        let shootable = stones
            .iter()
            .filter(|stone| controls.shooter(stone.id).is_ok());
        let own = nearest(shootable.map(placed), finger, reach);
        if let Some(tapped) = controls.tapped.get() {
            let hinted = controls.hinted.get().filter(|shot| shot.stone == tapped);
            let is_on_hint = hinted.is_some_and(|shot| shot.target.distance(finger) <= reach);
            if own.is_none() || is_on_hint {
                return Some((Thing::Board, finger));
            }
        }
        if let Some((stone, at)) = own {
            return Some((Thing::Stone(stone.id), at));
        }
        self.explain(nearest(stones.iter().map(placed), finger, reach)?.0);
        None
    }

    /// Notes where the finger is, and gives its speed in the board's units a millisecond.
    fn speed(self, now: f64, at: Point) -> f64 {
        let mut trail = self.trail.write_value();
        trail.retain(|&(time, _)| now - time <= TRAIL_MS);
        trail.push((now, at));
        let (since, from) = trail[0];
        at.distance(from) / (now - since).max(SHORTEST_TRAIL_MS)
    }

    /// Shows that a finger has the thing.
    fn mark(self, thing: Thing) {
        match thing {
            Thing::Draft(index) => self.controls.carried.set(Some(index)),
            Thing::Ghost | Thing::Board => {}
            Thing::Stone(stone) => self.controls.grip(stone, false),
        }
    }

    fn explain(self, stone: Stone) {
        let (table, controls) = (self.table, self.controls);
        if table.stage.get() != Stage::Aiming || table.projector.is_running() {
            return;
        }
        if table.turn_of(other(stone.owner)).is_some() && table.turn_of(stone.owner).is_none() {
            controls.refuse(other(stone.owner), Refusal::NotYourStone);
        } else if let Err(refusal) = controls.shooter(stone.id) {
            controls.refuse(stone.owner, refusal);
        }
    }
}

impl Draggable for Fingers {
    type Hold = Hold;

    const SLACK: f64 = 12.0;

    fn start(self, finger: Finger<Hold>) -> bool {
        if matches!(finger.hold.thing, Thing::Board) {
            return false;
        }
        self.trail.write_value().clear();
        self.controls.tapped.set(None);
        // Another finger may have landed or lifted since this one did.
        self.mark(finger.hold.thing);
        true
    }

    fn pull(self, finger: Finger<Hold>) -> bool {
        let Hold { thing, from, lens } = finger.hold;
        let at = lens.board(finger.at);
        let carried = on_board(from + (at - lens.board(finger.origin)));
        match thing {
            Thing::Draft(index) => self.controls.carry(index, carried),
            Thing::Ghost => self.controls.move_ghost(carried),
            Thing::Stone(stone) if self.controls.gripped.get() == Some(stone) => {
                // A stone can be taken from beside it, where a sloppy tap is already a pull.
                let is_pull = touch::distance(finger.origin, finger.at) > Self::SLACK;
                let shooter = self.controls.shooter(stone);
                let aim = if shooter.is_ok_and(|seat| self.table.flicks_forward(seat)) {
                    let path = at - lens.board(finger.origin);
                    let excess = (lens.scale.abs() / SMALL_BOARD_SCALE).max(1.0);
                    let speed = self.speed(finger.stamp, at);
                    Aim::flicked(stone, path * excess.recip(), speed / excess)
                } else {
                    Aim::pulled(stone, from, at, lens.room())
                };
                self.controls.aim.set(aim.filter(|_| is_pull));
            }
            Thing::Stone(_) | Thing::Board => return false,
        }
        true
    }

    fn release(self, finger: Finger<Hold>) {
        let Hold { thing, from, .. } = finger.hold;
        match thing {
            Thing::Ghost if finger.is_tap() => self.controls.move_ghost(on_board(from)),
            Thing::Board if finger.is_tap() && self.controls.draft().is_some() => {
                self.controls.set_out_at(Spot::nearest(from));
            }
            Thing::Board if finger.is_tap() => self.controls.shoot_at(from),
            Thing::Stone(stone) if finger.is_tap() || finger.is_slip() => {
                self.cancel(finger);
                self.controls.tap(stone);
            }
            _ if !finger.has_moved => self.cancel(finger),
            Thing::Draft(index) => self.controls.put_down(index),
            Thing::Ghost | Thing::Board => {}
            Thing::Stone(_) => self.controls.shoot(),
        }
    }

    fn cancel(self, finger: Finger<Hold>) {
        match finger.hold.thing {
            Thing::Draft(_) => self.controls.put_back(),
            Thing::Ghost | Thing::Board => {}
            Thing::Stone(_) => self.controls.let_go(),
        }
    }
}

fn nearest<T>(
    things: impl Iterator<Item = (T, Point)>,
    to: Point,
    reach: f64,
) -> Option<(T, Point)> {
    let near = things.filter(|(_, at)| at.distance(to) <= reach);
    near.min_by(|(_, a), (_, b)| a.distance(to).total_cmp(&b.distance(to)))
}
