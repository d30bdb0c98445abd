//! Fingers on a shared screen: the one press that every control has, and the one drag.

mod drag;
mod hold;
mod press;
mod repeat;
mod scrolling;

use leptos::prelude::event_target;
use web_sys::{Element, Event, PointerEvent};

use crate::device::zoom;
pub use drag::{Drag, Draggable, Finger};
pub(crate) use hold::on_hold;
pub(crate) use press::follow_presses;
pub use press::{dismiss_with, spend_press};

/// A finger that stays for longer is resting.
const LONGEST_TAP_MS: f64 = 1_200.0;

/// A place in the window, in CSS pixels.
pub type Pixel = (f64, f64);

pub fn position(event: &PointerEvent) -> Pixel {
    (event.client_x().into(), event.client_y().into())
}

pub fn distance(from: Pixel, to: Pixel) -> f64 {
    (to.0 - from.0).hypot(to.1 - from.1)
}

/// Whether a `pointerdown` is a finger's, a pen's or the left mouse button's.
pub fn is_press(event: &PointerEvent) -> bool {
    // One that stands in for a dropped touch has the -1 of a move.
    event.button() <= 0
}

/// The uppermost element at a place that matches `selector`, or lies inside one that does.
#[expect(clippy::cast_possible_truncation, reason = "a place in the window")]
pub fn element_at((x, y): Pixel, selector: &str) -> Option<Element> {
    let element = leptos::prelude::document().element_from_point(x as f32, y as f32)?;
    element.closest(selector).ok()?
}

/// For a table's `touchstart` and `contextmenu`. The browser then does not zoom, select or fling,
/// and so does not spend the next tap on stopping a fling. A panel on the table still scrolls.
pub fn keep_from_browser(event: &Event) {
    let panel = event_target::<Element>(event).closest(".panel");
    let may_pinch = event.type_() == "touchstart" && zoom::is_zoomed();
    if event.cancelable() && panel == Ok(None) && !may_pinch {
        event.prevent_default();
    }
}
