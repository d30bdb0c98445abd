use futures::TryStreamExt;
use judge::halli::Config;
use judge::{Input, Seat};
use store::{Location, Store};

use crate::support::{DAY, Database, game, id, now, play, records, standings, two_seats};

on_both! {
    a_deleted_game_can_be_brought_back_with_its_players_names,
    after_thirty_days_nothing_is_left_of_it,
    a_backup_has_the_deleted_games,
}

async fn a_deleted_game_can_be_brought_back_with_its_players_names(db: Database) {
    let game = game(1, 0, "Mom", "Dad");
    db.book.insert(&game).await.unwrap();
    db.book.rename("Mom", "엄마").await.unwrap();
    db.book.delete(&id(1)).await.unwrap();
    db.store.look_after(now() + 29 * DAY).await.unwrap();
    assert_eq!(
        db.book.deleted_games(0, 9).await.unwrap()[0].entry.id,
        id(1)
    );
    assert!(!db.store.book("other").bring_back(&id(1)).await.unwrap());

    for _ in 0..2 {
        assert!(db.book.bring_back(&id(1)).await.unwrap());
    }
    assert_eq!(standings(&db.book).await, "엄마 1/1, Dad 0/1");
    assert_eq!(records(&db.book).await, [game.json]);
    assert_eq!(db.book.deleted_games(0, 9).await.unwrap(), []);
}

/// With no move it gives no sticker, which would keep its player's names.
async fn after_thirty_days_nothing_is_left_of_it(db: Database) {
    let (seats, last) = (two_seats("Mom", ""), Input::Left(Seat(3)));
    let unplayed = play(1, 0, seats, Config::default(), false, last);
    db.book.insert(&unplayed).await.unwrap();
    db.book.rename("Mom", "엄마").await.unwrap();
    db.book.delete(&id(1)).await.unwrap();
    db.store.look_after(now() + 31 * DAY).await.unwrap();
    assert!(!db.book.bring_back(&id(1)).await.unwrap());
    assert_eq!(db.book.names().try_collect::<Vec<_>>().await.unwrap(), []);
}

async fn a_backup_has_the_deleted_games(db: Database) {
    db.book.insert(&game(1, 0, "Mom", "")).await.unwrap();
    db.book.delete(&id(1)).await.unwrap();
    let file = db.folder.path().join("backup.db");
    assert_eq!(db.location.back_up(&file).await.unwrap(), None);
    let backup = Store::open(&Location::Sqlite(file)).await.unwrap();
    assert!(backup.household().bring_back(&id(1)).await.unwrap());
}
