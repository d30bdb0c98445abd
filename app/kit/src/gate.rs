//! The grown-ups' gate. A button or a link with `data-grown-ups` works only after a sum that a small
//! child cannot do. It stops a stray tap, and is no password.

use std::cell::Cell;

use gloo::events::{EventListener, EventListenerOptions, EventListenerPhase};
use leptos::ev::SubmitEvent;
use leptos::html::Input;
use leptos::prelude::*;
use serde::{Deserialize, Serialize};
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, HtmlElement};

use crate::device;
use crate::i18n::{t, texts};
use crate::saved::{Saved, Versioned};
use crate::ui::{self, Dialog, Icon, dynamic};

texts! {
    TITLE: "Ask a grown-up", "어른을 불러 주세요";
    HOW: "Type the answer to go on.", "답을 쓰면 계속할 수 있어요.";
    WRONG: "That is not it. Try this one.", "답이 달라요. 이 문제를 풀어 주세요.";
    GO_ON: "Go on", "계속하기";
}

const KEY: &str = "gate";
/// Long enough to finish a chore, and over before the tablet is handed back.
const OPEN_MS: i64 = 2 * 60_000;

thread_local! {
/// What was tapped.
static WAITING: Cell<Option<HtmlElement>> = const { Cell::new(None) };
}

#[derive(Serialize, Deserialize)]
struct Opened {
    at: i64,
}

impl Versioned for Opened {
    const FORMAT: u32 = 1;
}

/// Put it once on each page that has such a control.
#[component]
pub fn GrownUpsGate() -> impl IntoView {
    let is_asking = RwSignal::new(false);
    // As well as in storage, which may be refused.
    let opened_at = StoredValue::new(0);
    let check = move |event: &Event| {
        let control = event_target::<Element>(event).closest("[data-grown-ups]");
        let control = control.ok()??;
        let stored = Saved::<Opened>::at(KEY).get().map_or(0, |opened| opened.at);
        let since = device::wall_time() - stored.max(opened_at.get_value());
        if !(0..OPEN_MS).contains(&since) && !event.default_prevented() {
            event.prevent_default();
            event.stop_propagation();
            WAITING.set(Some(control.unchecked_into()));
            is_asking.set(true);
        }
        Some(())
    };
    ui::on_mount(move || {
        let first = EventListenerOptions {
            phase: EventListenerPhase::Capture,
            passive: false,
        };
        EventListener::new_with_options(&document(), "click", first, move |event| _ = check(event))
    });
    let on_pass = Callback::new(move |()| {
        let (at, control) = (device::wall_time(), WAITING.take());
        opened_at.set_value(at);
        Saved::at(KEY).write(&Opened { at });
        is_asking.set(false);
        // Once this dialog has gone, since it makes the rest of the page inert.
        request_animation_frame(move || _ = control.inspect(HtmlElement::click));
    });
    let on_close = Callback::new(move |()| is_asking.set(false));
    let dialog = move || view! { <Sum on_pass on_close /> };
    dynamic(move || is_asking.get().then(dialog))
}

#[component]
fn Sum(on_pass: Callback<()>, on_close: Callback<()>) -> impl IntoView {
    let draw = || {
        let [one, other] = device::random_bytes().map(u32::from);
        (12 + one % 8, 3 + other % 7)
    };
    let (factors, was_wrong) = (RwSignal::new(draw()), RwSignal::new(false));
    let field = NodeRef::<Input>::new();
    let submit = move |event: SubmitEvent| {
        event.prevent_default();
        let (Some(field), (one, other)) = (field.get_untracked(), factors.get_untracked()) else {
            return;
        };
        if field.value().trim() == (one * other).to_string() {
            return on_pass.run(());
        }
        field.set_value("");
        was_wrong.set(true);
        factors.set(draw());
    };
    view! {
        <Dialog title=TITLE class="question gate" on_close>
            <form on:submit=submit>
                <p role="status">{move || if was_wrong.get() { WRONG } else { HOW }.get()}</p>
                <label>
                    {move || factors.with(|(one, other)| format!("{one} × {other} ="))}
                    <input
                        class="field"
                        name="answer"
                        inputmode="numeric"
                        autocomplete="off"
                        autofocus
                        node_ref=field
                    />
                </label>
                <button class="button" data-action="pass-gate">
                    <Icon name="lock" />
                    {t(GO_ON)}
                </button>
            </form>
        </Dialog>
    }
}
