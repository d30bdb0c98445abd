//! The second half of a double tap does nothing, whatever the first half has put under the finger.
//!
//! A control that is meant to be tapped again and again, such as a stepper, has `data-repeats`.
//! `<html>` has `data-just-tapped` for as long as a press could be taken for a second half.

use std::cell::{Cell, RefCell};

use gloo::timers::callback::Timeout;
use leptos::prelude::request_animation_frame;
use web_sys::Element;

use super::press::CONTROLS;
use super::scrolling::Scrolling;
use super::{Pixel, distance, element_at};
use crate::ui;

/// From a lift to the next press. A child's double tap is slower than a phone's usual 300 ms.
const DOUBLE_TAP_MS: u32 = 400;
/// Half of the smallest control.
const SAME_SPOT: f64 = 22.0;

struct Tap {
    number: u32,
    at: Pixel,
    control: Option<Element>,
    /// Whether the same thing may be pressed again at once.
    is_repeatable: bool,
    /// The controls that have been under it since, which ignore a press anywhere on them.
    resting: Vec<Element>,
    /// Whoever has scrolled since the tap is aiming at something new.
    scrolling: Scrolling,
    end: Timeout,
}

thread_local! {
    /// Several, since someone else may tap between the halves of a double tap.
    static RECENT: RefCell<Vec<Tap>> = RefCell::default();
    static COUNT: Cell<u32> = const { Cell::new(0) };
}

impl Tap {
    fn may_repeat_on(&self, control: Option<&Element>) -> bool {
        self.is_repeatable && self.control.as_ref() == control
    }
}

/// `dismisses` says that the tap has closed something that lay over the page.
pub fn note_tap(at: Pixel, control: Option<Element>, dismisses: bool) {
    let number = COUNT.replace(COUNT.get().wrapping_add(1));
    if control.is_some() {
        request_animation_frame(move || rest_control_beneath(number));
    }
    let repeats = |own: &Element| own.has_attribute("data-repeats");
    let tap = Tap {
        number,
        at,
        is_repeatable: !dismisses && control.as_ref().is_none_or(repeats),
        scrolling: Scrolling::around(control.as_ref()),
        control,
        resting: Vec::new(),
        end: end_soon(number),
    };
    RECENT.with_borrow_mut(|recent| recent.push(tap));
    ui::set_root_attribute("data-just-tapped", Some(""));
}

fn end_soon(number: u32) -> Timeout {
    let end_now = move || RECENT.with_borrow_mut(|recent| end(recent, number));
    Timeout::new(DOUBLE_TAP_MS, end_now)
}

fn end(recent: &mut Vec<Tap>, number: u32) {
    let Some(index) = recent.iter().position(|tap| tap.number == number) else {
        return;
    };
    for control in recent.remove(index).resting {
        if recent.iter().all(|other| !other.resting.contains(&control)) {
            let _ = control.remove_attribute("aria-disabled");
        }
    }
    if recent.is_empty() {
        ui::set_root_attribute("data-just-tapped", None);
    }
}

fn end_scrolled(recent: &mut Vec<Tap>) {
    let scrolled = |tap: &mut Tap| tap.scrolling.has_scrolled().then_some(tap.number);
    while let Some(number) = recent.iter_mut().find_map(scrolled) {
        end(recent, number);
    }
}

/// Whether a press here is part of a tap before it.
pub fn is_too_soon(at: Pixel, control: Option<&Element>) -> bool {
    RECENT.with_borrow_mut(|recent| {
        end_scrolled(recent);
        let mut taps = recent.iter_mut().filter(|tap| !tap.may_repeat_on(control));
        taps.any(|tap| {
            let is_near = distance(tap.at, at) < SAME_SPOT;
            if is_near && tap.control.as_ref() != control {
                // Something new stays safe for as long as the finger drums on it.
                tap.end = end_soon(tap.number);
            }
            is_near || control.is_some_and(|control| tap.resting.contains(control))
        })
    })
}

/// Looks in every frame, since the tap's work may take a while to show.
fn rest_control_beneath(number: u32) {
    RECENT.with_borrow_mut(|recent| {
        end_scrolled(recent);
        let Some(tap) = recent.iter_mut().find(|tap| tap.number == number) else {
            return;
        };
        let beneath = element_at(tap.at, CONTROLS);
        if let Some(control) = beneath.filter(|control| !tap.may_repeat_on(Some(control)))
            && !tap.resting.contains(&control)
        {
            let _ = control.set_attribute("aria-disabled", "true");
            tap.resting.push(control);
        }
        request_animation_frame(move || rest_control_beneath(number));
    });
}
