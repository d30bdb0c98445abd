//! Databases that other versions wrote. Never regenerate those in `tests/golden`: add new ones.

use futures::TryStreamExt;
use judge::Contest;
use store::{Book, Cause, Location, Store, StoredGame};

use crate::support::{Database, execute, game, records, standings};

on_both! {
    a_newer_database_is_refused_and_left_as_it_is,
    golden_databases_open_whole,
}

async fn a_newer_database_is_refused_and_left_as_it_is(db: Database) {
    db.book.insert(&game(1, 0, "", "")).await.unwrap();
    db.store.close().await;
    let later = "INSERT INTO _sqlx_migrations
                     (version, description, success, checksum, execution_time)
                 SELECT 9999, 'later', success, checksum, 0
                 FROM _sqlx_migrations WHERE version = 1";
    execute(&db.location, later).await;
    let bytes = || std::fs::read(db.location.to_string()).ok();
    let before = bytes();
    let outcome = Store::open(&db.location).await;
    assert_eq!(outcome.unwrap_err().cause(), Some(Cause::Newer));
    assert_eq!(bytes(), before);
}

async fn golden_databases_open_whole(db: Database) {
    let export: serde_json::Value =
        serde_json::from_str(include_str!("../golden/export-1.json")).unwrap();
    let expected = export["records"].as_array().unwrap();
    let open = async |name: &str, bytes: &[u8]| {
        let file = db.folder.path().join(name);
        std::fs::write(&file, bytes).unwrap();
        let store = Store::open(&Location::Sqlite(file)).await.unwrap();
        let records = records(&store.household()).await.into_iter();
        let records = records.map(|json| serde_json::from_str(&json).unwrap());
        assert_eq!(
            &records.collect::<Vec<serde_json::Value>>(),
            expected,
            "{name}"
        );
        store
    };
    let first = open("1.db", include_bytes!("../golden/schema-1.db")).await;
    assert_eq!(
        standings(&first.household()).await,
        "엄마 2/2, Mom 1/1, Dad 1/4, =1+1 0/1, 하늘 0/1"
    );
    let second = open("2.db", include_bytes!("../golden/schema-2.db")).await;
    check_results(&second.household()).await;

    let third = open("3.db", include_bytes!("../golden/schema-3.db")).await;
    check_results(&third.household()).await;
    let decks: Vec<_> = third.household().decks().try_collect().await.unwrap();
    let deck: serde_json::Value = serde_json::from_str(&decks[0].1).unwrap();
    assert_eq!(deck, export["decks"][0]);

    let fourth = open("4.db", include_bytes!("../golden/schema-4.db")).await;
    check_results(&fourth.household()).await;
    let room = &fourth.reopen_rooms(0).await.unwrap()[0];
    assert_eq!((&*room.code, room.log.lines().count()), ("10000007", 50));

    let restored = db.store.restore(&second).await.unwrap();
    assert_eq!((restored.new, restored.already), (4, 0));
    check_results(&db.book).await;
}

/// The version that wrote it showed "Dad 3/5, 엄마 3/3, 하늘 1/2".
#[tokio::test]
async fn a_released_database_opens_with_its_standings_corrected() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("games.db");
    std::fs::write(&file, include_bytes!("../golden/schema-4-miscounted.db")).unwrap();
    let book = Store::open(&Location::Sqlite(file))
        .await
        .unwrap()
        .household();
    assert_eq!(standings(&book).await, "엄마 1/2, Dad 1/3, 하늘 0/1");
    let entries: Vec<_> = book.all_entries().try_collect().await.unwrap();
    let marks = |entry: &StoredGame| (entry.contest, entry.is_draw, entry.is_date_corrected);
    assert_eq!(
        entries.iter().map(marks).collect::<Vec<_>>(),
        [
            (Contest::Ranked, false, false),
            (Contest::Unplayed, false, false),
            (Contest::Ranked, true, false),
            (Contest::Gentle, false, false),
            (Contest::Ranked, false, true),
        ]
    );
    book.separate("Mom").await.unwrap();
    assert!(standings(&book).await.starts_with("Mom 1/1, "));
}

#[tokio::test]
async fn the_fifth_schema_opens_with_its_key_merges_and_dates() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("games.db");
    std::fs::write(&file, include_bytes!("../golden/schema-5.db")).unwrap();
    let store = Store::open(&Location::Sqlite(file)).await.unwrap();
    let book = store
        .book_opened_by("4cc2e10b7e0f31a278c56603a7e49f71")
        .await;
    let book = book.unwrap().filter(Book::is_household).unwrap();
    assert_eq!(
        standings(&book).await,
        "Mum 4/4, Dad 2/6, =1+1 0/1, 하늘 0/2"
    );
    let redated = book.entry(&format!("{:032x}", 5)).await.unwrap().unwrap();
    assert_eq!(redated.started_at, 1_798_563_799_034);
    book.separate("엄마").await.unwrap();
    assert!(standings(&book).await.starts_with("엄마 4/4, "));
}

#[tokio::test]
async fn the_seventh_schema_opens_with_its_people_saves_and_stickers() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("games.db");
    std::fs::write(&file, include_bytes!("../golden/schema-7.db")).unwrap();
    let book = Store::open(&Location::Sqlite(file))
        .await
        .unwrap()
        .household();
    let export: serde_json::Value =
        serde_json::from_str(include_str!("../golden/export-1-people.json")).unwrap();
    let (people, saves) = (book.people().await.unwrap(), book.saves());
    let saves: Vec<_> = saves.try_collect().await.unwrap();
    assert_eq!(serde_json::json!(people), export["people"]);
    assert_eq!(serde_json::json!(saves), export["saves"]);
    let kept = book.stickers("할머니").await.unwrap().unwrap();
    assert_eq!(kept.stickers[0].sticker, "played");
}

/// Checks the golden book's results, after "Mom" was merged into "엄마".
async fn check_results(book: &Book) {
    assert_eq!(
        standings(book).await,
        "엄마 3/3, Dad 1/4, =1+1 0/1, 하늘 0/1"
    );
    let tally = &book.player("Mom").await.unwrap().unwrap().tallies["halli"];
    let rings = (tally.count("right_rings"), tally.count("wrong_rings"));
    let times = (tally.median("reaction_ms"), tally.best("reaction_ms"));
    assert_eq!((rings, times), ((31, 0), (Some(293), Some(253))));
}
