//! Makes every button and link answer to one press, whatever other fingers are doing.
//!
//! A browser makes no `click` while a second finger is down, or on a table that keeps its touches.
//! This makes that click, and holds back the browser's when it was not meant. So a control needs
//! only `on:click`. One that reads pointer events itself has `data-own-press`.

use std::cell::RefCell;

use gloo::events::{EventListener, EventListenerOptions};
use leptos::prelude::{event_target, window};
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, HtmlElement, MouseEvent, PointerEvent};

use super::{LONGEST_TAP_MS, Pixel, distance, element_at, is_press, position, repeat};
use crate::device::{self, audio, awake, page_time, stamps};

pub(super) const CONTROLS: &str = "button:not([data-own-press]), a[href], summary, \
    [type=radio], [type=checkbox], label:has([type=checkbox])";
/// A small child's tap slides this far.
const SLOPPY_TAP: f64 = 28.0;
/// How long after a lift the browser's own click may come.
const CLICK_DUE_MS: f64 = 600.0;

struct Press {
    pointer: i32,
    origin: Pixel,
    since: f64,
    control: Option<Element>,
    was_lit: bool,
    is_touch: bool,
    /// Whether the browser will make no click of it.
    needs_click: bool,
    state: State,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum State {
    /// It may yet be a tap.
    Live,
    /// It has clicked, or has become something other than a tap.
    Spent,
    /// It only closes something that lies over the page.
    Dismissing,
    /// It is the second half of a double tap, and nothing else hears of it.
    Ignored,
}

#[derive(Default)]
struct Presses {
    down: Vec<Press>,
    /// The latest to lift, and when it did.
    lifted: Option<(Press, f64)>,
}

thread_local! {
    static PRESSES: RefCell<Presses> = RefCell::default();
}

/// Listens for as long as the page lives, ahead of every other handler.
pub fn follow_presses() {
    let first = EventListenerOptions {
        passive: false,
        ..EventListenerOptions::run_in_capture_phase()
    };
    let on = |name, handler: fn(&Event)| {
        EventListener::new_with_options(&window(), name, first, handler).forget();
    };
    on("pointerdown", |event| press(event.unchecked_ref()));
    on("pointermove", |event| note(event.unchecked_ref()));
    on("pointerup", |event| lift(event.unchecked_ref()));
    on("pointercancel", |event| drop(take(event.unchecked_ref())));
    on("click", |event| check_click(event.unchecked_ref()));
    EventListener::new(&window(), "touchstart", |event| {
        if event.default_prevented() {
            PRESSES.with_borrow_mut(Presses::expect_no_click);
        }
    })
    .forget();
}

/// Makes sure that a pointer which is down clicks nothing, because it has begun something else.
pub fn spend_press(pointer: i32) {
    set_state(pointer, State::Spent);
}

/// Spends a pointer that has been down since `pressed_by` and could still be a tap. Says whether it
/// was such.
pub(super) fn spend_if_held(pointer: i32, pressed_by: f64) -> bool {
    let is_held = |press: &Press| {
        press.pointer == pointer && press.state == State::Live && press.since <= pressed_by
    };
    let was_held = PRESSES.with_borrow(|presses| presses.down.iter().any(is_held));
    if was_held {
        spend_press(pointer);
    }
    was_held
}

/// Says that a `pointerdown` only closes something. It makes no move, and nor does its double.
pub fn dismiss_with(event: &PointerEvent) {
    event.stop_propagation();
    set_state(event.pointer_id(), State::Dismissing);
}

fn set_state(pointer: i32, state: State) {
    PRESSES.with_borrow_mut(|presses| {
        for press in &mut presses.down {
            if press.pointer == pointer {
                press.state = state;
            }
        }
    });
}

impl Presses {
    fn expect_no_click(&mut self) {
        for press in &mut self.down {
            press.needs_click = press.is_touch;
        }
    }
}

impl Press {
    /// False once the control has gone, has lit up as a move, or something has come over it.
    fn is_on(&self, control: &Element) -> bool {
        let cover = element_at(self.origin, "button, a[href], dialog, .result");
        control.is_connected()
            && (self.was_lit || !is_lit(control))
            && control.closest("[inert]") == Ok(None)
            && cover.is_none_or(|cover| cover.contains(Some(control)))
    }
}

impl Drop for Press {
    fn drop(&mut self) {
        self.control
            .as_ref()
            .inspect(|own| show_pressed(own, false));
    }
}

/// `:active` follows the browser's own taps only.
fn show_pressed(control: &Element, is_pressed: bool) {
    let _ = control.toggle_attribute_with_force("data-pressed", is_pressed);
}

fn is_lit(control: &Element) -> bool {
    control.has_attribute("data-lit")
}

pub(super) fn control_of(event: &Event) -> Option<Element> {
    let target = event.target()?.dyn_into::<Element>().ok()?;
    target.closest(CONTROLS).ok()?
}

fn press(event: &PointerEvent) {
    stamps::note(event.time_stamp());
    let (origin, control) = (position(event), control_of(event));
    let is_ignored = repeat::is_too_soon(origin, control.as_ref());
    let press = Press {
        pointer: event.pointer_id(),
        origin,
        since: page_time(),
        was_lit: control.as_ref().is_some_and(is_lit),
        control,
        is_touch: event.pointer_type() == "touch",
        needs_click: false,
        state: match (is_ignored, is_press(event)) {
            (true, _) => State::Ignored,
            (false, true) => State::Live,
            (false, false) => State::Spent,
        },
    };
    PRESSES.with_borrow_mut(|presses| {
        // A first finger means that the others have lifted, even if nobody said so.
        let is_first_finger = press.is_touch && event.is_primary();
        let is_stale =
            |other: &Press| other.pointer == press.pointer || (is_first_finger && other.is_touch);
        presses.down.retain(|other| !is_stale(other));
        presses.lifted = None;
        if let Some(control) = press
            .control
            .as_ref()
            .filter(|_| press.state == State::Live)
        {
            show_pressed(control, true);
        }
        presses.down.push(press);
        if presses.down.len() > 1 || !event.is_primary() {
            presses.expect_no_click();
        }
    });
    if is_ignored {
        event.stop_propagation();
        event.prevent_default();
    }
}

/// An iPad can drop the start of a touch that lands as another lifts, which is just when someone
/// rings after a flip. On a table, the first that is heard of such a touch stands for its start.
fn note(event: &PointerEvent) {
    stamps::note(event.time_stamp());
    let is_known = |presses: &Presses| {
        let mut down = presses.down.iter();
        down.any(|press| press.pointer == event.pointer_id())
    };
    if event.pointer_type() == "touch" && !PRESSES.with_borrow(is_known) {
        let target = event_target::<Element>(event);
        if let Ok(Some(_)) = target.closest("[data-table]") {
            device::dispatch_as("pointerdown", event, &target);
        }
    }
}

fn take(event: &PointerEvent) -> Option<Press> {
    PRESSES.with_borrow_mut(|presses| {
        let mut pointers = presses.down.iter().map(|press| press.pointer);
        let index = pointers.position(|pointer| pointer == event.pointer_id())?;
        Some(presses.down.remove(index))
    })
}

fn lift(event: &PointerEvent) {
    note(event);
    if event.is_trusted() {
        // An iPad allows these only from a short tap, so every lift tries until they hold.
        audio::retry();
        awake::retry();
    }
    let Some(mut press) = take(event) else {
        return;
    };
    let is_tap = press.state == State::Live
        && distance(press.origin, position(event)) <= SLOPPY_TAP
        && page_time() - press.since <= LONGEST_TAP_MS;
    if press.state == State::Ignored {
        event.stop_propagation();
    } else if is_tap || press.state == State::Dismissing {
        let is_on_backdrop = event_target::<Element>(event).matches("dialog") == Ok(true);
        let dismisses = is_on_backdrop || press.state == State::Dismissing;
        repeat::note_tap(press.origin, press.control.clone(), dismisses);
    }
    let is_due = press.needs_click && is_tap;
    let control = press.control.clone();
    control.as_ref().inspect(|own| show_pressed(own, false));
    let control = control.filter(|control| is_due && press.is_on(control));
    if press.needs_click && press.control.is_some() {
        press.state = State::Spent;
    }
    PRESSES.with_borrow_mut(|presses| presses.lifted = Some((press, page_time())));
    if let Some(control) = control {
        control.unchecked_into::<HtmlElement>().click();
    } else if is_due && let Ok(Some(field)) = event_target::<Element>(event).closest(".field") {
        let _ = field.unchecked_into::<HtmlElement>().focus();
    }
}

fn check_click(event: &MouseEvent) {
    // The keyboard's, or one of ours.
    if event.detail() == 0 {
        return;
    }
    let lifted = PRESSES.with_borrow_mut(|presses| presses.lifted.take());
    let Some((press, _)) = lifted.filter(|(_, when)| page_time() - when < CLICK_DUE_MS) else {
        return;
    };
    // A browser may also give a click to a control that the finger only came near.
    let control = control_of(event);
    let has_slid_under = control.is_some()
        && control != press.control
        && control == element_at(press.origin, CONTROLS);
    if press.state != State::Live || has_slid_under {
        event.stop_immediate_propagation();
        event.prevent_default();
    }
}
