use futures::TryStreamExt;
use futures::future::try_join_all;
use store::{Filter, Location, Start, Store, StoreError, Stored};

use crate::support::{Database, game, import, records, standings};

on_both! {
    a_game_survives_reopening_with_its_names_as_typed,
    games_sent_many_times_at_once_are_each_counted_once,
    another_game_cannot_take_a_stored_id,
    an_import_is_all_or_nothing_and_safe_to_repeat,
    records_come_oldest_first_across_pages,
    history_pages_both_ways_and_filters,
    deleting_a_game_takes_it_out_of_everything,
    books_share_nothing,
    a_deck_is_replaced_backed_up_and_private_and_a_book_holds_only_so_many,
    a_backup_restores_every_book,
}

async fn a_game_survives_reopening_with_its_names_as_typed(db: Database) {
    let game = game(1, 0, "하늘'); DROP TABLE records;--", "");
    assert_eq!(db.book.insert(&game).await.unwrap(), Stored::New);
    db.store.close().await;
    let book = Store::open(&db.location).await.unwrap().household();
    assert_eq!(records(&book).await, [game.json]);
    assert_eq!(standings(&book).await, "하늘'); DROP TABLE records;-- 1/1");
}

async fn games_sent_many_times_at_once_are_each_counted_once(db: Database) {
    let games: Vec<_> = (0..24).map(|n| game(n % 6, 0, "Mum", "Dad")).collect();
    let outcomes = try_join_all(games.iter().map(|game| db.book.insert(game)));
    let outcomes = outcomes.await.unwrap();
    assert_eq!(
        outcomes
            .iter()
            .filter(|&&outcome| outcome == Stored::New)
            .count(),
        6
    );
    assert_eq!(standings(&db.book).await, "Mum 6/6, Dad 0/6");
}

async fn another_game_cannot_take_a_stored_id(db: Database) {
    let first = game(1, 0, "first", "");
    db.book.insert(&first).await.unwrap();
    let second = db.book.insert(&game(1, 0, "second", "")).await;
    assert!(matches!(second, Err(StoreError::IdTaken(_))));
    assert_eq!(records(&db.book).await, [first.json]);
}

async fn an_import_is_all_or_nothing_and_safe_to_repeat(db: Database) {
    let games = [
        game(1, 0, "A", "B"),
        game(2, 0, "A", "C"),
        game(1, 9, "A", ""),
    ];
    let clash = import(&db.book, &games).await.unwrap_err();
    assert!(clash.to_string().contains(&"01".repeat(16)), "{clash}");
    assert_eq!(records(&db.book).await.len(), 0);
    assert_eq!(db.book.player("A").await.unwrap(), None);
    for (new, already) in [(2, 0), (0, 2)] {
        let imported = import(&db.book, &games[..2]).await.unwrap();
        assert_eq!((imported.new, imported.already), (new, already));
        assert_eq!(standings(&db.book).await, "A 2/2, B 0/1, C 0/1");
    }
}

async fn records_come_oldest_first_across_pages(db: Database) {
    let mut games: Vec<_> = (0..150).map(|n| game(n, (n / 7).into(), "", "")).collect();
    let expected: Vec<_> = games.iter().map(|game| game.json.clone()).collect();
    games.reverse();
    import(&db.book, &games).await.unwrap();
    assert_eq!(records(&db.book).await, expected);
}

async fn history_pages_both_ways_and_filters(db: Database) {
    let name = |n: u8| ["Mum", "Mom", "Dad"][usize::from(n % 3)];
    let games: Vec<_> = (0..11)
        .map(|n| game(n, (n / 2).into(), name(n), ""))
        .collect();
    import(&db.book, &games).await.unwrap();
    db.book.merge("Mom", "Mum").await.unwrap();
    let mum = db.book.player("mum").await.unwrap();

    for (player, pages) in [(None, "a98 765 432 10"), (mum.as_ref(), "a97 643 10")] {
        let (game, mut start, mut seen) = (Some("halli"), Start::Newest, Vec::new());
        loop {
            let page = db
                .book
                .history(Filter { game, player }, &start, 3)
                .await
                .unwrap();
            if let Some(newer) = page.newer.clone() {
                let (filter, back) = (Filter { game: None, player }, Start::After(newer));
                assert_eq!(
                    db.book.history(filter, &back, 3).await.ok().as_ref(),
                    seen.last()
                );
            }
            seen.push(page.clone());
            let Some(older) = page.older else { break };
            start = Start::Before(older.to_string().parse().unwrap());
        }
        let ids =
            |page: &store::History| page.entries.iter().map(|entry| &entry.id[31..]).collect();
        assert_eq!(
            seen.iter().map(ids).collect::<Vec<String>>().join(" "),
            pages
        );
    }
    let chess = Filter {
        game: Some("chess"),
        player: None,
    };
    let none = db.book.history(chess, &Start::Newest, 3).await.unwrap();
    assert_eq!(none.entries, []);
    assert_eq!(db.book.standings(chess.game, 0, 9).await.unwrap(), []);
}

