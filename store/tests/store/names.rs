use futures::TryStreamExt;
use judge::record::Occupant;
use judge::{Level, Seat};
use store::{Extras, Naming, StoreError};

use crate::support::{Database, game, game_between, standings};

on_both! {
    spellings_make_one_player_and_blanks_and_bots_make_none,
    a_renamed_player_keeps_games_under_either_name,
    a_merge_can_be_undone,
    one_name_in_two_seats_plays_one_game,
    an_export_joins_up_with_whichever_of_its_names_is_known,
    names_travel_with_an_export_and_undo_no_later_choice,
}

async fn spellings_make_one_player_and_blanks_and_bots_make_none(db: Database) {
    let decomposed = "\u{1112}\u{1161}\u{1102}\u{1173}\u{11AF}";
    let bot = vec![
        Occupant::bot(Seat(1), Level::Easy),
        Occupant::new(Seat(3), ""),
    ];
    let games = [
        game(1, 0, decomposed, "Mina  Kim"),
        game(2, 0, "하늘", "MINA KIM"),
        game(3, 0, "", "\u{200B}"),
        game_between(4, 0, bot),
    ];
    db.book.import(Extras::default(), &games).await.unwrap();
    assert_eq!(standings(&db.book).await, "하늘 2/2, Mina Kim 0/2");
    let entry = db.book.entry(&"04".repeat(16)).await.unwrap().unwrap();
    assert!(entry.has_bots() && entry.seats.iter().all(|it| it.player.is_none()));
    assert_eq!(db.book.player("\0%_").await.unwrap(), None);
}

async fn a_renamed_player_keeps_games_under_either_name(db: Database) {
    db.book.insert(&game(1, 0, "mom", "Dad")).await.unwrap();
    db.book.rename("MOM", "Mom").await.unwrap();
    assert_eq!(standings(&db.book).await, "Mom 1/1, Dad 0/1");
    db.book.rename("Mom", "Mmu").await.unwrap();
    db.book.rename("Mmu", " 엄마 ").await.unwrap();
    db.book.insert(&game(2, 0, "mom", "")).await.unwrap();
    db.book.insert(&game(3, 0, "엄마", "")).await.unwrap();
    assert_eq!(standings(&db.book).await, "엄마 3/3, Dad 0/1");
    let player = db.book.player("mom").await.unwrap().unwrap();
    assert_eq!(player.other_names, ["Mom"]);
    assert_eq!(player.tallies["halli"].wins, 3);
    let entry = db.book.entry(&"01".repeat(16)).await.unwrap().unwrap();
    assert_eq!(entry.seats[0].player.as_deref(), Some("엄마"));

    let refusal = async |from, to: &str| db.book.rename(from, to).await.unwrap_err();
    assert!(matches!(refusal("Dad", "mom").await, StoreError::NameTaken));
    assert!(matches!(refusal("Dad", " ").await, StoreError::BadName));
    assert!(matches!(
        refusal("Dad", &"가".repeat(41)).await,
        StoreError::BadName
    ));
    assert!(matches!(
        refusal("Who", "Me").await,
        StoreError::NoSuchPlayer
    ));
}

async fn one_name_in_two_seats_plays_one_game(db: Database) {
    db.book.insert(&game(1, 0, "Dad", "dad")).await.unwrap();
    assert_eq!(standings(&db.book).await, "Dad 1/1");
    db.book.delete(&"01".repeat(16)).await.unwrap();
    assert_eq!(standings(&db.book).await, "");
}

async fn an_export_joins_up_with_whichever_of_its_names_is_known(db: Database) {
    let grows_when_composed = "\u{FB2C}".repeat(40);
    let games = [
        game(1, 0, "Mom", "Mum"),
        game(2, 0, &grows_when_composed, ""),
    ];
    db.book.import(Extras::default(), &games).await.unwrap();
    db.book.merge("Mom", "Mum").await.unwrap();
    db.book.rename("Mum", "엄마").await.unwrap();
    let names: Vec<Naming> = db.book.names().try_collect().await.unwrap();
    assert!(names.iter().all(Naming::is_valid));
    for known in ["Mom", "Mum"] {
        let other = db.store.book(known);
        other.insert(&game(3, 0, known, "")).await.unwrap();
        other.copy_from(&db.book).await.unwrap();
        assert_eq!(other.standings(None, 0, 9).await.unwrap().len(), 2);
    }
}

async fn a_merge_can_be_undone(db: Database) {
    let games = [game(1, 0, "Mum", "Dad"), game(2, 0, "Dad", "Mom")];
    db.book.import(Extras::default(), &games).await.unwrap();
    db.book.merge("Mom", "Mum").await.unwrap();
    db.book.merge("Mum", "Mom").await.unwrap();
    assert_eq!(standings(&db.book).await, "Dad 1/2, Mum 1/2");
    db.book.separate("mom").await.unwrap();
    assert_eq!(standings(&db.book).await, "Mum 1/1, Dad 1/2, Mom 0/1");
}

async fn names_travel_with_an_export_and_undo_no_later_choice(db: Database) {
    let games = [game(1, 0, "Mum", "dad"), game(2, 0, "Mom", "")];
    db.book.import(Extras::default(), &games).await.unwrap();
    db.book.merge("Mom", "Mum").await.unwrap();
    db.book.rename("Mum", "엄마").await.unwrap();
    db.book.rename("dad", "Dad").await.unwrap();
    let names: Vec<Naming> = db.book.names().try_collect().await.unwrap();

    let decks = Vec::new();
    let (copy, extras) = (db.store.book("copy"), Extras { names, decks });
    copy.import(extras.clone(), &games).await.unwrap();
    assert_eq!(standings(&copy).await, "엄마 2/2, Dad 0/1");
    copy.separate("Mom").await.unwrap();
    copy.rename("엄마", "Ma").await.unwrap();
    copy.import(extras, &games).await.unwrap();
    assert_eq!(standings(&copy).await, "Ma 1/1, Mom 1/1, Dad 0/1");
}
