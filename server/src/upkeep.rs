//! Looking after the database while the server runs, and saying when something is wrong with it.

use std::path::Path;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use app::records::Warning;
use store::{Copies, Damage, Store, StoreError};
use tokio::sync::oneshot;

use crate::failure::{latest_copy, list_losses};
use crate::lock;

/// A family's database is checked and copied well within this. A larger one is while it is served.
const FIRST_CHECK_PATIENCE: Duration = Duration::from_secs(2);
/// Short, since a laptop is seldom on for long.
const CHECK_EVERY: Duration = Duration::from_mins(1);
const RETRY_AFTER: Duration = Duration::from_mins(15);
const DAY_MS: i64 = 24 * 60 * 60 * 1_000;

/// What the household's book should say of its database.
#[derive(Clone, Default)]
pub struct Condition(Arc<Mutex<Option<Warning>>>);

impl Condition {
    pub fn warning(&self) -> Option<Warning> {
        lock(&self.0).clone()
    }

    /// The database was not there at the start, though copies of it were.
    pub fn note_loss(&self, copy: &Path) {
        let copy = copy.display().to_string();
        tracing::error!(
            "the database was missing, so a new and empty one has been made. To get the games \
             back from the latest copy, run: tablegame import \"{copy}\"\n\
             기록 파일이 없어져서 새로 만들었어요. 위의 명령을 실행하면 가장 최근 사본에서 게임을 되찾아요."
        );
        *lock(&self.0) = Some(Warning::Lost(copy));
    }

    fn note_damage(&self, store: &Store, Damage { losses, rescued }: &Damage) {
        let location = store.location();
        tracing::error!(
            "the database {location} is damaged. {}{}\n\
             Everything that could be read is in {}\n\
             To repair it, stop TableGame, put that file in the database's place, and then import \
             the latest copy.\n\
             기록 파일이 손상됐어요. TableGame을 끄고 위의 rescued 파일로 기록 파일을 바꾼 다음, \
             가장 최근 사본을 tablegame import로 가져오세요.",
            list_losses(losses),
            latest_copy(location),
            rescued.display(),
        );
        let latest = Copies::of(location).and_then(|copies| copies.latest());
        let latest = latest.map(|path| path.display().to_string());
        *lock(&self.0) = Some(Warning::Damaged(latest));
    }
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
    let is_damaged = matches!(condition.warning(), Some(Warning::Damaged(_)));
    // A copy can fall due later in the day, with a new book's first game.
    if *day_done == Some(now / DAY_MS) && (is_damaged || !store.is_copy_due(now).await?) {
        return Ok(());
    }
    match store.look_after(now).await? {
        Some(damage) => condition.note_damage(store, &damage),
        None if is_damaged => *lock(&condition.0) = None,
        None => {}
    }
    *day_done = Some(now / DAY_MS);
    Ok(())
}
