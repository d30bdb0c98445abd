//! Fingers, the mouse and the keyboard on the board.

use judge::alkkagi::numbers::{BOARD, GRAB_RADIUS};
use judge::alkkagi::{Point, Refusal, SEATS, Spot, Stage, Stone, other};
use leptos::html::Div;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, HtmlElement, KeyboardEvent, PointerEvent};

use super::aim::{Aim, Room};
use super::controls::Controls;
use super::state::TableState;

/// In pixels: a stone can be taken from this far, however small it is drawn.
const FINGER: f64 = 26.0;
/// In pixels: a finger that has moved less has only tapped.
const TAP: f64 = 6.0;
/// In pixels: a finger that has moved less does not shoot.
const SLOPPY_TAP: f64 = 12.0;
/// What one press of an arrow does, and with Shift.
const NUDGE: [f64; 2] = [10.0, 1.0];
const TURN: [f64; 2] = [2.0, 0.25];
const POWER: [f64; 2] = [0.1, 0.01];

/// From the screen to the board, measured as a gesture begins.
#[derive(Clone, Copy)]
struct Lens {
    middle: Point,
    /// Units in a pixel. Negative on a board that is turned round.
    scale: f64,
}

impl Lens {
    fn board(self, pixel: Point) -> Point {
        (pixel - self.middle) * self.scale + Point::new(BOARD, BOARD) * 0.5
    }

    fn finger(self, event: &PointerEvent) -> Point {
        self.board(Point::new(event.client_x().into(), event.client_y().into()))
    }

    fn room(self) -> Room {
        let size = |length: Result<wasm_bindgen::JsValue, _>| length.ok()?.as_f64();
        let [width, height] = [window().inner_width(), window().inner_height()].map(size);
        let corner = Point::new(width.unwrap_or(0.0), height.unwrap_or(0.0));
        let (a, b) = (self.board(Point::ZERO), self.board(corner));
        let (least, most) = if self.scale > 0.0 { (a, b) } else { (b, a) };
        Room { least, most }
    }
}

#[derive(Clone, Copy)]
struct Gesture {
    pointer: i32,
    lens: Lens,
    start: Point,
    has_moved: bool,
    /// What it has hold of, and where that was.
    hold: (Hold, Point),
}

#[derive(Clone, Copy)]
enum Hold {
    Draft(usize),
    Ghost,
    Stone(u8),
}

#[derive(Clone, Copy)]
pub struct Input {
    table: TableState,
    controls: Controls,
    board: NodeRef<Div>,
    gesture: StoredValue<Option<Gesture>>,
}

impl Input {
    pub fn new(table: TableState, controls: Controls, board: NodeRef<Div>) -> Self {
        let gesture = StoredValue::new(None);
        Self {
            table,
            controls,
            board,
            gesture,
        }
    }

    fn way_up(self) -> f64 {
        if self.table.bottom == SEATS[0] {
            1.0
        } else {
            -1.0
        }
    }

    /// A later finger takes over, so that a resting hand cannot keep the board.
    pub fn press(self, event: &PointerEvent) {
        let Some(board) = self.board.get().filter(|_| event.button() == 0) else {
            return;
        };
        let gesture = self.gesture.get_value();
        if gesture.is_some_and(|gesture| gesture.has_moved && !event.is_primary()) {
            return;
        }
        let rect = board.get_bounding_client_rect();
        let lens = Lens {
            middle: Point::new(
                rect.x() + rect.width() / 2.0,
                rect.y() + rect.height() / 2.0,
            ),
            scale: self.way_up() * BOARD / rect.width(),
        };
        let start = lens.finger(event);
        let Some(hold) = self.take(start, GRAB_RADIUS.max(FINGER * lens.scale.abs())) else {
            return;
        };
        let (pointer, has_moved) = (event.pointer_id(), false);
        let _ = board.set_pointer_capture(pointer);
        self.gesture.set_value(Some(Gesture {
            pointer,
            lens,
            start,
            has_moved,
            hold,
        }));
    }

