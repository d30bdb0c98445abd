//! A page of the book is drawn before the outbox has sent its games, and so would lack them.

use leptos::prelude::*;
use serde::Deserialize;

use super::{LAST_DELIVERY, State, use_outbox};
use crate::device::storage;

#[derive(Deserialize)]
struct Delivery {
    at: f64,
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
        let delivery: Delivery = storage::read_json(LAST_DELIVERY).filter(|_| !is_sending)?;
        storage::remove(LAST_DELIVERY);
        let is_missing = delivery.at >= window().performance()?.time_origin();
        is_missing.then(|| window().location().reload().ok())
    });
}
