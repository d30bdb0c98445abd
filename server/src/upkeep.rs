//! Looking after the database while the server runs, and saying when something is wrong with it.

use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use app::records::Warning;
use store::{Copies, Location, Snapshot, Store, StoreError};
use tokio::sync::oneshot;

use crate::failure::{latest_copy, repair_steps};

/// A family's database is checked and copied well within this. A larger one is while it is served.
const FIRST_CHECK_PATIENCE: Duration = Duration::from_secs(2);
/// Short, since a laptop is seldom on for long.
const CHECK_EVERY: Duration = Duration::from_mins(1);
const RETRY_AFTER: Duration = Duration::from_mins(15);
const DAY_MS: i64 = 24 * 60 * 60 * 1_000;

/// The copy that was set aside when the database was last found missing.
const LOST_SETTING: &str = "copy_before_loss";

/// What the household's book should say of its database.
#[derive(Clone, Default)]
pub struct Condition {
    is_damaged: Arc<AtomicBool>,
}

impl Condition {
    pub async fn warning(&self, store: &Store) -> Result<Option<Warning>, StoreError> {
        if self.is_damaged.load(Ordering::Relaxed) {
            let latest = Copies::of(store.location()).and_then(|copies| copies.latest());
            return Ok(Some(Warning::Damaged(
                latest.map(|path| path.display().to_string()),
            )));
        }
        Ok(copy_before_loss(store).await?.map(Warning::Lost))
    }
}

/// For a new database in the place of one that has gone. The family's devices keep their key.
pub async fn note_loss(store: &Store, copy: &Path) -> Result<(), StoreError> {
    store.set(LOST_SETTING, &copy.to_string_lossy()).await?;
    if let Ok(old) = Snapshot::of(&Location::Sqlite(copy.to_owned())).await {
        store.restore_keys(&old.store).await?;
        old.store.close().await;
    }
    Ok(())
}

/// Once a copy has been imported.
pub async fn forget_loss(store: &Store) -> Result<(), StoreError> {
    store.set(LOST_SETTING, "").await
}

/// `None` once it has been imported, or deleted by someone who wanted a new book.
async fn copy_before_loss(store: &Store) -> Result<Option<String>, StoreError> {
    let copy = store.setting(LOST_SETTING).await?;
    Ok(copy.filter(|copy| Path::new(copy).is_file()))
}

/// It goes on until it is dropped.
pub struct Upkeep {
    _stop: oneshot::Sender<()>,
}

impl Upkeep {
    /// On a thread of its own, since it reads and writes whole files.
    pub async fn start(store: Store, condition: Condition) -> Self {
        let ((stop, stopped), (first_done, first)) = (oneshot::channel(), oneshot::channel());
        let runtime = tokio::runtime::Handle::current();
        tokio::task::spawn_blocking(move || {
            runtime.block_on(async {
                tokio::select! {
                    () = run(store, condition, first_done) => {}
                    _ = stopped => {}
                }
            });
        });
        let _ = tokio::time::timeout(FIRST_CHECK_PATIENCE, first).await;
        Self { _stop: stop }
    }
}

async fn run(store: Store, condition: Condition, first_done: oneshot::Sender<()>) {
    if let Ok(Some(copy)) = copy_before_loss(&store).await {
        tracing::error!(
            "the database was missing, so a new and empty one has been made. To get the games \
             back from the latest copy, run: tablegame import \"{copy}\"\n\
             If you wanted a new book, delete that copy.\n\
             기록 파일이 없어져서 새로 만들었어요. 위의 명령을 실행하면 가장 최근 사본에서 게임을 되찾아요. \
             새로 시작하려던 것이라면 그 사본을 지우세요."
        );
    }
    let (mut first_done, mut day_done) = (Some(first_done), None);
    loop {
        let outcome = look_after(&store, &condition, &mut day_done).await;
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
    condition: &Condition,
    day_done: &mut Option<i64>,
) -> Result<(), StoreError> {
    let now = jiff::Timestamp::now().as_millisecond();
    let is_damaged = condition.is_damaged.load(Ordering::Relaxed);
    // A copy can fall due later in the day, with a new book's first game.
    if *day_done == Some(now / DAY_MS) && (is_damaged || !store.is_copy_due(now).await?) {
        return Ok(());
    }
    let damage = store.look_after(now).await?;
    condition
        .is_damaged
        .store(damage.is_some(), Ordering::Relaxed);
    if let Some(damage) = damage {
        tracing::error!("{}", repair_steps(store.location(), &damage));
    }
    *day_done = Some(now / DAY_MS);
    Ok(())
}
