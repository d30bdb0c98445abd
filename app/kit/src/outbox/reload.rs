//! A page of the book is drawn before the outbox has sent its games, and so would lack them.

use leptos::prelude::*;
use serde::{Deserialize, Serialize};

use super::{State, use_outbox};
use crate::saved::{Saved, Versioned};

const KEY: &str = "delivered";

#[derive(Serialize, Deserialize)]
struct Delivery {
    at: f64,
}

impl Versioned for Delivery {
    const FORMAT: u32 = 1;
}

pub(super) fn note_delivery() {
    let at = js_sys::Date::now();
    Saved::at(KEY).write(&Delivery { at });
}

/// Loads the page again if a game has been delivered since it was asked for, by it or by the page
/// before it.
pub fn reload_on_delivery() {
    let queue = use_outbox().queue;
    Effect::new(move |_| {
        let is_sending = queue
            .read()
            .iter()
            .any(|queued| queued.state == State::Sending);
        let saved = Saved::<Delivery>::at(KEY);
        let delivery = saved.get().filter(|_| !is_sending)?;
        saved.remove();
        let is_missing = delivery.at >= window().performance()?.time_origin();
        is_missing.then(|| window().location().reload().ok())
    });
}
