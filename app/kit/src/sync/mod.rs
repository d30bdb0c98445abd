//! Keeps this device's people and saves in step with its book. Nothing waits for it: every change
//! is on the device first. `<html>` has `data-synced` while the book has them all.

mod exchange;
#[cfg(not(target_family = "wasm"))]
pub(crate) mod server;

use std::cell::RefCell;

use gloo::timers::callback::Timeout;
use leptos::prelude::*;
use leptos::task::spawn_local;

use crate::device::{self, network};
use crate::people::People;
use crate::{tunnel, ui};
use exchange::Outcome;
pub use exchange::has_book;

/// How often a game in progress is sent.
pub(crate) const SOON_MS: u32 = 4_000;
const LONGEST_RETRY_MS: u32 = 60_000;

#[derive(Default)]
struct Schedule {
    /// `None` until the page has hydrated.
    people: Option<People>,
    is_busy: bool,
    /// Whether to begin again as soon as this time is over.
    is_due: bool,
    failures: u32,
    /// With how long it was set for.
    timer: Option<(u32, Timeout)>,
}

thread_local! {
    static SCHEDULE: RefCell<Schedule> = RefCell::default();
    static SAVES_CHANGED: ArcTrigger = ArcTrigger::new();
}

pub(crate) fn start(people: People) {
    SCHEDULE.with_borrow_mut(|schedule| schedule.people = Some(people));
    now();
    ui::listen(&window(), "online", |_| now()).forget();
    let if_shown = |_: &_| {
        if !device::is_hidden() {
            now();
        }
    };
    ui::listen(&document(), "visibilitychange", if_shown).forget();
}

/// Runs the calling effect again whenever the book has changed this device's saves. Browser only.
pub fn track_saves() {
    SAVES_CHANGED.with(ArcTrigger::track);
}

/// Sends a change within this time, along with any that follow it.
pub(crate) fn after(millis: u32) {
    ui::set_root_attribute("data-synced", None);
    SCHEDULE.with_borrow_mut(|schedule| {
        if (schedule.timer.as_ref()).is_none_or(|(planned, _)| *planned > millis) {
            schedule.timer = Some((millis, Timeout::new(millis, now)));
        }
    });
}

pub fn now() {
    ui::set_root_attribute("data-synced", None);
    let people = SCHEDULE.with_borrow_mut(|schedule| {
        let people = schedule.people?;
        schedule.timer = None;
        schedule.is_due = std::mem::replace(&mut schedule.is_busy, true);
        (!schedule.is_due).then_some(people)
    });
    if let Some(people) = people {
        spawn_local(async move {
            finish(if network::is_online() && !tunnel::is_far_away() {
                exchange::run(people).await
            } else {
                Outcome::Postponed
            });
        });
    }
}

fn finish(outcome: Outcome) {
    let (is_due, is_planned, failures) = SCHEDULE.with_borrow_mut(|schedule| {
        schedule.is_busy = false;
        schedule.failures = (schedule.failures + 1) * u32::from(outcome == Outcome::Failed);
        (schedule.is_due, schedule.timer.is_some(), schedule.failures)
    });
    match outcome {
        _ if is_due => now(),
        Outcome::Failed => after(LONGEST_RETRY_MS.min(1_000 << failures.min(8))),
        Outcome::InStep if !is_planned => ui::set_root_attribute("data-synced", Some("")),
        Outcome::InStep | Outcome::Postponed => {}
    }
}
