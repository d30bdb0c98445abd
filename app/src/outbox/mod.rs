//! Finished games wait here, on the device, until the server has confirmed them.

mod reload;
mod status;
pub mod text;

use std::cell::RefCell;

use futures::future::abortable;
use gloo::timers::callback::Timeout;
use judge::{Game, Record};
use leptos::prelude::*;
use leptos::task::spawn_local;
use serde::{Deserialize, Serialize};
use serde_json::value::{RawValue, to_raw_value};

#[cfg(feature = "ssr")]
pub use reload::ReloadOnDelivery;
pub use status::{OutboxNotices, SaveStatus, replay_link};

use crate::api::ErrorKind::{self, Full, Guest, Unavailable};
use crate::api::record_game;
use crate::device::storage;
use crate::ui;

/// Each game has a key of its own, so that two tabs cannot overwrite each other's.
const KEY: &str = "outbox.";
const LAST_DELIVERY: &str = "delivered";
const FIRST_RETRY_MS: u32 = 1_000;
const LONGEST_RETRY_MS: u32 = 60_000;
/// Bad Wi-Fi can leave a request hanging for minutes.
const REPLY_TIMEOUT_MS: u32 = 20_000;

const NO_COOKIES: &str = "this browser does not keep the cookie that opens its record book";

#[derive(Clone, Serialize, Deserialize)]
struct Letter {
    format: u32,
    id: String,
    record: Box<RawValue>,
    #[serde(skip)]
    state: State,
    /// False when storage is missing or full, so that closing the page would lose the game.
    #[serde(skip)]
    is_kept: bool,
}

#[derive(Clone, Default, PartialEq, Eq)]
enum State {
    #[default]
    Sending,
    /// It is sent again and again, until the server is there and takes it.
    Waiting(ErrorKind),
    /// With the server's reason. It is offered again on the next visit, which may find a server
    /// that has been upgraded.
    Refused(String),
}

#[derive(Default)]
struct Courier {
    is_out: bool,
    failures: u32,
    retry: Option<Timeout>,
}

#[derive(Clone, Copy)]
pub struct Outbox {
    letters: RwSignal<Vec<Letter>>,
}

thread_local! {
    static COURIER: RefCell<Courier> = RefCell::default();
}

impl Outbox {
    /// Sends what earlier visits left, now and whenever the network returns.
    pub fn open(self) {
        let load = |id: String| {
            let letter: Letter = storage::read_json(&format!("{KEY}{id}"))?;
            Some(Letter {
                is_kept: true,
                ..letter
            })
        };
        let kept = storage::keys_after(KEY).into_iter().filter_map(load);
        self.letters.write().extend(kept);
        self.deliver();
        ui::listen(&window(), "online", move |_| self.deliver()).forget();
    }

    pub fn post<G: Game>(self, record: &Record<G>) {
        // A record holds only numbers and strings, which always serialise.
        let Ok(json) = to_raw_value(record) else {
            return;
        };
        let mut letter = Letter {
            format: 1,
            id: record.id.to_string(),
            record: json,
            state: State::Sending,
            is_kept: false,
        };
        letter.is_kept = storage::write_json(&format!("{KEY}{}", letter.id), &letter);
        self.letters.write().push(letter);
        self.deliver();
    }

    fn discard(self, id: &str) {
        storage::remove(&format!("{KEY}{id}"));
        self.letters.write().retain(|letter| letter.id != id);
    }

    pub fn deliver(self) {
        if COURIER.with_borrow_mut(|courier| std::mem::replace(&mut courier.is_out, true)) {
            return;
        }
        spawn_local(async move {
            let all_answered = self.send_each().await;
            COURIER.with_borrow_mut(|courier| {
                let wait = LONGEST_RETRY_MS.min(FIRST_RETRY_MS << courier.failures.min(8));
                courier.is_out = false;
                courier.failures = if all_answered {
                    0
                } else {
                    courier.failures + 1
                };
                courier.retry = (!all_answered).then(|| Timeout::new(wait, move || self.deliver()));
            });
        });
    }

    /// Tries each letter once, those posted meanwhile included. Whether none is left waiting.
    async fn send_each(self) -> bool {
        let mut waiting: Vec<String> = Vec::new();
        let mut has_new_key = false;
        while let Some(letter) = self.next_to_send(&waiting) {
            let (reply, request) = abortable(record_game(letter.record));
            let _timeout = Timeout::new(REPLY_TIMEOUT_MS, move || request.abort());
            match reply.await {
                Ok(Ok(receipt)) if !receipt.new_book => {
                    let delivery = format!(r#"{{"format":1,"at":{}}}"#, js_sys::Date::now());
                    storage::write(LAST_DELIVERY, &delivery);
                    self.discard(&letter.id);
                }
                // It is safe only once the book's key has come back, so it goes once more.
                Ok(Ok(_)) if !std::mem::replace(&mut has_new_key, true) => {}
                Ok(Ok(_)) => self.mark(&letter.id, &State::Refused(NO_COOKIES.to_owned())),
                Ok(Err(error)) if !matches!(error.fault, Unavailable | Guest | Full) => {
                    self.mark(&letter.id, &State::Refused(error.message));
                }
                failure => {
                    let fault = failure.ok().and_then(Result::err).map(|error| error.fault);
                    self.mark(&letter.id, &State::Waiting(fault.unwrap_or(Unavailable)));
                    waiting.push(letter.id);
                }
            }
        }
        waiting.is_empty()
    }

    fn next_to_send(self, tried: &[String]) -> Option<Letter> {
        let letters = self.letters.read_untracked();
        let mut untried = letters.iter().filter(|letter| !tried.contains(&letter.id));
        untried
            .find(|letter| !matches!(letter.state, State::Refused(_)))
            .cloned()
    }

    fn mark(self, id: &str, state: &State) {
        for letter in self
            .letters
            .write()
            .iter_mut()
            .filter(|letter| letter.id == id)
        {
            letter.state = state.clone();
        }
    }
}

pub fn provide() {
    provide_context(Outbox {
        letters: RwSignal::default(),
    });
}

pub fn use_outbox() -> Outbox {
    expect_context()
}
