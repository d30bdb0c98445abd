//! Looking after the database while the server runs, and saying when something is wrong with it.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use app::records::Warning;
use store::{Copies, Store, StoreError};
use tokio::sync::oneshot;

use crate::error::{latest_copy, repair_steps};
use crate::recovery;

/// A family's database is checked and copied well within this. A larger one is finished while it is
/// served.
const FIRST_CHECK_TIMEOUT: Duration = Duration::from_secs(1);
/// The interval is short, since a laptop is seldom on for long.
const CHECK_EVERY: Duration = Duration::from_mins(1);
const RETRY_AFTER: Duration = Duration::from_mins(15);
const DAY_MS: i64 = 24 * 60 * 60 * 1_000;

/// What the household's book should say of its database.
#[derive(Clone, Default)]
pub struct DatabaseHealth {
    is_damaged: Arc<AtomicBool>,
}

impl DatabaseHealth {
    pub fn is_damaged(&self) -> bool {
        self.is_damaged.load(Ordering::Relaxed)
    }

    pub async fn warning(&self, store: &Store) -> Result<Option<Warning>, StoreError> {
        if self.is_damaged() {
            let latest = Copies::of(store.location()).and_then(|copies| copies.latest());
            return Ok(Some(Warning::Damaged {
                file: store.location().to_string(),
                copy: latest.map(|path| path.display().to_string()),
            }));
        }
        let copies = recovery::waiting_copies(store).await?;
        Ok(copies.into_iter().next().map(Warning::Lost))
    }
}

/// The checking and copying of the database, which goes on until this is dropped.
pub struct Upkeep {
    _stop: oneshot::Sender<()>,
}

impl Upkeep {
    /// Starts the upkeep on a thread of its own, since it reads and writes whole files.
    pub async fn start(store: Store, database_health: DatabaseHealth) -> Self {
        let ((stop, stopped), (first_done, first)) = (oneshot::channel(), oneshot::channel());
        let runtime = tokio::runtime::Handle::current();
        tokio::task::spawn_blocking(move || {
            runtime.block_on(async {
                tokio::select! {
                    () = run(store, database_health, first_done) => {}
                    _ = stopped => {}
                }
            });
        });
        let _ = tokio::time::timeout(FIRST_CHECK_TIMEOUT, first).await;
        Self { _stop: stop }
    }
}

async fn run(store: Store, database_health: DatabaseHealth, first_done: oneshot::Sender<()>) {
    recovery::remind(&store).await;
    let (mut first_done, mut day_done) = (Some(first_done), None);
    loop {
        let outcome = look_after(&store, &database_health, &mut day_done).await;
        if let Err(error) = &outcome {
            let hint = latest_copy(store.location());
            tracing::error!("the database cannot be checked and copied: {error}{hint}");
        }
        drop(first_done.take());
        tokio::time::sleep(outcome.map_or(RETRY_AFTER, |()| CHECK_EVERY)).await;
    }
}

async fn look_after(
    store: &Store,
    database_health: &DatabaseHealth,
    day_done: &mut Option<i64>,
) -> Result<(), StoreError> {
    let now = jiff::Timestamp::now().as_millisecond();
    let is_damaged = database_health.is_damaged();
    // A copy can fall due later in the day, with a new book's first game.
    if *day_done == Some(now / DAY_MS) && (is_damaged || !store.is_copy_due(now).await?) {
        return Ok(());
    }
    let damage = store.look_after(now).await?;
    database_health
        .is_damaged
        .store(damage.is_some(), Ordering::Relaxed);
    if let Some(damage) = damage {
        tracing::error!("{}", repair_steps(store.location(), &damage));
    }
    *day_done = Some(now / DAY_MS);
    Ok(())
}
