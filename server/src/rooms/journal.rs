//! Writing rooms to the database in batches, so that no room ever waits for it. While the database
//! is away, changes gather here.

use std::collections::{HashMap, VecDeque};
use std::time::Duration;

use judge::{Json, Verified};
use room::{Change, Code};
use store::{RoomUpdate, SavedRoom, Store, StoreError};
use tokio::sync::{mpsc, oneshot};

use super::{Clock, Command};

/// With the write itself, this is all that a crash can lose.
const GATHER_FOR: Duration = Duration::from_millis(100);
const RETRY_AFTER: Duration = Duration::from_secs(1);

/// Where to say that a game has been filed. It does not keep a room open.
type ReturnAddress = mpsc::WeakUnboundedSender<Command>;

#[derive(Clone)]
pub struct Journal(mpsc::UnboundedSender<Note>);

enum Note {
    Changed(Code, Vec<Change>, Option<ReturnAddress>),
    Closed(Code),
    /// Dropped after the next attempt to write.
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

    pub async fn flush(&self) {
        let (done, flushed) = oneshot::channel();
        let _ = self.0.send(Note::Flush(done));
        let _ = flushed.await;
    }
}

struct Writer {
    store: Store,
    /// Rises with each write, which orders every room's log.
    batch: i64,
    updates: HashMap<Code, RoomUpdate>,
    unfiled: VecDeque<Finished>,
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
        let mut has_failed = false;
        loop {
            if !has_failed {
                let Some(note) = inbox.recv().await else {
                    return;
                };
                self.take(note);
            }
            tokio::time::sleep(if has_failed { RETRY_AFTER } else { GATHER_FOR }).await;
            while let Ok(note) = inbox.try_recv() {
                self.take(note);
            }
            let outcome = self.file().await.and(self.save().await);
            if let Some(error) = outcome.as_ref().err().filter(|_| !has_failed) {
                tracing::error!(%error, "rooms play on, but cannot be saved just now");
            }
            has_failed = outcome.is_err();
            self.flushes.clear();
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

    async fn file(&mut self) -> Result<(), StoreError> {
        while let Some(mut finished) = self.unfiled.pop_front() {
            while let Some(book) = finished.books.last() {
                match self.store.book(book).insert(&finished.game).await {
                    Ok(_) | Err(StoreError::IdTaken(_)) => drop(finished.books.pop()),
                    Err(error) => {
                        // To the back, so that it cannot hold up the others for good.
                        self.unfiled.push_back(finished);
                        return Err(error);
                    }
                }
            }
            if let Some(room) = finished.room.and_then(|room| room.upgrade()) {
                let _ = room.send(Command::Filed(finished.game.id));
            }
        }
        Ok(())
    }

    /// A room's log stays until its game is filed, since a crash would leave nothing else of it.
    async fn save(&mut self) -> Result<(), StoreError> {
        let is_held = |code: &Code| self.unfiled.iter().any(|it| it.code == *code);
        let ready = self.updates.iter().filter(|(code, _)| !is_held(code));
        let ready: Vec<_> = ready.map(|(code, it)| (code.to_string(), it)).collect();
        if !ready.is_empty() {
            self.store.save_rooms(Clock::start().now(), &ready).await?;
            self.updates.retain(|code, _| is_held(code));
            self.batch += 1;
        }
        Ok(())
    }
}
