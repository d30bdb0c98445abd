use futures::TryStreamExt;
use judge::record::Occupant;
use judge::{Level, Seat};
use store::{Book, KeptSticker, Location, Store};

use crate::support::{
    DAY, Database, EVERYTHING, LAST_YEAR, execute, game, game_between, id, now, standings,
};

on_both! {
    a_sticker_is_dated_by_the_earliest_game_whichever_is_stored_first,
    bots_and_unnamed_seats_earn_none,
    stickers_follow_renamings_and_merges_and_go_back_when_those_are_undone,
    a_sticker_outlasts_its_game_and_a_rebuilding,
    a_copy_and_a_backup_have_the_stickers_of_games_that_are_gone,
    erasing_a_book_removes_its_stickers_and_no_others,
}

/// A player's stickers, as in "Mum: played, won".
async fn stickers(book: &Book, name: &str) -> String {
    let Some(collection) = book.stickers(name).await.unwrap() else {
        return String::new();
    };
    let mut ids: Vec<String> = collection
        .stickers
        .into_iter()
        .map(|earned| earned.sticker)
        .collect();
    ids.sort();
    format!("{}: {}", collection.name, ids.join(", "))
}

async fn kept(book: &Book) -> Vec<KeptSticker> {
    book.kept_stickers().try_collect().await.unwrap()
}

async fn a_sticker_is_dated_by_the_earliest_game_whichever_is_stored_first(db: Database) {
    for game in [
        game(1, 20, "Mum", "Dad"),
        game(2, 10, "dad", "MUM"),
        game(3, 30, "Mum", "Dad"),
    ] {
        db.book.insert(&game).await.unwrap();
    }
    let collection = db.book.stickers(" mum").await.unwrap().unwrap();
    let earned = collection.stickers.iter();
    let earned = earned.map(|earned| {
        (
            &*earned.sticker,
            earned.earned_at - LAST_YEAR,
            earned.record.clone(),
        )
    });
    assert_eq!(collection.name, "Mum");
    assert_eq!(
        earned.collect::<Vec<_>>(),
        [("played", 10, Some(id(2))), ("won", 20, Some(id(1)))]
    );
    assert_eq!(kept(&db.book).await, []);
}

async fn bots_and_unnamed_seats_earn_none(db: Database) {
    let mut taken_over = Occupant::bot(Seat(1), Level::Easy);
    taken_over.name = Some("Gran".to_owned());
    let seats = vec![taken_over, Occupant::new(Seat(3), "")];
    db.book.insert(&game_between(1, 0, seats)).await.unwrap();
    let entry = db.book.entry(&id(1)).await.unwrap().unwrap();
    assert!(entry.seats.iter().all(|seat| seat.awards.is_empty()));
    assert_eq!(stickers(&db.book, "Gran").await, "");
    assert_eq!(stickers(&db.book, "").await, "");
}

async fn stickers_follow_renamings_and_merges_and_go_back_when_those_are_undone(db: Database) {
    db.book.insert(&game(1, 0, "Mom", "Dad")).await.unwrap();
    db.book.rename("Mom", "엄마").await.unwrap();
    assert_eq!(stickers(&db.book, "엄마").await, "엄마: played, won");
    db.book.merge("엄마", "Dad").await.unwrap();
    assert_eq!(stickers(&db.book, "Mom").await, "Dad: played, won");
    db.book.separate("엄마").await.unwrap();
    assert_eq!(stickers(&db.book, "Dad").await, "Dad: played");
    assert_eq!(stickers(&db.book, "Mom").await, "엄마: played, won");
}

async fn a_sticker_outlasts_its_game_and_a_rebuilding(db: Database) {
    db.book.insert(&game(1, 0, "Mom", "Dad")).await.unwrap();
    db.book.rename("Mom", "엄마").await.unwrap();
    let record_of_first = async || {
        let collection = db.book.stickers("Dad").await.unwrap().unwrap();
        collection.stickers[0].record.clone()
    };
    db.book.delete(&id(1)).await.unwrap();
    assert_eq!(record_of_first().await, None);
    db.book.bring_back(&id(1)).await.unwrap();
    assert_eq!(record_of_first().await, Some(id(1)));

    db.book.delete(&id(1)).await.unwrap();
    db.store.look_after(now() + 31 * DAY).await.unwrap();
    let size = db.book.size().await.unwrap();
    db.store.close().await;
    execute(&db.location, "UPDATE books SET summary_version = 0").await;
    let book = Store::open(&db.location).await.unwrap().household();
    assert_eq!(stickers(&book, "엄마").await, "엄마: played, won");
    assert_eq!(stickers(&book, "dad").await, "Dad: played");
    assert_eq!(standings(&book).await, "");
    assert_eq!(book.size().await.unwrap(), size);
}

async fn a_copy_and_a_backup_have_the_stickers_of_games_that_are_gone(db: Database) {
    db.book.insert(&game(1, 0, "Mom", "")).await.unwrap();
    db.book.insert(&game(2, 5, "Dad", "Mom")).await.unwrap();
    db.book.rename("Mom", "엄마").await.unwrap();
    db.book.delete(&id(1)).await.unwrap();
    db.store.look_after(now() + 31 * DAY).await.unwrap();
    assert_eq!(kept(&db.book).await.len(), 2);

    let other = db.store.book("other");
    for _ in 0..2 {
        other.copy_from(&db.book, EVERYTHING).await.unwrap();
    }
    let file = db.folder.path().join("backup.db");
    assert_eq!(db.location.back_up(&file).await.unwrap(), None);
    let backup = Store::open(&Location::Sqlite(file)).await.unwrap();
    for book in [other, backup.household()] {
        for name in ["엄마", "Dad"] {
            let original = db.book.stickers(name).await.unwrap();
            assert_eq!(book.stickers(name).await.unwrap(), original);
        }
        assert_eq!(stickers(&book, "Mom").await, "엄마: played, won");
    }
}

async fn erasing_a_book_removes_its_stickers_and_no_others(db: Database) {
    let other = db.store.book("other");
    db.book.insert(&game(1, 0, "Mum", "")).await.unwrap();
    other.insert(&game(1, 0, "Dad", "Mum")).await.unwrap();
    db.store.erase(&db.book).await.unwrap();
    assert_eq!(stickers(&db.book, "Mum").await, "");
    assert_eq!(stickers(&other, "Mum").await, "Mum: played");
}

#[tokio::test]
async fn the_games_of_a_released_database_give_their_stickers() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("games.db");
    std::fs::write(&file, include_bytes!("../golden/schema-5.db")).unwrap();
    let store = Store::open(&Location::Sqlite(file)).await.unwrap();
    let earned = stickers(&store.household(), "엄마").await;
    assert!(earned.starts_with("Mum: "), "{earned}");
    for sticker in ["played", "ring", "lightning", "won"] {
        assert!(earned.contains(sticker), "{earned}");
    }
}
