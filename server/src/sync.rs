//! Locking a mutex without an `unwrap`.

use std::sync::{Mutex, MutexGuard, PoisonError};

/// Ignores poisoning, since a panic leaves nothing under the server's locks half changed.
pub fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
