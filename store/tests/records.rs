#![cfg(test)]

use futures::TryStreamExt;
use judge::halli::{Config, Halli};
use judge::record::{Occupant, RecordId};
use judge::{Input, Match, Record, Seat, Seed, Verified};
use store::{Location, Store, StoreError, Stored};
use tempfile::TempDir;

fn game(id: u8, started_at: i64, name: &str) -> Verified {
    let seats = vec![Occupant::new(Seat(1), name), Occupant::new(Seat(3), "")];
    let (id, seed) = (RecordId([id; 16]), Seed::from(1));
    let record = Record::<Halli>::new(id, started_at, seats, Config::default(), seed);
    let mut playing = Match::replay(record).unwrap();
    playing
        .submit(5, Input::Left(Seat(3)), &mut Vec::new())
        .unwrap();
    judge::verify(&playing.record().to_json().unwrap()).unwrap()
}

async fn new_store() -> (TempDir, Location, Store) {
    let folder = tempfile::tempdir().unwrap();
    let url = format!("sqlite://{}/우리 집/100%?.db", folder.path().display());
    let location: Location = url.parse().unwrap();
    let store = Store::open(&location).await.unwrap();
    (folder, location, store)
}

async fn all(store: &Store) -> Vec<String> {
    let records = store.records().map_ok(|record| record.json);
    records.try_collect().await.unwrap()
}

#[tokio::test]
async fn a_game_survives_reopening_with_its_names_as_typed() {
    let (_folder, location, store) = new_store().await;
    let game = game(1, 0, "하늘'); DROP TABLE records;--");
    assert_eq!(store.insert(&game).await.unwrap(), Stored::New);
    store.close().await;
    assert_eq!(
        all(&Store::open(&location).await.unwrap()).await,
        [game.json]
    );
}

#[tokio::test]
async fn a_game_sent_many_times_at_once_is_stored_once() {
    let (_folder, _, store) = new_store().await;
    let game = game(1, 0, "");
    let inserts = futures::future::try_join_all((0..20).map(|_| store.insert(&game)));
    let outcomes = inserts.await.unwrap();
    assert_eq!(outcomes.iter().filter(|&&it| it == Stored::New).count(), 1);
    assert_eq!(all(&store).await.len(), 1);
}

#[tokio::test]
async fn another_game_cannot_take_a_stored_id() {
    let (_folder, _, store) = new_store().await;
    let first = game(1, 0, "first");
    store.insert(&first).await.unwrap();
    let second = store.insert(&game(1, 0, "second")).await;
    assert!(matches!(second, Err(StoreError::IdTaken)));
    assert_eq!(all(&store).await, [first.json]);
}

#[tokio::test]
async fn records_come_oldest_first_across_pages() {
    let (_folder, _, store) = new_store().await;
    let games: Vec<_> = (0..100).map(|n| game(n, i64::from(n / 7), "")).collect();
    for game in games.iter().rev() {
        store.insert(game).await.unwrap();
    }
    let expected: Vec<_> = games.into_iter().map(|game| game.json).collect();
    assert_eq!(all(&store).await, expected);
}

#[tokio::test]
async fn a_database_from_a_newer_version_is_refused() {
    let (_folder, location, store) = new_store().await;
    store.close().await;
    let options = sqlx::sqlite::SqliteConnectOptions::new().filename(location.to_string());
    let pool = sqlx::SqlitePool::connect_with(options).await.unwrap();
    let future_migration = sqlx::query(
        "INSERT INTO _sqlx_migrations (version, description, success, checksum, execution_time)
         VALUES (9999, 'later', TRUE, x'00', 0)",
    );
    future_migration.execute(&pool).await.unwrap();
    assert!(matches!(
        Store::open(&location).await,
        Err(StoreError::Newer)
    ));
}
