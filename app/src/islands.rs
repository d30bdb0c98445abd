//! The live parts of pages that are otherwise drawn on the server alone.

use kit::bedtime::GoodNight;
use kit::gate::GrownUpsGate;
use kit::outbox::{self, OutboxNotices};
use leptos::prelude::*;

use crate::door::Doorway;
use crate::join::BackToRoom;

/// The part of the menu that only this device knows.
#[island]
pub fn MenuNews() -> impl IntoView {
    view! {
        <GoodNight />
        <BackToRoom />
        <OutboxNotices />
        <Doorway />
        <GrownUpsGate />
    }
}

/// For a page of the book that would lack a game which the outbox is still sending.
#[island]
pub fn ReloadOnDelivery() -> impl IntoView {
    outbox::reload_on_delivery();
}

#[island]
pub fn LocalTimes() -> impl IntoView {
    kit::ui::show_local_times();
}

#[island]
pub fn Gate() -> impl IntoView {
    GrownUpsGate()
}
