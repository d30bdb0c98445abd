//! Keeping the screen on during a game.

use std::cell::RefCell;

use gloo::events::EventListener;
use js_sys::{Array, Uint8Array};
use leptos::prelude::{document, window};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::spawn_local;
use web_sys::{Blob, BlobPropertyBag, HtmlVideoElement, Url};

use super::js;

/// Four seconds of black and silence, made by `scripts/assets/awake-video`.
const BLANK_VIDEO: &[u8] = include_bytes!("awake.mp4");

#[derive(Default)]
struct WakeState {
    wanted: bool,
    lock: Option<JsValue>,
    video: Option<HtmlVideoElement>,
}

thread_local! {
    static STATE: RefCell<WakeState> = RefCell::default();
}

/// Wake Lock, which browsers offer only over https and on localhost.
pub fn has_wake_lock() -> bool {
    wake_lock().is_some()
}

fn wake_lock() -> Option<JsValue> {
    js::property(&window().navigator(), "wakeLock")
}

/// Keeps the screen on until [`release`]. Call it from a tap if possible: otherwise it may take hold
/// only at the next one.
pub fn keep() {
    STATE.with_borrow_mut(|state| state.wanted = true);
    retry();
}

/// Asks again if the screen should be kept on and is not. Browsers let go of a hidden page, and
/// refuse a swipe or a long press.
pub(crate) fn retry() {
    let is_locked = |lock: &JsValue| js::property(lock, "released").is_none();
    let (wanted, is_locked) =
        STATE.with_borrow(|state| (state.wanted, state.lock.as_ref().is_some_and(is_locked)));
    if !wanted {
        return;
    }
    // Before iPadOS 18.4, a Home Screen app is given a lock that does nothing.
    if !has_wake_lock() || super::is_home_screen_app() {
        play_video();
    }
    let api = wake_lock().filter(|_| !is_locked);
    if let Some(request) = api.and_then(|api| js::call(&api, "request", &["screen".into()])) {
        spawn_local(hold(request));
    }
}

async fn hold(request: JsValue) {
    let lock = js::settled(request).await;
    let was_refused = lock.is_none();
    let (wanted, older) =
        STATE.with_borrow_mut(|state| (state.wanted, std::mem::replace(&mut state.lock, lock)));
    older.inspect(|lock| js::attempt(lock, "release"));
    if !wanted {
        release();
    } else if was_refused {
        play_video();
    }
}

pub fn release() {
    STATE.with_borrow_mut(|state| {
        state.wanted = false;
        state
            .lock
            .take()
            .inspect(|lock| js::attempt(lock, "release"));
        state
            .video
            .as_ref()
            .inspect(|video| js::attempt(video, "pause"));
    });
}

/// Browsers keep the screen on for a video, but only for one that has sound and does not `loop`.
fn play_video() {
    STATE.with_borrow_mut(|state| {
        state.video = state.video.take().or_else(make_video);
        state
            .video
            .as_ref()
            .filter(|video| video.paused())
            .inspect(|video| js::attempt(video, "play"));
    });
}

fn make_video() -> Option<HtmlVideoElement> {
    let options = BlobPropertyBag::new();
    options.set_type("video/mp4");
    let parts = Array::of1(&Uint8Array::from(BLANK_VIDEO));
    let blob = Blob::new_with_u8_array_sequence_and_options(&parts, &options).ok()?;

    let video: HtmlVideoElement = document().create_element("video").ok()?.unchecked_into();
    video.set_class_name("keep-awake");
    video.set_attribute("playsinline", "").ok()?;
    video.set_attribute("aria-hidden", "true").ok()?;
    video.set_src(&Url::create_object_url_with_blob(&blob).ok()?);
    document().body()?.append_child(&video).ok()?;

    let playing = video.clone();
    let rewind = move |_: &_| {
        if playing.current_time() > 2.0 {
            playing.set_current_time(0.0);
        }
    };
    EventListener::new(&video, "timeupdate", rewind).forget();
    Some(video)
}
