//! The task that owns one village. It never waits for the database: other tasks see to the ledger.

use std::panic::AssertUnwindSafe;
use std::pin::pin;
use std::time::Duration;

use futures::FutureExt;
use judge::village::Village;
use room::village::protocol::Request;
use room::village::{Arrival, LedgerAnswer, LedgerJob, Presence, StoredPresence};
use room::{Change, Code, LineId, Moment, Outlet};
use store::{Store, StoreError};
use tokio::sync::{mpsc, oneshot};
use tokio::time::{sleep_until, timeout};

use super::Commands;
use crate::rooms::{MonotonicClock, Permit, Rooms};
use crate::sync::lock;

/// A code is stored afresh this often, since its age decides whether it outlasts a restart.
const STORE_EVERY: Moment = 60_000;
/// A database that has gone silent gives no error of its own.
const LEDGER_TIMEOUT: Duration = Duration::from_secs(30);

pub enum Command {
    Connect(Box<Arrival>, Outlet),
    Request(LineId, Request),
    Disconnect(LineId),
    Ledger(Box<(LedgerJob, Option<LedgerAnswer>)>),
    /// Answered only if the player with this key is inside.
    Describe(String, oneshot::Sender<Option<Village>>),
    /// The sender is dropped once the village's code is with the journal.
    Stop(oneshot::Sender<()>),
}

type Inbox = mpsc::UnboundedReceiver<Command>;

struct Task {
    presence: Presence,
    rooms: Rooms,
    commands: Commands,
    /// What the journal and the directory were last given.
    stored: Option<(Code, StoredPresence)>,
}

pub async fn run(
    presence: Presence,
    (commands, inbox): (Commands, Inbox),
    rooms: Rooms,
    _permit: Permit,
) {
    let mut task = Task {
        stored: presence.code().zip(presence.stored()),
        presence,
        rooms,
        commands,
    };
    // A fault must not shut a family out of its village.
    if AssertUnwindSafe(task.serve(inbox))
        .catch_unwind()
        .await
        .is_err()
    {
        task.store(None);
        let mut directory = lock(&task.rooms.villages.directory);
        directory.by_home.remove(task.presence.home());
    }
}

impl Task {
    async fn serve(&mut self, mut inbox: Inbox) {
        let clock = MonotonicClock::start();
        let deadline = |presence: &Presence| clock.instant_of(presence.deadline(clock.now()));
        let mut timer = pin!(sleep_until(deadline(&self.presence)));
        let mut stored_at = clock.now();
        loop {
            let command = tokio::select! {
                biased;
                () = &mut timer => None,
                command = inbox.recv() => command,
            };
            let (now, presence) = (clock.now(), &mut self.presence);
            match command {
                None => {
                    presence.tick(now);
                    timer.as_mut().reset(deadline(presence));
                    if now - stored_at >= STORE_EVERY {
                        stored_at = now;
                        self.store(self.stored.clone());
                    }
                }
                // Nearly all are these, which change nothing else.
                Some(Command::Request(line, step @ Request::Step(_))) => {
                    presence.handle(now, line, step);
                    continue;
                }
                Some(Command::Request(line, request)) => presence.handle(now, line, request),
                Some(Command::Connect(arrival, outlet)) => presence.connect(now, &arrival, outlet),
                Some(Command::Disconnect(line)) => presence.disconnect(now, line),
                Some(Command::Ledger(done)) => presence.hear_from_ledger(&done.0, done.1.as_ref()),
                Some(Command::Describe(key, reply)) => {
                    let _ = reply.send(presence.village_seen_by(&key).cloned());
                }
                Some(Command::Stop(done)) => {
                    self.store(self.stored.clone());
                    return drop(done);
                }
            }
            self.follow_presence();
            if self.presence.is_over() {
                let mut directory = lock(&self.rooms.villages.directory);
                if inbox.is_empty() {
                    directory.by_home.remove(self.presence.home());
                    return;
                }
            }
        }
    }

    fn follow_presence(&mut self) {
        if self.presence.take_wish_for_code()
            && let Ok(code) = self.rooms.unused_code()
        {
            // Before anyone hears of it.
            let home = self.presence.home().to_owned();
            lock(&self.rooms.villages.directory)
                .homes
                .insert(code, home);
            self.presence.invite(code);
        }
        let stored = self.presence.code().zip(self.presence.stored());
        if stored != self.stored {
            self.store(stored);
        }
        for job in self.presence.take_jobs() {
            let (store, village) = (self.rooms.villages.store.clone(), self.commands.clone());
            tokio::spawn(async move {
                let answer = timeout(LEDGER_TIMEOUT, use_ledger(&store, &job)).await;
                let answer = answer.ok().and_then(Result::ok);
                let _ = village.send(Command::Ledger(Box::new((job, answer))));
            });
        }
    }

    fn store(&mut self, stored: Option<(Code, StoredPresence)>) {
        let (journal, code) = (&self.rooms.journal, stored.as_ref().map(|(code, _)| *code));
        if let Some((old, _)) = self.stored.take().filter(|(old, _)| Some(*old) != code) {
            lock(&self.rooms.villages.directory).homes.remove(&old);
            journal.close(old);
        }
        if let Some((code, state)) = &stored {
            let state = serde_json::to_string(state).unwrap_or_default();
            journal.note(*code, vec![Change::State(state)], None);
        }
        self.stored = stored;
    }
}

async fn use_ledger(store: &Store, job: &LedgerJob) -> Result<LedgerAnswer, StoreError> {
    let mut has_gift = false;
    if let Some(((gift, receiver), giver)) = job.gift.as_ref().zip(job.accounts.first()) {
        let written = store.write_gift((giver, job.player), *gift, receiver.as_ref());
        has_gift = match written.await {
            Err(StoreError::SiteFull) => false,
            written => written?,
        };
    }
    let lines = store.read_gifts(&job.accounts).await?;
    Ok(LedgerAnswer { has_gift, lines })
}
