//! The second half of a double tap does nothing, whatever the first half has put under the finger.
//!
//! A control that is meant to be tapped again and again, such as a stepper, has `data-repeats`.

use std::cell::RefCell;

use gloo::timers::callback::Timeout;
use leptos::prelude::request_animation_frame;
use web_sys::Element;

use super::press::CONTROLS;
use super::{Pixel, distance, element_at};

/// From a lift to the next press. A child's double tap is slower than a phone's usual 300 ms.
const DOUBLE_TAP_MS: u32 = 400;
/// Half of the smallest control.
const SAME_SPOT: f64 = 22.0;

struct Tap {
    at: Pixel,
    control: Option<Element>,
    /// The controls that have been under it since, which ignore a press anywhere on them.
    resting: Vec<Element>,
    end: Timeout,
}

thread_local! {
    static LATEST: RefCell<Option<Tap>> = const { RefCell::new(None) };
}

impl Drop for Tap {
    fn drop(&mut self) {
        for control in &self.resting {
            let _ = control.remove_attribute("aria-disabled");
        }
    }
}

fn end_soon() -> Timeout {
    Timeout::new(DOUBLE_TAP_MS, || LATEST.set(None))
}

pub fn note_tap(at: Pixel, control: Option<Element>) {
    if control.is_some() {
        request_animation_frame(rest_control_beneath);
    }
    LATEST.set(Some(Tap {
        at,
        control,
        resting: Vec::new(),
        end: end_soon(),
    }));
}

impl Tap {
    fn may_repeat_on(&self, control: Option<&Element>) -> bool {
        self.control.as_ref() == control
            && control.is_none_or(|own| own.has_attribute("data-repeats"))
    }
}

/// Whether a press here is part of the tap before it.
pub fn is_too_soon(at: Pixel, control: Option<&Element>) -> bool {
    LATEST.with_borrow_mut(|latest| {
        let Some(tap) = latest.as_mut().filter(|tap| !tap.may_repeat_on(control)) else {
            return false;
        };
        let is_near = distance(tap.at, at) < SAME_SPOT;
        if is_near && tap.control.as_ref() != control {
            // Something new stays safe for as long as the finger drums on it.
            tap.end = end_soon();
        }
        is_near || control.is_some_and(|control| tap.resting.contains(control))
    })
}

/// Looks in every frame, since the first tap's work may take a while to show.
fn rest_control_beneath() {
    LATEST.with_borrow_mut(|latest| {
        let Some(tap) = latest.as_mut().filter(|tap| tap.control.is_some()) else {
            return;
        };
        let beneath = element_at(tap.at, CONTROLS);
        if let Some(control) = beneath.filter(|control| !tap.may_repeat_on(Some(control)))
            && !tap.resting.contains(&control)
        {
            let _ = control.set_attribute("aria-disabled", "true");
            tap.resting.push(control);
        }
        request_animation_frame(rest_control_beneath);
    });
}
