//! The ledger of gifts.

use futures::future::join_all;
use judge::village::{Gift, Item};
use store::{Location, Store};

use crate::support::Database;

on_both! {
    a_gift_that_is_sent_again_or_several_times_at_once_is_written_once,
    lines_are_numbered_beyond_what_a_save_has_read_and_a_backup_has_them,
}

fn gem(id: u32) -> Gift {
    Gift {
        id,
        item: Item::Gem,
        friend: 2,
    }
}

fn account(key: &str, read: u32) -> (String, u32) {
    (key.to_owned(), read)
}

/// Each line's number, its friend, and whether it was received.
async fn lines(store: &Store, key: &str, read: u32) -> Vec<(u32, u32, bool)> {
    let lines = store
        .read_gifts(&[account(key, read)])
        .await
        .unwrap()
        .into_iter();
    lines
        .map(|line| (line.number, line.gift.friend, line.is_received))
        .collect()
}

async fn a_gift_that_is_sent_again_or_several_times_at_once_is_written_once(db: Database) {
    let (giver, friend) = (account("giver", 0), account("friend", 0));
    let write = |receiver| db.store.write_gift((&giver, 1), gem(u32::MAX), receiver);
    assert!(!write(None).await.unwrap());
    let outcomes = join_all([Some(&friend); 6].map(write)).await;
    assert!(
        outcomes
            .into_iter()
            .any(|outcome| outcome.is_ok_and(|has_it| has_it))
    );
    assert!(write(Some(&friend)).await.unwrap() && write(None).await.unwrap());
    assert_eq!(lines(&db.store, "giver", 0).await, [(1, 2, false)]);
    assert_eq!(lines(&db.store, "friend", 0).await, [(1, 1, true)]);
    assert_eq!(lines(&db.store, "friend", 1).await, []);
}

async fn lines_are_numbered_beyond_what_a_save_has_read_and_a_backup_has_them(db: Database) {
    let (giver, friend) = (account("giver", 0), account("friend", 40));
    for id in [7, 8] {
        let written = db.store.write_gift((&giver, 1), gem(id), Some(&friend));
        assert!(written.await.unwrap());
    }
    let file = db.folder.path().join("backup.db");
    db.location.back_up(&file).await.unwrap();
    let backup = Store::open(&Location::Sqlite(file)).await.unwrap();
    let fresh = Database::sqlite().await;
    for _ in 0..2 {
        fresh.store.restore(&backup).await.unwrap();
    }
    assert_eq!(
        lines(&fresh.store, "friend", 40).await,
        [(41, 1, true), (42, 1, true)]
    );
}

#[tokio::test]
async fn the_eighth_schema_opens_with_its_ledger() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("games.db");
    std::fs::write(&file, include_bytes!("../golden/schema-8.db")).unwrap();
    let store = Store::open(&Location::Sqlite(file)).await.unwrap();
    assert_eq!(lines(&store, "giver", 0).await, [(1, 2, false)]);
    assert_eq!(lines(&store, "friend", 0).await, [(41, 1, true)]);
}
