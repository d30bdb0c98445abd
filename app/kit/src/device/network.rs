//! Working without the server, and keeping it awake when it is there.

use std::cell::Cell;
use std::pin::pin;

use futures::future::{Either, select};
use futures::lock::Mutex;
use gloo::timers::callback::{Interval, Timeout};
use gloo_net::http::{Request, Response};
use leptos::prelude::{document, window};
use wasm_bindgen::JsValue;
use web_sys::AbortController;

use super::js;

/// Half of the shortest time after which Windows can be set to sleep.
const HEARTBEAT_MS: u32 = 30_000;

/// Someone who comes straight to a game gets it before the offline copy of everything else.
const GAME_FIRST_MS: u32 = 8_000;

const REACH_TIMEOUT_MS: u32 = 4_000;
/// Bad Wi-Fi can leave a request hanging for minutes.
const REPLY_TIMEOUT_MS: u32 = 20_000;

thread_local! {
    static OFFLINE_COPY_WAITS_MS: Cell<u32> = const { Cell::new(0) };
    static LAST_REQUEST_FAILED: Cell<bool> = const { Cell::new(false) };
}

/// False only when the browser is sure that there is no network.
pub fn is_online() -> bool {
    window().navigator().on_line()
}

/// Sends JSON. `None` if the server cannot be reached.
pub async fn post(url: &str, body: &str) -> Option<Response> {
    let request = Request::post(url).header("content-type", "application/json");
    let response = request.body(body).ok()?.send().await.ok();
    LAST_REQUEST_FAILED.set(response.is_none());
    response
}

/// Sends JSON, and hands on each line of the reply as it comes. Dropping the future hangs up.
pub async fn post_for_lines(url: &str, body: &str, mut hear: impl FnMut(&str)) -> Option<()> {
    struct HangUp(AbortController);
    impl Drop for HangUp {
        fn drop(&mut self) {
            self.0.abort();
        }
    }

    let call = HangUp(AbortController::new().ok()?);
    let request = Request::post(url).abort_signal(Some(&call.0.signal()));
    let request = request.header("content-type", "application/json");
    let response = request.body(body).ok()?.send().await.ok();
    let reader = response.filter(Response::ok)?.body()?.get_reader();
    let mut bytes = Vec::new();
    loop {
        let chunk = js::settled(js::call(&reader, "read", &[])?).await?;
        let Some(more) = js::property(&chunk, "value") else {
            return Some(());
        };
        bytes.extend(js_sys::Uint8Array::new(&more).to_vec());
        while let Some(end) = bytes.iter().position(|&byte| byte == b'\n') {
            hear(str::from_utf8(&bytes[..end]).ok()?);
            bytes.drain(..=end);
        }
    }
}

/// Calls a server function that has one argument, and gives whether it succeeded and its reply.
/// The function's own client would add to every first visit.
pub async fn call(path: &str, argument: &str, json: &str) -> Option<(bool, String)> {
    let asking = pin!(async {
        let response = post(path, &format!(r#"{{"{argument}":{json}}}"#)).await?;
        Some((response.ok(), response.text().await.ok()?))
    });
    match select(asking, pin!(super::sleep(REPLY_TIMEOUT_MS))).await {
        Either::Left((reply, _)) => reply,
        Either::Right(_) => None,
    }
}

/// Waits until nothing else is being uploaded. On a public site, two first uploads at once would
/// each begin a book, and the browser would keep the key to only one.
pub(crate) async fn turn_to_upload() -> impl Drop {
    static UPLOADING: Mutex<()> = Mutex::new(());
    UPLOADING.lock().await
}

/// Whether the server answers at all, within a few seconds.
pub async fn is_reachable() -> bool {
    let asking = pin!(Request::get("/health").send());
    let timeout = pin!(super::sleep(REACH_TIMEOUT_MS));
    let answers = matches!(select(asking, timeout).await, Either::Left((Ok(_), _)));
    LAST_REQUEST_FAILED.set(!answers);
    answers
}

/// Whether this page has seen a sign that the server is away.
pub fn is_in_doubt() -> bool {
    !is_online() || LAST_REQUEST_FAILED.get()
}

/// Whether a service worker is there to answer for a page that the server cannot give.
pub fn has_offline_copy() -> bool {
    service_workers().is_some_and(|workers| js::property(&workers, "controller").is_some())
}

/// Browsers have service workers only over https and on localhost.
pub fn can_work_offline() -> bool {
    service_workers().is_some()
}

/// A development server has no build, and so nothing that could safely be cached. A copy
/// under a tunnel's address would never be used again.
fn service_workers() -> Option<JsValue> {
    document().document_element()?.get_attribute("data-build")?;
    js::property(&window().navigator(), "serviceWorker").filter(|_| !crate::tunnel::is_far_away())
}

pub fn let_game_load_first() {
    OFFLINE_COPY_WAITS_MS.set(GAME_FIRST_MS);
}

pub fn prepare_for_offline() {
    let Some(workers) = service_workers() else {
        return retire_service_worker();
    };
    let register = move || js::attempt_with(&workers, "register", &["/sw.js".into()]);
    Timeout::new(OFFLINE_COPY_WAITS_MS.get(), register).forget();
    tell_language();
}

/// A worker left by a release on the same port would show its pages while this server restarts.
fn retire_service_worker() {
    js::in_background(async {
        let workers = js::property(&window().navigator(), "serviceWorker")?;
        let registration = js::settled(js::call(&workers, "getRegistration", &[])?).await?;
        js::call(&registration, "unregister", &[])
    });
}

/// The service worker cannot read the cookie, but must know which language's page to show offline.
pub fn tell_language() {
    js::in_background(async {
        let registration = js::settled(js::property(&service_workers()?, "ready")?).await?;
        let lang = document().document_element()?.get_attribute("lang")?;
        js::call(
            &js::property(&registration, "active")?,
            "postMessage",
            &[lang.into()],
        )
    });
}

/// Tells the server that someone is playing, until the returned value is dropped.
pub fn keep_server_awake() -> Interval {
    Interval::new(HEARTBEAT_MS, || {
        if is_online() {
            js::call(
                &window().navigator(),
                "sendBeacon",
                &["/api/playing".into()],
            );
        }
    })
}
