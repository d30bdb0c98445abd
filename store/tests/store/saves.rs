//! The book's copies of saves.

use futures::TryStreamExt;
use judge::Json;
use judge::people::{Save, SyncReply, SyncRequest};
use judge::record::RecordId;
use judge::village;
use store::{Book, Location, Store};

use crate::people::{make, remove};
use crate::support::{Database, EVERYTHING};

on_both! {
    a_save_passes_from_device_to_device_until_it_ends,
    a_stale_device_replaces_and_ends_nothing,
    a_save_that_the_book_has_lost_is_asked_for_again,
    saves_are_copied_and_end_with_their_owner,
    a_village_save_gives_stickers_and_follows_its_owner_into_copies_and_backups,
    a_village_save_that_is_too_large_is_refused,
}

const ID: RecordId = RecordId([9; 16]);
const TABLET: RecordId = RecordId([1; 16]);
const PHONE: RecordId = RecordId([2; 16]);

fn save(writer: RecordId, revision: u32) -> Save {
    Save {
        id: ID,
        game: "kariba".to_owned(),
        owner: "하늘".to_owned(),
        players: Vec::new(),
        saved_at: 0,
        revision,
        writer,
        value: Some(Json::of(&revision)),
    }
}

fn ended(writer: RecordId, last_revision: u32) -> Save {
    let mut save = save(writer, last_revision);
    save.end(writer);
    save
}

/// `base` is `None` for a device that does not have the save.
async fn sync(book: &Book, base: Option<u32>, save: Option<Save>) -> SyncReply {
    let request = SyncRequest {
        save,
        known_saves: Vec::from_iter(base.map(|base| (ID, base))),
        ..SyncRequest::default()
    };
    book.sync(&request).await.unwrap()
}

async fn all(book: &Book) -> Vec<Save> {
    book.saves().try_collect().await.unwrap()
}

async fn a_save_passes_from_device_to_device_until_it_ends(db: Database) {
    let reply = sync(&db.book, Some(0), Some(save(TABLET, 3))).await;
    assert!(!reply.is_conflict && reply.saves.is_empty());
    // The tablet never heard that reply, and an old request of its arrives last.
    sync(&db.book, Some(0), Some(save(TABLET, 5))).await;
    sync(&db.book, Some(0), Some(save(TABLET, 4))).await;
    assert_eq!(sync(&db.book, None, None).await.saves, [save(TABLET, 5)]);
    assert_eq!(sync(&db.book, Some(5), None).await.saves, []);

    sync(&db.book, Some(5), Some(save(PHONE, 8))).await;
    assert_eq!(sync(&db.book, Some(5), None).await.saves, [save(PHONE, 8)]);
    sync(&db.book, Some(8), Some(ended(PHONE, 8))).await;
    let late = sync(&db.book, Some(0), Some(save(TABLET, 5))).await;
    assert_eq!(
        (late.is_conflict, late.saves),
        (false, vec![ended(PHONE, 8)])
    );
    assert_eq!(sync(&db.book, Some(5), None).await.saves, [ended(PHONE, 8)]);
    assert_eq!(sync(&db.book, None, None).await.saves, []);
}

async fn a_stale_device_replaces_and_ends_nothing(db: Database) {
    sync(&db.book, Some(0), Some(save(TABLET, 3))).await;
    sync(&db.book, Some(3), Some(save(PHONE, 4))).await;
    for stale in [save(TABLET, 9), ended(TABLET, 3)] {
        let reply = sync(&db.book, Some(3), Some(stale)).await;
        assert!(reply.is_conflict);
        assert_eq!(reply.saves, [save(PHONE, 4)]);
    }
}

async fn a_save_that_the_book_has_lost_is_asked_for_again(db: Database) {
    assert_eq!(sync(&db.book, Some(4), None).await.missing_saves, [ID]);
    assert_eq!(sync(&db.book, Some(0), None).await.missing_saves, []);
}

async fn saves_are_copied_and_end_with_their_owner(db: Database) {
    let child = make(&db.book, "하늘", |_| {}).await;
    let size = db.book.size().await.unwrap();
    sync(&db.book, Some(0), Some(save(TABLET, 3))).await;
    assert!(db.book.size().await.unwrap() > size);
    let other = db.store.book("other");
    other.copy_from(&db.book, EVERYTHING).await.unwrap();
    assert_eq!(all(&other).await, [save(TABLET, 3)]);

    db.book.rename("하늘", "Haneul").await.unwrap();
    remove(&db.book, child).await;
    assert_eq!(all(&db.book).await, []);
    let told = sync(&db.book, Some(3), None).await.saves;
    assert_eq!((told[0].value.is_none(), &*told[0].owner), (true, ""));
}

const VILLAGE: &str = include_str!("../../../judge/tests/saves/village-1.json");

fn village_save(json: &str) -> Save {
    Save {
        game: village::ID.to_owned(),
        value: Some(serde_json::from_str(json).unwrap()),
        ..save(TABLET, 1)
    }
}

async fn a_village_save_gives_stickers_and_follows_its_owner_into_copies_and_backups(db: Database) {
    make(&db.book, "하늘", |_| {}).await;
    sync(&db.book, Some(0), Some(village_save(VILLAGE))).await;
    db.book.rename("하늘", "Haneul").await.unwrap();
    let other = db.store.book("other");
    other.copy_from(&db.book, EVERYTHING).await.unwrap();
    let file = db.folder.path().join("backup.db");
    db.location.back_up(&file).await.unwrap();
    let backup = Store::open(&Location::Sqlite(file)).await.unwrap();

    for book in [&db.book, &other, &backup.household()] {
        let saves = book.saves_of("haneul").await.unwrap();
        assert_eq!(saves, [village_save(VILLAGE)]);
        assert_eq!(book.saves_of("Mum").await.unwrap(), []);
        let earned = book.stickers("Haneul").await.unwrap().unwrap().stickers;
        assert_eq!(earned.len(), 9);
        assert!(earned.iter().any(|one| one.sticker == "story"));
    }
}

async fn a_village_save_that_is_too_large_is_refused(db: Database) {
    let of_size = |bytes: usize| SyncRequest {
        save: Some(village_save(&format!("\"{}\"", "a".repeat(bytes - 2)))),
        ..SyncRequest::default()
    };
    let refused = db.book.sync(&of_size(village::MOST_BYTES + 1)).await;
    assert!(refused.is_err());
    assert_eq!(all(&db.book).await, []);
    db.book.sync(&of_size(village::MOST_BYTES)).await.unwrap();
    assert_eq!(all(&db.book).await.len(), 1);
}
