//! The only code that touches sound, vibration, the screen's power and size, files and storage.
//!
//! Any of these may be missing or refused, and a game must be whole without them: nothing here
//! fails loudly. Call it from effects and event handlers only, never while rendering on the server.

pub mod audio;
pub mod awake;
pub mod clipboard;
pub mod files;
pub mod fullscreen;
mod js;
pub mod network;
pub mod storage;
pub mod vibration;

use futures::channel::oneshot;
use gloo::timers::callback::Timeout;
use leptos::prelude::{document, window};

/// Milliseconds on the clock that events' `timeStamp`s use.
pub fn page_time() -> f64 {
    window().performance().map_or(0.0, |clock| clock.now())
}

/// An event's `timeStamp`, unless a broken clock made it, as some browsers' are after sleep. Its
/// arrival, at `page_time`, is then the better guess.
pub fn plausible_stamp(stamp: f64, page_time: f64) -> f64 {
    const MAX_SKEW: f64 = 2_000.0;
    if (stamp - page_time).abs() <= MAX_SKEW {
        stamp
    } else {
        page_time
    }
}

pub async fn sleep(millis: u32) {
    let (alarm, due) = oneshot::channel();
    let _timer = Timeout::new(millis, move || _ = alarm.send(()));
    let _ = due.await;
}

/// Milliseconds since 1970.
#[expect(
    clippy::cast_possible_truncation,
    reason = "`Date.now()` is a whole number"
)]
pub fn wall_time() -> i64 {
    js_sys::Date::now() as i64
}

pub fn random_bytes<const N: usize>() -> [u8; N] {
    let mut bytes = [0; N];
    if getrandom::fill(&mut bytes).is_err() {
        // Good enough for shuffling cards, and better than refusing to play.
        bytes.fill_with(|| js_sys::Math::random().to_le_bytes()[2]);
    }
    bytes
}

pub fn is_hidden() -> bool {
    document().hidden()
}

pub fn max_touch_points() -> i32 {
    window().navigator().max_touch_points()
}

/// An iPad or iPhone. iPads call themselves Macs, but no Mac has a touch screen.
pub fn is_apple_touch() -> bool {
    let agent = window().navigator().user_agent().unwrap_or_default();
    agent.contains("Mac OS") && max_touch_points() > 1
}

pub fn prefers_reduced_motion() -> bool {
    let query = window().match_media("(prefers-reduced-motion: reduce)");
    query.ok().flatten().is_some_and(|query| query.matches())
}