async fn deleting_a_game_takes_it_out_of_everything(db: Database) {
    let (kept, doomed) = (game(1, 0, "Mum", "Dad"), game(2, 1, "Guest", "Mum"));
    db.book.insert(&kept).await.unwrap();
    let before = db.book.player("Mum").await.unwrap();
    db.book.insert(&doomed).await.unwrap();
    assert!(db.book.delete(&doomed.id.to_string()).await.unwrap());
    assert!(db.book.delete(&doomed.id.to_string()).await.unwrap());
    assert!(!db.book.delete(&"09".repeat(16)).await.unwrap());

    assert_eq!(db.book.player("Mum").await.unwrap(), before);
    assert_eq!(db.book.player("Guest").await.unwrap(), None);
    let filter = Filter {
        game: None,
        player: before.as_ref(),
    };
    let history = db.book.history(filter, &Start::Newest, 9).await.unwrap();
    assert_eq!(history.entries.len(), 1);
    assert_eq!(records(&db.book).await, [kept.json]);
}

async fn a_deck_is_replaced_backed_up_and_private_and_a_book_holds_only_so_many(db: Database) {
    let decks = async |book: store::Book| book.decks().try_collect::<Vec<_>>().await.unwrap();
    for id in 0..50 {
        db.book.keep_deck(&format!("{id:02}"), "{}").await.unwrap();
    }
    let one_more = db.book.keep_deck("99", "{}").await;
    assert!(matches!(one_more, Err(StoreError::TooManyDecks)));
    db.book.keep_deck("00", "[]").await.unwrap();
    db.book.forget_deck("01").await.unwrap();
    db.store.book("other").forget_deck("00").await.unwrap();
    assert!(decks(db.store.book("other")).await.is_empty());

    let file = db.folder.path().join("backup.db");
    db.location.back_up(&file).await.unwrap();
    let backup = Store::read(&Location::Sqlite(file)).await.unwrap();
    let kept = decks(backup.household()).await;
    assert_eq!((kept.len(), kept[0].1.as_str()), (49, "[]"));
}

async fn books_share_nothing(db: Database) {
    let (ours, theirs) = (db.store.book("ours"), db.store.book("theirs"));
    let secret = game(1, 0, "Mum", "Dad");
    let id = secret.id.to_string();
    ours.insert(&secret).await.unwrap();

    assert_eq!(theirs.entry(&id).await.unwrap(), None);
    assert_eq!(theirs.record(&id).await.unwrap(), None);
    assert!(!theirs.delete(&id).await.unwrap());
    assert!(theirs.rename("Mum", "Thief").await.is_err());
    theirs.insert(&game(1, 5, "Dad", "mum")).await.unwrap();
    theirs.merge("Mum", "Dad").await.unwrap();
    assert_eq!(standings(&theirs).await, "Dad 1/2");
    theirs.delete(&id).await.unwrap();

    assert_eq!(standings(&ours).await, "Mum 1/1, Dad 0/1");
    assert_eq!(records(&ours).await, [secret.json]);
}

async fn a_backup_restores_every_book(db: Database) {
    db.book.insert(&game(1, 0, "Mom", "")).await.unwrap();
    db.book.rename("Mom", "엄마").await.unwrap();
    db.store
        .book("other")
        .insert(&game(1, 7, "Dad", ""))
        .await
        .unwrap();
    let file = db.folder.path().join("백업 1.db");
    db.location.back_up(&file).await.unwrap();
    db.book.delete(&"01".repeat(16)).await.unwrap();

    let backup = Store::read(&Location::Sqlite(file)).await.unwrap();
    let restored = db.store.restore(&backup).await.unwrap();
    assert_eq!((restored.new, restored.already), (1, 1));
    assert_eq!(standings(&db.book).await, "엄마 1/1");
    assert_eq!(standings(&backup.book("other")).await, "Dad 1/1");
}