    fn take(self, finger: Point, reach: f64) -> Option<(Hold, Point)> {
        let controls = self.controls;
        if let Some((_, layout)) = controls.draft() {
            let (index, at) = nearest(
                layout.map(Point::from).into_iter().enumerate(),
                finger,
                reach,
            )?;
            controls.carried.set(Some(index));
            return Some((Hold::Draft(index), at));
        }
        if let Some((_, spot)) = controls.ghost() {
            // Taken by its edge it does not jump, and so can be seen beside the finger.
            let is_on_it = finger.distance(spot.into()) < 2.0 * reach;
            let at = if is_on_it { spot.into() } else { finger };
            controls.move_ghost(Spot::nearest(at));
            return Some((Hold::Ghost, at));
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
        if let Some((stone, at)) = nearest(shootable.map(placed), finger, reach) {
            controls.grip(stone.id, false);
            return Some((Hold::Stone(stone.id), at));
        }
        self.explain(nearest(stones.iter().map(placed), finger, reach)?.0);
        None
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

    fn gesture_of(self, event: &PointerEvent) -> Option<Gesture> {
        self.gesture
            .get_value()
            .filter(|gesture| gesture.pointer == event.pointer_id())
    }

    pub fn drag(self, event: &PointerEvent) {
        let Some(mut gesture) = self.gesture_of(event) else {
            return;
        };
        let Gesture {
            lens,
            start,
            hold: (hold, at),
            ..
        } = gesture;
        let finger = lens.finger(event);
        gesture.has_moved |= finger.distance(start) > TAP * lens.scale.abs();
        self.gesture.set_value(Some(gesture));
        let carried = on_board(at + (finger - start));
        match hold {
            _ if !gesture.has_moved => {}
            Hold::Draft(index) => self.controls.carry(index, carried),
            Hold::Ghost => self.controls.move_ghost(carried),
            Hold::Stone(stone) if self.controls.gripped.get() == Some(stone) => {
                // A stone can be taken from beside it, where a sloppy tap is already a pull.
                let is_pull = finger.distance(start) > SLOPPY_TAP * lens.scale.abs();
                let aim = Aim::pulled(stone, at, finger, lens.room());
                self.controls.aim.set(aim.filter(|_| is_pull));
            }
            Hold::Stone(_) => {}
        }
    }

    pub fn lift(self, event: &PointerEvent) {
        self.drag(event);
        let Some(Gesture {
            hold: (hold, at), ..
        }) = self.gesture_of(event)
        else {
            return;
        };
        self.gesture.set_value(None);
        self.controls.carried.set(None);
        match hold {
            Hold::Draft(index) => self.controls.put_down(index, Spot::nearest(at)),
            Hold::Ghost => {}
            Hold::Stone(_) => self.controls.shoot(),
        }
    }

    pub fn lose(self, event: &PointerEvent) {
        if self.gesture_of(event).is_some() {
            self.cancel();
        }
    }

    fn cancel(self) {
        if let Some((Hold::Draft(index), at)) = self.gesture.get_value().map(|gesture| gesture.hold)
        {
            self.controls.carry(index, Spot::nearest(at));
        }
        self.gesture.set_value(None);
        self.controls.carried.set(None);
        self.controls.let_go();
    }

    fn aimed_stone(self) -> Option<u8> {
        self.controls.aim.get().map(|aim| aim.stone)
    }

    /// Enter or Space on a stone: the first takes aim, and the second shoots.
    pub fn activate(self, stone: u8) {
        if self.aimed_stone() == Some(stone) {
            self.controls.shoot();
        } else {
            self.take_aim(stone);
        }
    }

    /// The aim goes with the focus.
    pub fn focus(self, stone: u8) {
        if self.aimed_stone().is_some_and(|aimed| aimed != stone) {
            self.take_aim(stone);
        }
    }

    /// Aims a stone straight ahead, for the keyboard.
    fn take_aim(self, stone: u8) {
        if let Ok(seat) = self.controls.shooter(stone) {
            let direction = Point::new(0.0, if seat == SEATS[0] { -1.0 } else { 1.0 });
            self.controls.grip(stone, true);
            self.controls.aim.set(Some(Aim {
                stone,
                direction,
                power: 0.8,
            }));
        }
    }

    pub fn key(self, event: &Event) -> Option<()> {
        let event = event.dyn_ref::<KeyboardEvent>()?;
        let target = event_target::<Element>(event);
        let is_elsewhere = target
            .closest("dialog, input")
            .is_ok_and(|ancestor| ancestor.is_some());
        let arrow = match event.key().as_str() {
            _ if is_elsewhere || event.alt_key() || event.ctrl_key() || event.meta_key() => None,
            "ArrowLeft" => Some(Point::new(-1.0, 0.0)),
            "ArrowRight" => Some(Point::new(1.0, 0.0)),
            "ArrowUp" => Some(Point::new(0.0, -1.0)),
            "ArrowDown" => Some(Point::new(0.0, 1.0)),
            // Held down, it would take aim and shoot at once.
            "Enter" if event.repeat() => {
                event.prevent_default();
                None
            }
            "Escape" => {
                self.cancel();
                self.controls.held.set(None);
                None
            }
            _ => None,
        }?;
        let focused = target
            .get_attribute("data-stone")
            .and_then(|id| id.parse().ok());
        self.steer(arrow, usize::from(event.shift_key()), focused)?;
        event.prevent_default();
        Some(())
    }

    fn steer(self, arrow: Point, fine: usize, focused: Option<u8>) -> Option<()> {
        let controls = self.controls;
        let nudged =
            |spot: Spot| on_board(Point::from(spot) + arrow * (NUDGE[fine] * self.way_up()));
        if let Some((_, spot)) = controls.ghost() {
            controls.move_ghost(nudged(spot));
        } else if let Some(aim) = controls.aim.get() {
            let steered = aim
                .turned(arrow.x * TURN[fine])
                .strengthened(-arrow.y * POWER[fine]);
            controls.aim.set(Some(steered));
        } else if let Some(((_, layout), index)) = controls.draft().zip(focused.map(usize::from)) {
            let spot = *layout.get(index)?;
            controls.carry(index, nudged(spot));
            controls.put_down(index, spot);
        } else if let Some(stone) = focused {
            self.take_aim(stone);
        } else {
            let board = self.board.get()?;
            let first = board.query_selector("[data-stone]:enabled").ok()??;
            first.unchecked_into::<HtmlElement>().focus().ok()?;
        }
        Some(())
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

fn on_board(point: Point) -> Spot {
    Spot::nearest(Point::new(
        point.x.clamp(0.0, BOARD),
        point.y.clamp(0.0, BOARD),
    ))
}
