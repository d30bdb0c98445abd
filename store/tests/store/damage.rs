//! Databases that are damaged, missing, locked, or not ours.

use futures::StreamExt;
use sqlx::Connection;
use store::{Cause, Location, Loss, Snapshot, Store, StoreError};

use crate::support::{DAY, Database, execute, game, id, import, now, records, standings};

on_both! {
    a_changed_record_is_named_and_the_others_are_saved,
    a_changed_record_is_mended_by_importing_it,
}

#[tokio::test]
async fn a_changed_summary_loses_nothing_and_is_made_again() {
    for (old, new) in [
        (r#""rank":2"#, r#""rank":1"#),
        ("occupants", "occu\"ants"),
        ("checksum\":\"", "checksum\":\"0"),
    ] {
        let db = Database::sqlite().await;
        db.book.insert(&game(1, 0, "Mum", "Dad")).await.unwrap();
        let before = db.book.entry(&id(1)).await.unwrap();
        execute(
            &db.location,
            &format!("UPDATE records SET summary = REPLACE(summary, '{old}', '{new}')"),
        )
        .await;
        assert!(db.book.entry(&id(1)).await.is_err());

        let snapshot = Snapshot::of(&db.location).await.unwrap();
        assert_eq!(
            snapshot.store.household().entry(&id(1)).await.unwrap(),
            before
        );
        assert_eq!(db.store.look_after(now()).await.unwrap(), None);
        assert_eq!(db.book.entry(&id(1)).await.unwrap(), before);
    }
}

#[tokio::test]
async fn a_rescued_copy_is_whole_though_it_lacks_the_changed_game() {
    let db = Database::sqlite().await;
    import(&db.book, &[game(1, 0, "Mum", ""), game(2, 0, "Dad", "")])
        .await
        .unwrap();
    execute(
        &db.location,
        "UPDATE records SET record = REPLACE(record, 'Mum', 'Nun')",
    )
    .await;
    let damage = db.store.look_after(now()).await.unwrap().unwrap();
    let rescued = Store::open(&Location::Sqlite(damage.rescued))
        .await
        .unwrap();
    assert_eq!(rescued.look_after(now()).await.unwrap(), None);
    assert_eq!(standings(&rescued.household()).await, "Dad 1/1");
}

const BLOCK: usize = 4096;
const GAMES: usize = 40;

async fn a_changed_record_is_named_and_the_others_are_saved(db: Database) {
    let games = [
        game(1, 0, "Mum", ""),
        game(2, 1, "Dad", ""),
        game(3, 2, "Gran", ""),
    ];
    import(&db.book, &games).await.unwrap();
    // The first change leaves its record legal.
    let change =
        "UPDATE records SET record = REPLACE(REPLACE(record, 'Mum', 'Nun'), 'Dad\"', 'Dad#')";
    execute(&db.location, change).await;
    let lost = vec![Loss::Game(id(1)), Loss::Game(id(2))];

    let file = db.folder.path().join("backup.db");
    assert_eq!(db.location.back_up(&file).await.unwrap(), Some(lost));
    let backup = Snapshot::of(&Location::Sqlite(file)).await.unwrap();
    let fresh = Database::sqlite().await;
    assert_eq!(fresh.store.restore(&backup.store).await.unwrap().new, 1);
    assert_eq!(standings(&fresh.book).await, "Gran 1/1");
}

async fn a_changed_record_is_mended_by_importing_it(db: Database) {
    let game = game(1, 0, "Mum", "");
    db.book.insert(&game).await.unwrap();
    execute(
        &db.location,
        "UPDATE records SET record = REPLACE(record, 'Mum', 'Nun')",
    )
    .await;
    db.book.insert(&game).await.unwrap();
    assert_eq!(records(&db.book).await, [game.json]);
    assert_eq!(standings(&db.book).await, "Mum 1/1");
}

/// How many games a database gives, and how many it names as lost.
async fn saved_and_named(location: &Location) -> Result<(usize, usize), StoreError> {
    let snapshot = Snapshot::of(location).await?;
    let games: Vec<_> = snapshot.store.household().records().collect().await;
    let saved = games.iter().flatten().count();
    let lost = snapshot.lost_with_pages.iter().flatten();
    let named = lost.filter(|loss| matches!(loss, Loss::Game(_))).count();
    snapshot.store.close().await;
    Ok((saved, named + games.len() - saved))
}

/// Zeroes each block in turn. Gives how many left nothing to save, and the most that another lost.
async fn zero_each_block(whole: &[u8], games: usize) -> (usize, usize) {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("damaged.db");
    let (mut fatal, mut most_lost) = (0, 0);
    for block in 0..whole.len() / BLOCK {
        let mut bytes = whole.to_vec();
        bytes[block * BLOCK..][..BLOCK].fill(0);
        std::fs::write(&file, &bytes).unwrap();
        match saved_and_named(&Location::Sqlite(file.clone())).await {
            Ok((saved, named)) => {
                assert_eq!(saved + named, games, "block {block}");
                fatal += usize::from(saved == 0);
                most_lost = most_lost.max(named % games);
            }
            Err(error) => {
                assert!(
                    error.to_string().contains("damaged"),
                    "block {block}: {error}"
                );
                fatal += 1;
            }
        }
        assert!(std::fs::read(&file).unwrap() == bytes, "block {block}");
    }
    (fatal, most_lost)
}

async fn filled() -> Database {
    let db = Database::sqlite().await;
    let games: Vec<_> = (0..)
        .take(GAMES)
        .map(|n| game(n, 0, "Mum", "Dad"))
        .collect();
    import(&db.book, &games).await.unwrap();
    db
}

#[tokio::test]
async fn whichever_block_is_zeroed_every_game_is_saved_or_named() {
    let db = filled().await;
    let (fatal, most_lost) = zero_each_block(&std::fs::read(db.file()).unwrap(), GAMES).await;
    // The list of tables, the list of migrations, and the root of the records.
    assert!(fatal <= 5 && most_lost <= 4, "{fatal} {most_lost}");
}

#[tokio::test]
async fn a_released_database_is_rescued_in_the_same_way() {
    let (fatal, _) = zero_each_block(include_bytes!("../golden/schema-4.db"), 4).await;
    assert!(fatal <= 5, "{fatal}");
}

#[tokio::test]
async fn damage_is_reported_with_a_rescued_copy_and_no_good_copy_is_pruned() {
    let db = filled().await;
    db.store.look_after(now()).await.unwrap();
    db.store.close().await;
    let mut bytes = std::fs::read(db.file()).unwrap();
    let in_a_record = bytes
        .windows(8)
        .rposition(|text| text == b"\"inputs\"")
        .unwrap();
    bytes[in_a_record / BLOCK * BLOCK..][..BLOCK].fill(0);
    std::fs::write(db.file(), bytes).unwrap();

    let store = Store::open(&db.location).await.unwrap();
    for day in 1..9 {
        let damage = store.look_after(now() + day * DAY).await.unwrap().unwrap();
        let (saved, _) = saved_and_named(&Location::Sqlite(damage.rescued))
            .await
            .unwrap();
        assert_eq!(saved + damage.losses.len(), GAMES);
    }
    let [daily, _rescued] = &db.copies()[..] else {
        panic!()
    };
    let whole = saved_and_named(&Location::Sqlite(daily.clone())).await;
    assert_eq!(whole.unwrap(), (GAMES, 0));
}

#[cfg(unix)]
#[tokio::test]
async fn a_file_that_is_moved_away_fails_until_it_is_back() {
    let db = filled().await;
    let away = db.folder.path().join("away.db");
    std::fs::rename(db.file(), &away).unwrap();
    assert_eq!(
        db.store.ping().await.unwrap_err().cause(),
        Some(Cause::Missing)
    );
    assert!(db.book.insert(&game(99, 0, "", "")).await.is_err());
    assert!(!db.file().exists());

    // A copy is another file, which the old connections would not see.
    std::fs::copy(&away, db.file()).unwrap();
    db.book.insert(&game(99, 0, "", "")).await.unwrap();
    assert_eq!(saved_and_named(&db.location).await.unwrap(), (GAMES + 1, 0));
}

#[tokio::test]
async fn another_programs_file_is_refused_and_left_as_it_is() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("theirs.db");
    let location = Location::Sqlite(file.clone());
    for sql in [
        "CREATE TABLE recipes (name TEXT)",
        "CREATE TABLE _sqlx_migrations (version BIGINT, checksum BLOB);
         INSERT INTO _sqlx_migrations VALUES (20240101, x'00')",
    ] {
        std::fs::write(&file, "").unwrap();
        execute(&location, sql).await;
        let before = std::fs::read(&file).unwrap();
        assert_eq!(
            Store::open(&location).await.unwrap_err().cause(),
            Some(Cause::Foreign)
        );
        assert_eq!(std::fs::read(&file).unwrap(), before);
    }
}

#[tokio::test]
async fn a_locked_file_is_called_locked() {
    let db = Database::sqlite().await;
    let options = sqlx::sqlite::SqliteConnectOptions::new().filename(db.file());
    let mut other = sqlx::SqliteConnection::connect_with(&options)
        .await
        .unwrap();
    sqlx::raw_sql("BEGIN EXCLUSIVE")
        .execute(&mut other)
        .await
        .unwrap();
    assert_eq!(
        Store::read(&db.location).await.unwrap_err().cause(),
        Some(Cause::Locked)
    );
}
