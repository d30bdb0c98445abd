//! The keyboard on the board.

use judge::alkkagi::{Point, SEATS, Spot};
use kit::touch::Drag;
use leptos::html::Div;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, HtmlElement, KeyboardEvent};

use super::aim::Aim;
use super::controls::{Controls, on_board};
use super::fingers::Fingers;
use super::state::TableState;

/// What one press of an arrow does, and with Shift.
const NUDGE: [f64; 2] = [10.0, 1.0];
const TURN: [f64; 2] = [2.0, 0.25];
const POWER: [f64; 2] = [0.1, 0.01];

#[derive(Clone, Copy)]
pub struct Keys {
    pub table: TableState,
    pub controls: Controls,
    pub board: NodeRef<Div>,
    /// Escape cancels it.
    pub drag: Drag<Fingers>,
}

impl Keys {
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
                self.drag.cancel();
                self.controls.let_go();
                self.controls.put_all_back();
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
            |spot: Spot| on_board(Point::from(spot) + arrow * (NUDGE[fine] * self.table.way_up()));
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
            controls.put_down(index);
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
