//! Following a finger from where it came down. Other fingers neither steer it nor end it.

use gloo::events::EventListener;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::PointerEvent;

use super::press::spend_press;
use super::{LONGEST_TAP_MS, Pixel, distance, is_press, position};
use crate::device::page_time;
use crate::ui;

/// A touch that is within both is a tap that has slipped, and not a flick.
const SLIP: f64 = 20.0;
const QUICK_TAP_MS: f64 = 250.0;

#[derive(Clone, Copy)]
pub struct Finger<Hold> {
    pointer: i32,
    since: f64,
    pub hold: Hold,
    pub origin: Pixel,
    pub at: Pixel,
    /// The `timeStamp` of its latest event.
    pub stamp: f64,
    /// False while it may still be a tap, or a finger at rest.
    pub has_moved: bool,
}

impl<Hold> Finger<Hold> {
    /// Whether it has neither moved nor come to rest.
    pub fn is_tap(&self) -> bool {
        !self.has_moved && !self.is_resting()
    }

    /// Whether it has moved no further, and for no longer, than a tap that slips.
    pub fn is_slip(&self) -> bool {
        distance(self.origin, self.at) <= SLIP && page_time() - self.since <= QUICK_TAP_MS
    }

    fn is_resting(&self) -> bool {
        page_time() - self.since > LONGEST_TAP_MS
    }

    /// How far it is from where it came down.
    pub fn offset(&self) -> Pixel {
        (self.at.0 - self.origin.0, self.at.1 - self.origin.1)
    }
}

/// What a drag does. Each finger ends in `release` or in `cancel`, unless it is dropped.
pub trait Draggable: Copy + Send + Sync + 'static {
    /// What a finger has taken hold of.
    type Hold: Copy + Send + Sync;

    /// A shorter movement, in pixels, is a tap by an unsteady finger.
    const SLACK: f64;
    /// The same for a finger that has come to rest, and that wobbles while nobody minds it.
    const RESTING_SLACK: f64 = 40.0;
    /// Whether several fingers may drag at once. Otherwise the first to move drops the others.
    const IS_SHARED: bool = false;

    /// The finger has begun to move. `false` drops it.
    fn start(self, _finger: Finger<Self::Hold>) -> bool {
        true
    }

    /// The finger has moved. `false` means that the gesture is complete, and drops every finger.
    fn pull(self, finger: Finger<Self::Hold>) -> bool;

    fn release(self, finger: Finger<Self::Hold>);

    /// The system has taken the finger, or the screen has changed under it. It must make no move.
    fn cancel(self, finger: Finger<Self::Hold>);
}

#[derive(Clone, Copy)]
pub struct Drag<D: Draggable> {
    dragged: D,
    fingers: StoredValue<Vec<Finger<D::Hold>>>,
}

impl<D: Draggable> Drag<D> {
    /// It listens on the window, so a gesture ends even if its element has gone.
    pub fn new(dragged: D) -> Self {
        let drag = Self {
            dragged,
            fingers: StoredValue::new(Vec::new()),
        };
        let on = move |name, handle: fn(Self, &PointerEvent)| {
            EventListener::new(&window(), name, move |event| {
                untrack(|| handle(drag, event.unchecked_ref()));
            })
        };
        ui::on_mount(move || {
            [
                on("pointermove", Self::follow),
                on("pointerup", Self::lift),
                on("pointercancel", Self::lose),
                on("resize", |drag, _| drag.cancel()),
            ]
        });
        drag
    }

    /// Whether a new finger would be followed.
    pub fn accepts(self, event: &PointerEvent) -> bool {
        let is_busy = self
            .fingers
            .read_value()
            .iter()
            .any(|other| other.has_moved);
        is_press(event) && (D::IS_SHARED || !is_busy)
    }

    /// Call it from `pointerdown`.
    pub fn begin(self, event: &PointerEvent, hold: D::Hold) {
        if self.accepts(event) {
            self.take(event);
            self.fingers.write_value().push(Finger {
                pointer: event.pointer_id(),
                since: page_time(),
                hold,
                origin: position(event),
                at: position(event),
                stamp: event.time_stamp(),
                has_moved: false,
            });
        }
    }

    pub fn cancel(self) {
        let fingers = std::mem::take(&mut *self.fingers.write_value());
        for finger in fingers {
            self.dragged.cancel(finger);
        }
    }

    /// Cancels every finger whenever `moment` changes, as when the turn passes.
    pub fn cancel_on_change<T: PartialEq + 'static>(self, moment: impl Fn() -> T + 'static) {
        Effect::new(move |before: Option<T>| {
            let now = moment();
            if before.is_some_and(|before| before != now) {
                untrack(|| self.cancel());
            }
            now
        });
    }

    fn take(self, event: &PointerEvent) -> Option<Finger<D::Hold>> {
        let mut fingers = self.fingers.try_write_value()?;
        let mut pointers = fingers.iter().map(|finger| finger.pointer);
        let index = pointers.position(|pointer| pointer == event.pointer_id())?;
        Some(fingers.remove(index))
    }

    fn follow(self, event: &PointerEvent) {
        let Some(mut finger) = self.take(event) else {
            return;
        };
        (finger.at, finger.stamp) = (position(event), event.time_stamp());
        let slack = if finger.is_resting() {
            D::RESTING_SLACK
        } else {
            D::SLACK
        };
        if !finger.has_moved && distance(finger.origin, finger.at) > slack {
            finger.has_moved = true;
            spend_press(finger.pointer);
            if !self.dragged.start(finger) {
                return;
            }
            self.fingers.write_value().retain(|_| D::IS_SHARED);
        }
        if !finger.has_moved || self.dragged.pull(finger) {
            self.fingers.write_value().push(finger);
        } else {
            self.fingers.write_value().clear();
        }
    }

    fn lift(self, event: &PointerEvent) {
        self.follow(event);
        if let Some(finger) = self.take(event) {
            self.dragged.release(finger);
        }
    }

    fn lose(self, event: &PointerEvent) {
        if let Some(finger) = self.take(event) {
            self.dragged.cancel(finger);
        }
    }
}
