//! Writing rooms to the database in batches, so that no room ever waits for it. While the database
//! is away, changes gather here.

use std::collections::VecDeque;
use std::time::Duration;

use judge::Json;
use room::{Change, Code};
use store::{SavedRoom, Store, StoreError};
use tokio::sync::{mpsc, oneshot};
use tokio::time::{Instant, sleep_until, timeout};

use super::admission::Admission;
use super::unsaved::Unsaved;
use super::{Command, MonotonicClock};

/// With the time that a write takes, this is what a crash can lose.
const WRITE_EVERY: Duration = Duration::from_millis(100);
const RETRY_AFTER: Duration = Duration::from_secs(1);
/// A database that has gone silent gives no error of its own.
const WRITE_TIMEOUT: Duration = Duration::from_secs(30);
const FLUSH_TIMEOUT: Duration = Duration::from_secs(20);

/// Where to say that a game has been filed. It does not keep a room open.
type WeakRoomSender = mpsc::WeakUnboundedSender<Command>;

#[derive(Clone)]
pub struct Journal {
    commands: mpsc::UnboundedSender<JournalCommand>,
    admission: Admission,
}

enum JournalCommand {
    Changed(Code, Vec<Change>, Option<WeakRoomSender>),
    Closed(Code),
    /// Answered once nothing is left to write.
    Flush(oneshot::Sender<()>),
}

impl Journal {
    pub fn start(store: Store, saved: &[SavedRoom], admission: Admission) -> Self {
        let (commands, inbox) = mpsc::unbounded_channel();
        let writer = Writer {
            store,
            admission: admission.clone(),
            unsaved: Unsaved::from_batch(
                saved.iter().map(|room| room.next_batch).max().unwrap_or(0),
            ),
            unfiled: VecDeque::new(),
            next_filing: Instant::now(),
            flushes: Vec::new(),
        };
        tokio::spawn(writer.run(inbox));
        Self {
            commands,
            admission,
        }
    }

    pub fn note(&self, code: Code, changes: Vec<Change>, room: Option<&WeakRoomSender>) {
        for change in &changes {
            if let Change::Finished { record, .. } = change {
                self.admission.note_finished(record);
            }
        }
        if !changes.is_empty() {
            let _ = self
                .commands
                .send(JournalCommand::Changed(code, changes, room.cloned()));
        }
    }

    pub fn close(&self, code: Code) {
        let _ = self.commands.send(JournalCommand::Closed(code));
    }

    /// Whether everything so far has been stored, within a few seconds of trying.
    pub async fn flush(&self) -> bool {
        let (done, flushed) = oneshot::channel();
        let _ = self.commands.send(JournalCommand::Flush(done));
        matches!(timeout(FLUSH_TIMEOUT, flushed).await, Ok(Ok(())))
    }
}

struct Writer {
    store: Store,
    admission: Admission,
    unsaved: Unsaved,
    unfiled: VecDeque<Finished>,
    next_filing: Instant,
    flushes: Vec<oneshot::Sender<()>>,
}

struct Finished {
    code: Code,
    record: Json,
    books: Vec<String>,
    room: Option<WeakRoomSender>,
}

impl Writer {
    async fn run(mut self, mut inbox: mpsc::UnboundedReceiver<JournalCommand>) {
        let (mut has_failed, mut next_write) = (false, Instant::now());
        loop {
            if self.unsaved.is_empty() && self.unfiled.is_empty() {
                for done in self.flushes.drain(..) {
                    let _ = done.send(());
                }
                let Some(command) = inbox.recv().await else {
                    return;
                };
                self.take(command);
            }
            sleep_until(next_write).await;
            while let Ok(command) = inbox.try_recv() {
                self.take(command);
            }
            next_write = Instant::now() + WRITE_EVERY;
            let saved = with_timeout(self.save()).await;
            self.admission.note_unsaved(self.unsaved.bytes());
            if let Err(error) = saved {
                if !std::mem::replace(&mut has_failed, true) {
                    tracing::error!(error, "rooms play on, but cannot be saved just now");
                }
                next_write = Instant::now() + RETRY_AFTER;
                continue;
            }
            if std::mem::take(&mut has_failed) {
                tracing::warn!("rooms are being saved again");
            }
            if let Err(error) = with_timeout(self.file(next_write)).await {
                tracing::error!(error, "a room's game cannot be filed just now");
                // So that it cannot hold up the others for good.
                self.unfiled.rotate_left(1);
                self.next_filing = Instant::now() + RETRY_AFTER;
            }
        }
    }

    fn take(&mut self, command: JournalCommand) {
        match command {
            JournalCommand::Flush(done) => self.flushes.push(done),
            JournalCommand::Closed(code) => self.unsaved.close(code),
            JournalCommand::Changed(code, changes, room) => {
                for change in changes {
                    match change {
                        Change::Finished { record, books } => self.unfiled.push_back(Finished {
                            code,
                            record,
                            books: books.into_iter().collect(),
                            room: room.clone(),
                        }),
                        change => self.unsaved.add(code, change),
                    }
                }
            }
        }
    }

    /// Files at least one game, and stops in time for the next write.
    async fn file(&mut self, until: Instant) -> Result<(), StoreError> {
        while self.next_filing <= Instant::now()
            && let Some(finished) = self.unfiled.front()
        {
            self.file_one(finished).await?;
            self.admission.note_filed(&finished.record);
            self.unfiled.pop_front();
            if Instant::now() >= until {
                break;
            }
        }
        Ok(())
    }

    async fn file_one(&self, finished: &Finished) -> Result<(), StoreError> {
        let record = finished.record.clone();
        let replayed = tokio::task::spawn_blocking(move || judge::verify(record.text()));
        let Ok(Ok(game)) = replayed.await else {
            // Not the cause, which can quote a name.
            tracing::error!("a room's game does not replay");
            return Ok(());
        };
        for book in &finished.books {
            if let Some(book) = self.store.book_known_as(book).await? {
                match book.insert(&game).await {
                    Ok(_) | Err(StoreError::IdTaken(_)) => self.admission.measure(book.id()).await,
                    Err(error) => return Err(error),
                }
            }
        }
        if let Some(room) = finished.room.as_ref().and_then(WeakRoomSender::upgrade) {
            let _ = room.send(Command::Filed(game.id));
        }
        let seconds = game.duration / 1_000;
        tracing::info!(game = game.game, seconds, "game filed");
        Ok(())
    }

    async fn save(&mut self) -> Result<(), StoreError> {
        let unfiled = self.unfiled.iter().map(|game| game.code).collect();
        let due = self.unsaved.due(&unfiled, !self.flushes.is_empty());
        let named = |(code, update): (Code, _)| (code, (code.to_string(), update));
        let (codes, updates): (Vec<_>, Vec<_>) = due.into_iter().map(named).unzip();
        if !codes.is_empty() {
            self.store
                .save_rooms(MonotonicClock::start().now(), &updates)
                .await?;
            self.unsaved.note_written(&codes);
        }
        Ok(())
    }
}

async fn with_timeout(write: impl Future<Output = Result<(), StoreError>>) -> Result<(), String> {
    let outcome = timeout(WRITE_TIMEOUT, write)
        .await
        .map_err(|elapsed| elapsed.to_string())?;
    outcome.map_err(|error| error.to_string())
}
