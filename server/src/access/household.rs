//! The household's key, and the link that carries it.

use std::sync::{Arc, Mutex};
use std::time::Duration;

use store::{Cause, Store, StoreError};
use tokio::time::timeout;

use super::BookKey;
use crate::sync::lock;

/// A database that has gone silent must not keep the family from opening a room.
pub const KEY_TIMEOUT: Duration = Duration::from_secs(2);

/// The key to the household's book. It is kept in the database, so that a command can replace it
/// while the server runs.
#[derive(Clone)]
pub struct HouseholdKey {
    store: Store,
    /// The key as it was last read, for when the database is away.
    last_seen: Arc<Mutex<Option<BookKey>>>,
}

impl HouseholdKey {
    pub fn new(store: &Store) -> Self {
        Self {
            store: store.clone(),
            last_seen: Arc::default(),
        }
    }

    /// Makes the first key, if there is none yet.
    pub async fn read_or_make(&self) -> Result<BookKey, StoreError> {
        match self.read().await? {
            Some(key) => Ok(key),
            None => self.replace().await,
        }
    }

    /// Makes a new key, which shuts out every device that has the old one.
    pub async fn replace(&self) -> Result<BookKey, StoreError> {
        let key = BookKey::random()?;
        let household = self.store.household();
        household.offer_key(&key.hash(), &key.to_string()).await?;
        self.store.book_opened_by(&key.hash()).await?;
        self.read().await?.ok_or(Cause::Other.into())
    }

    pub async fn read(&self) -> Result<Option<BookKey>, StoreError> {
        let secret = self.store.household_secret().await?;
        let key = secret.and_then(|secret| secret.parse().ok());
        *lock(&self.last_seen) = key;
        Ok(key)
    }

    /// The key or, while the database is away, the one that it last had.
    pub async fn current(&self) -> Option<BookKey> {
        let _ = timeout(KEY_TIMEOUT, self.read()).await;
        *lock(&self.last_seen)
    }

    pub async fn is(&self, key: BookKey) -> Result<bool, StoreError> {
        let book = self.store.book_opened_by(&key.hash()).await?;
        let is_ours = book.is_some_and(|book| book.is_household());
        let mut last_seen = lock(&self.last_seen);
        if is_ours {
            *last_seen = Some(key);
        } else {
            last_seen.take_if(|last| *last == key);
        }
        Ok(is_ours)
    }

    /// Whether this is the household's key. It answers also while the database is away, and may
    /// then be out of date. So it must never decide who sees the book or the key.
    pub async fn is_or_lately_was(&self, key: BookKey) -> bool {
        match timeout(KEY_TIMEOUT, self.is(key)).await {
            Ok(Ok(is_ours)) => is_ours,
            _ => lock(&self.last_seen).is_some_and(|last| last.hash() == key.hash()),
        }
    }
}

/// The link that makes a device one of the household's. A public site has no key to put in it.
pub fn link(origin: &str, key: Option<BookKey>) -> String {
    key.map_or_else(|| origin.to_owned(), |key| format!("{origin}/?key={key}"))
}
