//! Getting the games back after the database has gone, or was moved away because it is damaged.

use std::path::{Path, PathBuf};

use store::{Location, Snapshot, Store, StoreError};

/// The setting that lists the copies that were set aside at the loss and have yet to be imported,
/// one to a line.
const SETTING: &str = "copies_before_loss";

/// Notes in a new database which copies hold the lost games, and restores the devices' keys.
pub async fn note_loss(store: &Store, copies: &[PathBuf]) -> Result<(), StoreError> {
    let lines: Vec<_> = copies.iter().map(|copy| copy.to_string_lossy()).collect();
    store.set(SETTING, &lines.join("\n")).await?;
    for copy in copies {
        if let Ok(old) = Snapshot::of(&Location::Sqlite(copy.clone())).await {
            store.restore_keys(&old.store).await?;
            old.store.close().await;
        }
    }
    Ok(())
}

/// The copies that have yet to be imported, newest first. Someone who wanted a new book deletes
/// them.
pub async fn waiting_copies(store: &Store) -> Result<Vec<String>, StoreError> {
    let copies = store.setting(SETTING).await?.unwrap_or_default();
    let copies = copies.lines().filter(|copy| Path::new(copy).is_file());
    Ok(copies.map(str::to_owned).collect())
}

pub async fn note_imported(store: &Store, imported: &Path) -> Result<(), StoreError> {
    let mut copies = waiting_copies(store).await?;
    copies.retain(|copy| Path::new(copy).file_name() != imported.file_name());
    store.set(SETTING, &copies.join("\n")).await
}

pub async fn import_waiting_copies(store: &Store) -> Result<(), StoreError> {
    for copy in waiting_copies(store).await? {
        let old = Snapshot::of(&Location::Sqlite(copy.clone().into())).await?;
        let imported = store.restore(&old.store).await;
        old.store.close().await;
        imported?;
        note_imported(store, Path::new(&copy)).await?;
    }
    Ok(())
}

/// Logs how to get the games back, if there are copies to import.
pub async fn remind(store: &Store) {
    let copies = waiting_copies(store).await.unwrap_or_default();
    let database = store.location();
    let command =
        |copy| format!("\n  tablegame import \"{copy}\" --database \"sqlite://{database}\"");
    if !copies.is_empty() {
        tracing::error!(
            "the database was missing, so a new one has been made. To get the games back, open the \
             record book and tap “Get the games back”, or run:{}\n\
             If you wanted a new book, delete those copies.\n\
             기록 파일이 없어져서 새로 만들었어요. 기록장을 열고 ‘게임 되찾기’를 누르면 사본에서 게임을 \
             되찾아요. 새로 시작하려던 것이라면 위의 사본을 지우세요.",
            copies.iter().map(command).collect::<Vec<_>>().concat()
        );
    }
}
