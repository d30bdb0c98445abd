//! Carrying the picked cards to a target under one finger.

use gloo::timers::callback::Timeout;
use kit::ui::dynamic;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement, PointerEvent};

use super::TableState;
use crate::{CardGame, PlayingCard};

/// A shorter movement is a tap by an unsteady finger.
const THRESHOLD: f64 = 14.0;
/// How long dropped cards take to slide back. It matches the style sheet.
const RETURN_MS: u32 = 200;

type Point = (f64, f64);

#[derive(Clone, Copy, PartialEq)]
pub struct Drag {
    /// In the window.
    at: Point,
    is_returning: bool,
}

#[derive(Clone, Copy)]
struct Press {
    pointer: i32,
    origin: Point,
    is_dragging: bool,
}

/// Follows a finger that has come down on one card.
#[derive(Clone, Copy)]
pub struct Grip {
    drag: RwSignal<Option<Drag>>,
    press: StoredValue<Option<Press>>,
    /// Picks the card, if it may be.
    lift: Callback<(), bool>,
}

fn point(event: &PointerEvent) -> Point {
    (event.client_x().into(), event.client_y().into())
}

impl Grip {
    pub fn new<G: CardGame>(
        table: TableState<G>,
        lift: impl Fn() -> bool + Send + Sync + 'static,
    ) -> Self {
        let grip = Self {
            drag: table.drag,
            press: StoredValue::new(None),
            lift: Callback::new(move |()| lift()),
        };
        // As when time runs out, and the card is played from under the finger.
        on_cleanup(move || {
            let press = grip.press.try_get_value().flatten();
            if press.is_some_and(|press| press.is_dragging) {
                grip.drag.try_set(None);
            }
        });
        grip
    }

    pub fn press(self, event: &PointerEvent) {
        let Some(card) = event.current_target().filter(|_| event.button() == 0) else {
            return;
        };
        let _ = card
            .unchecked_into::<Element>()
            .set_pointer_capture(event.pointer_id());
        self.press.set_value(Some(Press {
            pointer: event.pointer_id(),
            origin: point(event),
            is_dragging: false,
        }));
    }

    pub fn pull(self, event: &PointerEvent) {
        let Some(mut press) = self.held_by(event) else {
            return;
        };
        let at = point(event);
        if !press.is_dragging {
            if (at.0 - press.origin.0).hypot(at.1 - press.origin.1) < THRESHOLD {
                return;
            }
            press.is_dragging = self.lift.run(());
            self.press.set_value(press.is_dragging.then_some(press));
        }
        if press.is_dragging {
            let is_returning = false;
            self.drag.set(Some(Drag { at, is_returning }));
        }
    }

    /// Drops the cards on the target under the finger. Says whether it was only a tap.
    pub fn release(self, event: &PointerEvent) -> bool {
        let Some(press) = self.held_by(event) else {
            return false;
        };
        let target = target_at(point(event)).filter(|_| press.is_dragging);
        let is_move = target
            .as_ref()
            .is_some_and(|target| target.has_attribute("data-lit"));
        self.cancel(event);
        if is_move {
            self.drag.set(None);
        }
        target.inspect(HtmlElement::click);
        !press.is_dragging
    }

    pub fn cancel(self, event: &PointerEvent) {
        let Some(press) = self.held_by(event) else {
            return;
        };
        self.press.set_value(None);
        if press.is_dragging {
            let (at, is_returning, drag) = (press.origin, true, self.drag);
            drag.set(Some(Drag { at, is_returning }));
            let vanish = move || _ = drag.try_update(|drag| drag.take_if(|drag| drag.is_returning));
            Timeout::new(RETURN_MS, vanish).forget();
        }
    }

    fn held_by(self, event: &PointerEvent) -> Option<Press> {
        self.press
            .get_value()
            .filter(|press| press.pointer == event.pointer_id())
    }
}

#[expect(clippy::cast_possible_truncation, reason = "a place in the window")]
fn target_at((x, y): Point) -> Option<HtmlElement> {
    let element = document().element_from_point(x as f32, y as f32)?;
    Some(element.closest(".target").ok()??.unchecked_into())
}

/// The picked cards, under the finger.
#[component]
pub fn Ghost<G: CardGame>(table: TableState<G>) -> impl IntoView {
    let is_dragging = Memo::new(move |_| table.drag.read().is_some());
    let cards = move || {
        let stance = table.stance().get();
        let picked = stance.into_iter().flat_map(|stance| stance.picked);
        picked.map(|card| view! { <PlayingCard face=G::face(card) /> })
    };
    let ghost = move || {
        let frame = table.root.get_untracked()?.get_bounding_client_rect();
        let (left, top) = (frame.left(), frame.top());
        let place = move || {
            let (x, y) = table.drag.get()?.at;
            Some(format!("translate: {}px {}px", x - left, y - top))
        };
        Some(view! {
            <div
                class="card-ghost"
                data-owner=table.player().seat.get_untracked().map(|seat| seat.0)
                data-returning=move || table.drag.get().is_some_and(|drag| drag.is_returning)
                style=place
            >
                <div>{dynamic(cards)}</div>
            </div>
        })
    };
    dynamic(move || is_dragging.get().then(ghost)?)
}
