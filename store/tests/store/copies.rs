//! The `backups` folder beside a SQLite database.

use std::path::{Path, PathBuf};

use store::{Copies, Location, Store};

use crate::support::{DAY, Database, file_has, game, id, now, records};

const SCHEMA_4: &[u8] = include_bytes!("../golden/schema-4.db");
const PHOTO: &str = "a photo of the children";

async fn games_in(file: &Path) -> usize {
    let copy = Store::read(&Location::Sqlite(file.to_owned()))
        .await
        .unwrap();
    records(&copy.household()).await.len()
}

/// A released database that has just been upgraded.
async fn upgraded() -> Database {
    let db = Database::sqlite().await;
    db.store.close().await;
    std::fs::write(db.file(), SCHEMA_4).unwrap();
    let store = Store::open(&db.location).await.unwrap();
    let book = store.household();
    Database { store, book, ..db }
}

fn kinds(copies: &[PathBuf]) -> String {
    let is_daily = |file: &&PathBuf| file.to_string_lossy().contains("-daily-");
    let daily = copies.iter().filter(is_daily).count();
    format!("{daily} daily, {} other", copies.len() - daily)
}

#[tokio::test]
async fn a_database_is_copied_before_it_is_migrated_and_not_again() {
    let db = upgraded().await;
    Store::open(&db.location).await.unwrap();
    let [copy] = &db.copies()[..] else { panic!() };
    assert!(file_has(copy, "엄마") && !file_has(copy, "book_keys"));
}

#[tokio::test]
async fn a_database_that_cannot_be_copied_is_not_migrated() {
    let db = Database::sqlite().await;
    db.store.close().await;
    std::fs::write(db.file(), SCHEMA_4).unwrap();
    std::fs::write(db.file().with_file_name("backups"), "not a folder").unwrap();
    assert!(Store::open(&db.location).await.is_err());
    assert_eq!(std::fs::read(db.file()).unwrap(), SCHEMA_4);
    let files = std::fs::read_dir(db.file().with_file_name("")).unwrap();
    assert_eq!(files.count(), 2, "no partial copy is left");
}

#[tokio::test]
async fn a_week_of_daily_copies_is_kept_with_the_one_from_before_the_upgrade() {
    let db = upgraded().await;
    for day in 0..10 {
        for _ in 0..2 {
            let damage = db.store.look_after(now() + i64::from(day) * DAY).await;
            assert_eq!(damage.unwrap(), None);
        }
        db.book.insert(&game(day, 0, "", "")).await.unwrap();
    }
    let copies = db.copies();
    assert_eq!(kinds(&copies), "7 daily, 1 other");
    assert_eq!(games_in(&copies[1]).await, 4 + 3);
    assert_eq!(
        Copies::of(&db.location).unwrap().latest().as_ref(),
        copies.last()
    );
}

#[tokio::test]
async fn a_deleted_photo_leaves_the_database_at_once_and_every_copy_in_a_week() {
    let db = upgraded().await;
    let golden_deck = "0123456789abcdef0123456789abcdef";
    let deck = format!("\"{}\"", PHOTO.repeat(1_000));
    db.book.keep_deck("00", &deck).await.unwrap();
    db.book.keep_deck("01", "\"still wanted\"").await.unwrap();
    db.store.look_after(now()).await.unwrap();
    for deck in ["00", golden_deck] {
        db.book.forget_deck(deck).await.unwrap();
    }
    let has_photo = |file: &PathBuf| file_has(file, PHOTO) || file_has(file, "image/jpeg");
    assert!(!has_photo(&db.file()) && db.copies().iter().all(has_photo));

    db.store.look_after(now() + 7 * DAY).await.unwrap();
    assert_eq!(kinds(&db.copies()), "2 daily, 1 other");
    assert!(!db.copies().iter().any(has_photo));
    assert!(file_has(&db.copies()[1], "still wanted"));
}

#[tokio::test]
async fn erasing_a_book_takes_it_out_of_the_copies() {
    let db = upgraded().await;
    let other = db.store.book("other");
    other.insert(&game(1, 0, "Neighbour", "")).await.unwrap();
    db.book.insert(&game(2, 0, "하늘", "")).await.unwrap();
    db.book.delete(&id(2)).await.unwrap();
    db.store.reopen_rooms(i64::MAX).await.unwrap();
    db.store.look_after(now()).await.unwrap();
    db.store.erase(&db.book).await.unwrap();
    for file in db.copies().iter().chain([&db.file()]) {
        assert!(
            !file_has(file, "하늘") && !file_has(file, "image/jpeg"),
            "{}",
            file.display()
        );
    }
    assert!(file_has(&db.copies()[1], "Neighbour"));
}

#[tokio::test]
async fn the_last_copy_of_a_lost_database_is_never_pushed_out() {
    let db = Database::sqlite().await;
    db.book.insert(&game(1, 0, "Treasure", "")).await.unwrap();
    db.store.look_after(now()).await.unwrap();
    let copies = Copies::of(&db.location).unwrap();
    assert!(copies.set_aside_if_lost().unwrap().is_empty());
    db.store.close().await;
    std::fs::remove_file(db.file()).unwrap();

    let kept = copies.set_aside_if_lost().unwrap().remove(0);
    let store = Store::open(&db.location).await.unwrap();
    store.household().insert(&game(2, 0, "", "")).await.unwrap();
    for day in 0..9 {
        store.look_after(now() + day * DAY).await.unwrap();
    }
    assert!(file_has(&kept, "Treasure"));
}

#[tokio::test]
async fn an_old_copy_that_is_damaged_is_removed_and_holds_nothing_up() {
    let db = upgraded().await;
    std::fs::write(&db.copies()[0], "no longer a database".repeat(99)).unwrap();
    assert_eq!(db.store.look_after(now() + 8 * DAY).await.unwrap(), None);
    assert_eq!(kinds(&db.copies()), "1 daily, 0 other");
}

#[tokio::test]
async fn a_backup_of_an_older_database_stays_one_that_its_version_can_open() {
    let db = upgraded().await;
    let (older, file) = (db.copies().remove(0), db.folder.path().join("backup.db"));
    assert_eq!(Location::Sqlite(older).back_up(&file).await.unwrap(), None);
    assert!(file_has(&file, "엄마") && !file_has(&file, "book_keys"));
}
