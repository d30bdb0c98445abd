use std::time::Duration;

use judge::Millis;
use judge::halli::timing;
use leptos::prelude::*;

/// The whole seconds that a timed game has left. `now` reads its clock.
pub fn seconds_left(
    ends_at: Option<Millis>,
    now: impl Fn() -> Millis + 'static,
) -> Option<Signal<u32>> {
    let ends_at = ends_at?;
    let read = move || {
        ends_at
            .saturating_sub(now().max(timing::DEAL))
            .div_ceil(1_000)
    };
    let seconds = RwSignal::new(read());
    let tick = move || {
        if seconds.get_untracked() != read() {
            seconds.set(read());
        }
    };
    let ticker = set_interval_with_handle(tick, Duration::from_millis(200)).ok()?;
    on_cleanup(move || ticker.clear());
    Some(seconds.into())
}
