//! Finished games wait here, on the device, until the server has confirmed them.

mod reload;
mod status;
#[cfg(test)]
mod tests;
pub mod text;

use std::cell::RefCell;

use gloo::timers::callback::Timeout;
use judge::{Game, Record};
use leptos::prelude::*;
use leptos::task::spawn_local;
use serde::{Deserialize, Serialize};
use serde_json::value::{RawValue, to_raw_value};

use crate::api::ErrorKind::{self, Full, Guest, Unavailable};
use crate::api::{ApiError, Receipt};
use crate::device::network;
use crate::saved::{Saved, Versioned};
use crate::ui;

pub use reload::reload_on_delivery;
pub use status::{OutboxNotices, SaveStatus, replay_link};

/// Each game has a key of its own, so that two tabs cannot overwrite each other's.
const KEY: &str = "outbox.";
const FIRST_RETRY_MS: u32 = 1_000;
const LONGEST_RETRY_MS: u32 = 60_000;
const NO_COOKIES: &str = "this browser does not keep the cookie that opens its record book";

#[derive(Clone, Serialize, Deserialize)]
struct QueuedRecord {
    id: String,
    record: Box<RawValue>,
    #[serde(skip)]
    state: State,
    /// False when storage is missing or full, so that closing the page would lose the game.
    #[serde(skip)]
    is_kept: bool,
}

impl Versioned for QueuedRecord {
    const FORMAT: u32 = 1;
}

fn saved(id: &str) -> Saved<QueuedRecord> {
    Saved::at(format!("{KEY}{id}"))
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
enum State {
    #[default]
    Sending,
    /// It is sent again and again, until the server is there and takes it.
    Waiting(ErrorKind),
    /// Holds the server's reason. The game is offered again on the next visit, which may find a
    /// server that has been upgraded.
    Refused(String),
}

/// What a reply means for the game that was sent.
#[derive(Debug, PartialEq, Eq)]
enum Outcome {
    Delivered,
    SendAgain,
    Kept(State),
}

#[derive(Default)]
struct Uploader {
    is_busy: bool,
    failures: u32,
    retry: Option<Timeout>,
}

#[derive(Clone, Copy)]
pub struct Outbox {
    queue: RwSignal<Vec<QueuedRecord>>,
}

thread_local! {
    static UPLOADER: RefCell<Uploader> = RefCell::default();
}

impl Outbox {
    /// Sends what earlier visits left, now and whenever the network returns.
    pub fn open(self) {
        let load = |saved: &Saved<QueuedRecord>| {
            Some(QueuedRecord {
                is_kept: true,
                ..saved.get()?
            })
        };
        let kept = Saved::all_under(KEY);
        self.queue.write().extend(kept.iter().filter_map(load));
        self.deliver();
        ui::listen(&window(), "online", move |_| self.deliver()).forget();
    }

    pub fn post<G: Game>(self, record: &Record<G>) {
        // A record holds only numbers and strings, which always serialise.
        let Ok(json) = to_raw_value(record) else {
            return;
        };
        let mut queued = QueuedRecord {
            id: record.id.to_string(),
            record: json,
            state: State::Sending,
            is_kept: false,
        };
        queued.is_kept = saved(&queued.id).write(&queued);
        self.queue.write().push(queued);
        self.deliver();
    }

    fn discard(self, id: &str) {
        saved(id).remove();
        self.queue.write().retain(|queued| queued.id != id);
    }

    pub fn deliver(self) {
        if UPLOADER.with_borrow_mut(|uploader| std::mem::replace(&mut uploader.is_busy, true)) {
            return;
        }
        spawn_local(async move {
            let turn = network::turn_to_upload().await;
            let all_answered = self.send_each().await;
            drop(turn);
            UPLOADER.with_borrow_mut(|uploader| {
                let wait = retry_delay(uploader.failures);
                uploader.is_busy = false;
                uploader.failures = if all_answered {
                    0
                } else {
                    uploader.failures + 1
                };
                uploader.retry =
                    (!all_answered).then(|| Timeout::new(wait, move || self.deliver()));
            });
        });
    }

    /// Tries each game once, those posted meanwhile included. Whether none is left waiting.
    async fn send_each(self) -> bool {
        let mut waiting: Vec<String> = Vec::new();
        let mut has_new_key = false;
        while let Some(queued) = self.next_to_send(&waiting) {
            match outcome_of(send(&queued.record).await, &mut has_new_key) {
                Outcome::Delivered => {
                    reload::note_delivery();
                    self.discard(&queued.id);
                }
                Outcome::SendAgain => {}
                Outcome::Kept(state) => {
                    self.mark(&queued.id, &state);
                    if matches!(state, State::Waiting(_)) {
                        waiting.push(queued.id);
                    }
                }
            }
        }
        waiting.is_empty()
    }

    fn next_to_send(self, tried: &[String]) -> Option<QueuedRecord> {
        let queue = self.queue.read_untracked();
        let mut untried = queue.iter().filter(|queued| !tried.contains(&queued.id));
        untried
            .find(|queued| !matches!(queued.state, State::Refused(_)))
            .cloned()
    }

    fn mark(self, id: &str, state: &State) {
        for queued in self
            .queue
            .write()
            .iter_mut()
            .filter(|queued| queued.id == id)
        {
            queued.state = state.clone();
        }
    }
}

async fn send(record: &RawValue) -> Option<Result<Receipt, ApiError>> {
    let (is_ok, text) = network::call("/api/record_game", "record", record.get()).await?;
    if is_ok {
        serde_json::from_str(&text).ok().map(Ok)
    } else {
        serde_json::from_str(&text).ok().map(Err)
    }
}

/// `reply` is `None` if the server did not answer. `has_new_key` remembers whether a book was just opened.
fn outcome_of(reply: Option<Result<Receipt, ApiError>>, has_new_key: &mut bool) -> Outcome {
    Outcome::Kept(match reply {
        Some(Ok(receipt)) if !receipt.new_book => return Outcome::Delivered,
        // The game is safe only once the book's key has come back, so it goes once more.
        Some(Ok(_)) if !std::mem::replace(has_new_key, true) => return Outcome::SendAgain,
        Some(Ok(_)) => State::Refused(NO_COOKIES.to_owned()),
        Some(Err(error)) if matches!(error.fault, Unavailable | Guest | Full) => {
            State::Waiting(error.fault)
        }
        Some(Err(error)) => State::Refused(error.message),
        None => State::Waiting(Unavailable),
    })
}

/// Milliseconds until the next try, after so many earlier failures in a row.
fn retry_delay(failures: u32) -> u32 {
    LONGEST_RETRY_MS.min(FIRST_RETRY_MS << failures.min(8))
}

pub fn provide() {
    provide_context(Outbox {
        queue: RwSignal::default(),
    });
}

pub fn use_outbox() -> Outbox {
    expect_context()
}
