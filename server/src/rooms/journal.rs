//! Writing rooms to the database in batches, so that no room ever waits for it. While the database
//! is away, changes gather here.

use std::collections::{HashMap, HashSet, VecDeque};
use std::time::Duration;

use judge::{Json, Verified};
use room::{Change, Code};
use store::{RoomUpdate, SavedRoom, Store, StoreError};
use tokio::sync::{mpsc, oneshot};
use tokio::time::{Instant, sleep_until, timeout};

use super::{Clock, Command};

/// With the time that a write takes, this is what a crash can lose.
const WRITE_EVERY: Duration = Duration::from_millis(100);
const RETRY_AFTER: Duration = Duration::from_secs(1);
/// A database that has gone silent gives no error of its own.
const WRITE_PATIENCE: Duration = Duration::from_secs(30);
const FLUSH_PATIENCE: Duration = Duration::from_secs(20);

/// Where to say that a game has been filed. It does not keep a room open.
type ReturnAddress = mpsc::WeakUnboundedSender<Command>;

#[derive(Clone)]
pub struct Journal(mpsc::UnboundedSender<Note>);

enum Note {
    Changed(Code, Vec<Change>, Option<ReturnAddress>),
    Closed(Code),
    /// Answered once nothing is left to write.
    Flush(oneshot::Sender<()>),
}

impl Journal {
    pub fn start(store: Store, saved: &[SavedRoom]) -> Self {
        let (notes, inbox) = mpsc::unbounded_channel();
        let writer = Writer {
            store,
            batch: saved.iter().map(|it| it.next_batch).max().unwrap_or(0),
            updates: HashMap::new(),
            unfiled: VecDeque::new(),
            next_filing: Instant::now(),
            flushes: Vec::new(),
        };
        tokio::spawn(writer.run(inbox));
        Self(notes)
    }

    pub fn note(&self, code: Code, changes: Vec<Change>, room: Option<&ReturnAddress>) {
        if !changes.is_empty() {
            let _ = self.0.send(Note::Changed(code, changes, room.cloned()));
        }
    }

    pub fn close(&self, code: Code) {
        let _ = self.0.send(Note::Closed(code));
    }

    /// Whether everything so far has been stored, within a few seconds of trying.
    pub async fn flush(&self) -> bool {
        let (done, flushed) = oneshot::channel();
        let _ = self.0.send(Note::Flush(done));
        matches!(timeout(FLUSH_PATIENCE, flushed).await, Ok(Ok(())))
    }
}

struct Writer {
    store: Store,
    /// Rises with each write, which orders every room's log.
    batch: i64,
    updates: HashMap<Code, RoomUpdate>,
    unfiled: VecDeque<Finished>,
    next_filing: Instant,
    flushes: Vec<oneshot::Sender<()>>,
}

struct Finished {
    code: Code,
    game: Verified,
    books: Vec<String>,
    room: Option<ReturnAddress>,
}

impl Writer {
    async fn run(mut self, mut inbox: mpsc::UnboundedReceiver<Note>) {
        let (mut has_failed, mut next_write) = (false, Instant::now());
        loop {
            if self.updates.is_empty() && self.unfiled.is_empty() {
                for done in self.flushes.drain(..) {
                    let _ = done.send(());
                }
                let Some(note) = inbox.recv().await else {
                    return;
                };
                self.take(note);
            }
            sleep_until(next_write).await;
            while let Ok(note) = inbox.try_recv() {
                self.take(note);
            }
            next_write = Instant::now() + WRITE_EVERY;
            if let Err(error) = in_time(self.save()).await {
                if !std::mem::replace(&mut has_failed, true) {
                    tracing::error!(error, "rooms play on, but cannot be saved just now");
                }
                next_write = Instant::now() + RETRY_AFTER;
                continue;
            }
            has_failed = false;
            if let Err(error) = in_time(self.file(next_write)).await {
                tracing::error!(error, "a room's game cannot be filed just now");
                // So that it cannot hold up the others for good.
                self.unfiled.rotate_left(1);
                self.next_filing = Instant::now() + RETRY_AFTER;
            }
        }
    }

    fn take(&mut self, note: Note) {
        match note {
            Note::Flush(done) => self.flushes.push(done),
            Note::Closed(code) => self.update(code).is_closed = true,
            Note::Changed(code, changes, room) => {
                for change in changes {
                    let update = self.update(code);
                    match change {
                        Change::State(state) => {
                            (update.state, update.is_closed) = (Some(state), false);
                        }
                        Change::Logged(line) => update.lines.extend([&line, "\n"]),
                        Change::LogCleared => {
                            (update.clears_log, update.lines) = (true, String::new());
                        }
                        Change::Finished { record, books } => {
                            self.check(code, &record, books.into_iter().collect(), room.clone());
                        }
                    }
                }
            }
        }
    }

    fn update(&mut self, code: Code) -> &mut RoomUpdate {
        self.updates.entry(code).or_insert_with(|| RoomUpdate {
            batch: self.batch,
            ..RoomUpdate::default()
        })
    }

    fn check(
        &mut self,
        code: Code,
        record: &Json,
        books: Vec<String>,
        room: Option<ReturnAddress>,
    ) {
        match judge::verify(record.text()) {
            Ok(game) => self.unfiled.push_back(Finished {
                code,
                game,
                books,
                room,
            }),
            Err(error) => tracing::error!(%error, "a room's game does not replay"),
        }
    }

    /// Files at least one game, and stops in time for the next write.
    async fn file(&mut self, until: Instant) -> Result<(), StoreError> {
        while self.next_filing <= Instant::now()
            && let Some(finished) = self.unfiled.front()
        {
            for book in &finished.books {
                match self.store.book(book).insert(&finished.game).await {
                    Ok(_) | Err(StoreError::IdTaken(_)) => {}
                    Err(error) => return Err(error),
                }
            }
            if let Some(room) = finished.room.as_ref().and_then(ReturnAddress::upgrade) {
                let _ = room.send(Command::Filed(finished.game.id));
            }
            self.unfiled.pop_front();
            if Instant::now() >= until {
                break;
            }
        }
        Ok(())
    }

    /// A room's log stays until its game is filed, since a crash would leave nothing else of it.
    async fn save(&mut self) -> Result<(), StoreError> {
        let unfiled: HashSet<Code> = self.unfiled.iter().map(|it| it.code).collect();
        let is_held = |code: &Code, update: &RoomUpdate| {
            (update.clears_log || update.is_closed) && unfiled.contains(code)
        };
        let ready = self.updates.iter().filter(|(code, it)| !is_held(code, it));
        let ready: Vec<_> = ready.map(|(code, it)| (code.to_string(), it)).collect();
        if !ready.is_empty() {
            self.store.save_rooms(Clock::start().now(), &ready).await?;
            self.updates.retain(|code, it| is_held(code, it));
            self.batch += 1;
        }
        Ok(())
    }
}

async fn in_time(write: impl Future<Output = Result<(), StoreError>>) -> Result<(), String> {
    let outcome = timeout(WRITE_PATIENCE, write)
        .await
        .map_err(|it| it.to_string())?;
    outcome.map_err(|error| error.to_string())
}
