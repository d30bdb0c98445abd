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
pub mod share;
pub(crate) mod speech;
pub(crate) mod stamps;
pub mod storage;
pub mod turnstile;
pub mod vibration;
pub(crate) mod zoom;

use futures::channel::oneshot;
use gloo::timers::callback::Timeout;
use leptos::prelude::{document, window};
use wasm_bindgen::JsCast;
use web_sys::{Event, EventTarget};

pub use stamps::plausible_stamp;

/// Milliseconds on the clock that events' `timeStamp`s use.
pub fn page_time() -> f64 {
    window().performance().map_or(0.0, |clock| clock.now())
}

/// Sends `target` a copy of `event` under another name.
pub(crate) fn dispatch_as(name: &str, event: &Event, target: &EventTarget) -> Option<bool> {
    let kind: js_sys::Function = js::property(event, "constructor")?.unchecked_into();
    let arguments = js_sys::Array::of2(&name.into(), event);
    let copy = js_sys::Reflect::construct(&kind, &arguments).ok()?;
    target.dispatch_event(copy.unchecked_ref()).ok()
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

/// Whether the page was opened from an iPad's or an iPhone's Home Screen.
fn is_home_screen_app() -> bool {
    js::property(&window().navigator(), "standalone").is_some()
}

pub fn prefers_reduced_motion() -> bool {
    matches_media("(prefers-reduced-motion: reduce)")
}

pub fn prefers_dark() -> bool {
    matches_media("(prefers-color-scheme: dark)")
}

fn matches_media(query: &str) -> bool {
    let query = window().match_media(query);
    query.ok().flatten().is_some_and(|query| query.matches())
}
