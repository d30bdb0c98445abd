//! Whether a new game may start. A finished game is never turned away, so this is where the limits
//! on storing apply to rooms.

use std::collections::HashSet;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::sync::{Arc, Mutex};

use judge::Json;
use room::Reason;
use store::{Store, StoreError};

use crate::limits::UploadQuota;
use crate::sync::lock;

#[derive(Clone)]
pub struct Admission(Arc<State>);

struct State {
    /// The database, which enforces the site's quota if it has one.
    store: Store,
    most_backlog: usize,
    /// The bytes of the finished games, and of the rooms' changes, that wait for the database.
    unfiled: AtomicUsize,
    unsaved: AtomicUsize,
    /// The books that a room's game has left over their quota.
    full_books: Mutex<HashSet<String>>,
    is_site_full: AtomicBool,
}

fn size(record: &Json) -> usize {
    record.text().len().max(UploadQuota::MIN_BYTES)
}

impl Admission {
    pub fn new(store: Store, most_backlog_mb: u32) -> Self {
        Self(Arc::new(State {
            store,
            most_backlog: usize::try_from(most_backlog_mb)
                .map_or(usize::MAX, |mb| mb.saturating_mul(1_000_000)),
            unfiled: AtomicUsize::new(0),
            unsaved: AtomicUsize::new(0),
            full_books: Mutex::default(),
            is_site_full: AtomicBool::new(false),
        }))
    }

    pub fn check<'a>(&self, mut books: impl Iterator<Item = &'a str>) -> Result<(), Reason> {
        let backlog =
            self.0.unfiled.load(Ordering::Relaxed) + self.0.unsaved.load(Ordering::Relaxed);
        if backlog > self.0.most_backlog {
            return Err(Reason::NotSaving);
        }
        let full_books = lock(&self.0.full_books);
        if self.0.is_site_full.load(Ordering::Relaxed)
            || books.any(|book| full_books.contains(book))
        {
            return Err(Reason::BookFull);
        }
        Ok(())
    }

    pub fn note_finished(&self, record: &Json) {
        self.0.unfiled.fetch_add(size(record), Ordering::Relaxed);
    }

    pub fn note_filed(&self, record: &Json) {
        self.0.unfiled.fetch_sub(size(record), Ordering::Relaxed);
    }

    pub fn note_unsaved(&self, bytes: usize) {
        self.0.unsaved.store(bytes, Ordering::Relaxed);
    }

    /// Notes whether a book, or the site, is full. A book whose size cannot be read just now stays
    /// as it was.
    pub async fn measure(&self, book: &str) {
        let outcome = self.0.store.book(book).check_quota().await;
        let mut full_books = lock(&self.0.full_books);
        match outcome {
            Ok(()) | Err(StoreError::SiteFull) => {
                full_books.remove(book);
                self.0
                    .is_site_full
                    .store(outcome.is_err(), Ordering::Relaxed);
            }
            Err(StoreError::BookFull(_)) => drop(full_books.insert(book.to_owned())),
            Err(_) => {}
        }
    }

    /// Measures whatever was full again, since someone may have made room.
    pub async fn measure_again(&self) {
        let mut books = lock(&self.0.full_books).clone();
        if self.0.is_site_full.load(Ordering::Relaxed) {
            books.insert(self.0.store.household().id().to_owned());
        }
        for book in books {
            self.measure(&book).await;
        }
    }
}
