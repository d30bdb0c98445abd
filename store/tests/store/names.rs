use futures::TryStreamExt;
use judge::record::Occupant;
use judge::{Level, Seat};
use store::{Book, Naming, StoreError};

use crate::support::{Database, EVERYTHING, game, game_between, import, standings};

on_both! {
    spellings_make_one_player_and_blanks_and_bots_make_none,
    a_renamed_player_keeps_games_under_either_name,
    a_merge_can_be_undone,
    one_name_in_two_seats_plays_one_game,
    an_export_joins_up_with_whichever_of_its_names_is_known,
    separating_undoes_exactly_that_merge,
    every_former_name_counts_even_with_no_game_under_it,
    a_change_that_is_sent_twice_succeeds_twice,
    an_import_keeps_the_files_merge,
    an_import_says_which_merges_conflict,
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
    import(&db.book, &games).await.unwrap();
    assert_eq!(standings(&db.book).await, "하늘 2/2, Mina Kim 0/2");
    let entry = db.book.entry(&"04".repeat(16)).await.unwrap().unwrap();
    assert!(entry.has_bots() && entry.seats.iter().all(|seat| seat.player.is_none()));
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
    assert_eq!(player.other_names, ["Mmu", "Mom"]);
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
    import(&db.book, &games).await.unwrap();
    db.book.merge("Mom", "Mum").await.unwrap();
    db.book.rename("Mum", "엄마").await.unwrap();
    let names: Vec<Naming> = db.book.names().try_collect().await.unwrap();
    assert!(names.iter().all(Naming::is_valid));
    for known in ["Mom", "Mum"] {
        let other = db.store.book(known);
        other.insert(&game(3, 0, known, "")).await.unwrap();
        other.copy_from(&db.book, EVERYTHING).await.unwrap();
        assert!(standings(&other).await.starts_with("엄마 2/3, "));
    }
}

async fn a_merge_can_be_undone(db: Database) {
    let games = [game(1, 0, "Mum", "Dad"), game(2, 0, "Dad", "Mom")];
    import(&db.book, &games).await.unwrap();
    db.book.merge("Mom", "Mum").await.unwrap();
    db.book.merge("Mum", "Mom").await.unwrap();
    assert_eq!(standings(&db.book).await, "Dad 1/2, Mum 1/2");
    db.book.separate("mom").await.unwrap();
    assert_eq!(standings(&db.book).await, "Mum 1/1, Dad 1/2, Mom 0/1");
}

async fn names_travel_with_an_export_and_undo_no_later_choice(db: Database) {
    let games = [game(1, 0, "Mum", "dad"), game(2, 0, "Mom", "")];
    import(&db.book, &games).await.unwrap();
    db.book.merge("Mom", "Mum").await.unwrap();
    db.book.rename("Mum", "엄마").await.unwrap();
    db.book.rename("dad", "Dad").await.unwrap();
    let copy = db.store.book("copy");
    copy.copy_from(&db.book, EVERYTHING).await.unwrap();
    assert_eq!(standings(&copy).await, "엄마 2/2, Dad 0/1");
    copy.separate("Mom").await.unwrap();
    copy.rename("엄마", "Ma").await.unwrap();
    assert_eq!(conflicts(&copy, &db.book).await, ["Mom"]);
    assert_eq!(standings(&copy).await, "Ma 1/1, Mom 1/1, Dad 0/1");
}

/// Imports the other book, and gives the names whose merges were not made.
async fn conflicts(book: &Book, other: &Book) -> Vec<String> {
    let imported = book.copy_from(other, EVERYTHING).await.unwrap();
    let conflicts = imported.conflicts.into_iter();
    conflicts.map(|naming| naming.name).collect()
}

async fn separating_undoes_exactly_that_merge(db: Database) {
    let games = [
        game(1, 0, "Mom", ""),
        game(2, 0, "엄마", ""),
        game(3, 0, "아빠", ""),
    ];
    import(&db.book, &games).await.unwrap();
    db.book.merge("Mom", "엄마").await.unwrap();
    db.book.merge("엄마", "아빠").await.unwrap();
    let copy = db.store.book("copy");
    copy.copy_from(&db.book, EVERYTHING).await.unwrap();
    for book in [db.book, copy] {
        assert_eq!(standings(&book).await, "아빠 3/3");
        book.separate("엄마").await.unwrap();
        assert_eq!(standings(&book).await, "엄마 2/2, 아빠 1/1");
    }
}

async fn every_former_name_counts_even_with_no_game_under_it(db: Database) {
    db.book.insert(&game(1, 0, "Mom", "")).await.unwrap();
    db.book.rename("Mom", "Mummy").await.unwrap();
    db.book.rename("Mummy", "엄마").await.unwrap();
    db.book.delete(&"01".repeat(16)).await.unwrap();
    let copy = db.store.book("copy");
    copy.copy_from(&db.book, EVERYTHING).await.unwrap();
    for book in [db.book, copy] {
        let games = [game(2, 0, "Mummy", ""), game(3, 0, "Mom", "")];
        import(&book, &games).await.unwrap();
        assert_eq!(standings(&book).await, "엄마 2/2");
        book.rename("엄마", "Mummy").await.unwrap();
        assert_eq!(standings(&book).await, "Mummy 2/2");
    }
}

async fn a_change_that_is_sent_twice_succeeds_twice(db: Database) {
    db.book.insert(&game(1, 0, "Mom", "Dad")).await.unwrap();
    db.book.rename("Mom", "Mummy").await.unwrap();
    for _ in 0..2 {
        db.book.rename("Mummy", "엄마").await.unwrap();
    }
    assert_eq!(standings(&db.book).await, "엄마 1/1, Dad 0/1");
    db.book.rename("엄마", "Mom").await.unwrap();
    for _ in 0..2 {
        db.book.separate("Mummy").await.unwrap();
    }
    assert_eq!(standings(&db.book).await, "Mom 1/1, Dad 0/1");
}

async fn merged_book(db: &Database) -> Book {
    let book = db.store.book("file");
    let games = [game(1, 0, "Mom", ""), game(2, 0, "엄마", "")];
    import(&book, &games).await.unwrap();
    book.merge("Mom", "엄마").await.unwrap();
    book
}

async fn an_import_keeps_the_files_merge(db: Database) {
    let file = merged_book(&db).await;
    for (loser, expected) in [("", "엄마 3/3"), ("엄마", "엄마 3/4")] {
        let book = db.store.book(&format!("with {loser}"));
        book.insert(&game(3, 0, "Mom", loser)).await.unwrap();
        assert_eq!(conflicts(&book, &file).await, [""; 0]);
        assert_eq!(standings(&book).await, expected);
    }
}

async fn an_import_says_which_merges_conflict(db: Database) {
    let file = merged_book(&db).await;
    for (other, into, expected) in [
        ("Mom", "Gran", "Gran 2/3, 엄마 1/1"),
        ("엄마", "Mom", "Mom 3/4"),
    ] {
        let book = db.store.book(into);
        book.insert(&game(3, 0, other, into)).await.unwrap();
        book.merge(other, into).await.unwrap();
        assert_eq!(conflicts(&book, &file).await, ["Mom"]);
        assert_eq!(standings(&book).await, expected);
    }
}
