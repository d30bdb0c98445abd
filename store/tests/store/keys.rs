use store::{Book, Location, ServerLock, Store};

use crate::support::{Database, game, records};

on_both! {
    a_new_key_shuts_out_the_old_one_once_it_is_used,
    a_key_of_another_book_cannot_be_taken_over,
    only_the_households_key_is_kept_and_a_backup_has_it,
    erasing_leaves_other_books_and_withdraws_the_key,
    one_server_holds_the_lock_at_a_time,
}

async fn opened(store: &Store, hash: &str) -> Option<Book> {
    store.book_opened_by(hash).await.unwrap()
}

async fn a_new_key_shuts_out_the_old_one_once_it_is_used(db: Database) {
    let book = opened(&db.store, "first").await.unwrap();
    for (old, new) in [("first", "second"), ("second", "third")] {
        assert!(
            book.offer_key(&format!("planted by {old}"), "")
                .await
                .unwrap()
        );
        assert!(book.offer_key(new, "").await.unwrap());
        assert_eq!(opened(&db.store, old).await.as_ref(), Some(&book));
        assert_eq!(opened(&db.store, new).await.as_ref(), Some(&book));
        assert_eq!(opened(&db.store, old).await, None);
        assert_eq!(opened(&db.store, &format!("planted by {old}")).await, None);
        assert!(!book.offer_key(old, "").await.unwrap());
    }
}

async fn a_key_of_another_book_cannot_be_taken_over(db: Database) {
    let theirs = db.store.book("theirs");
    theirs.insert(&game(1, 0, "", "")).await.unwrap();
    assert!(!db.store.book("ours").offer_key("theirs", "").await.unwrap());
    assert_eq!(opened(&db.store, "theirs").await, Some(theirs));
}

async fn only_the_households_key_is_kept_and_a_backup_has_it(db: Database) {
    assert_eq!(db.store.household_secret().await.unwrap(), None);
    db.book.offer_key("home", "our secret").await.unwrap();
    db.store
        .book("private")
        .offer_key("site", "their secret")
        .await
        .unwrap();
    opened(&db.store, "home").await.unwrap();

    let file = db.folder.path().join("backup.db");
    db.location.back_up(&file).await.unwrap();
    assert!(!crate::support::file_has(&file, "their secret"));
    let backup = Store::read(&Location::Sqlite(file)).await.unwrap();
    assert_eq!(
        backup.household_secret().await.unwrap().unwrap(),
        "our secret"
    );
}

async fn erasing_leaves_other_books_and_withdraws_the_key(db: Database) {
    let [erased, other] = ["erased", "other"].map(|id| db.store.book(id));
    for book in [&erased, &other] {
        book.insert(&game(1, 0, "Mum", "")).await.unwrap();
        book.keep_deck("00", "{}").await.unwrap();
    }
    db.store.erase(&erased).await.unwrap();
    assert_eq!(
        (records(&erased).await.len(), records(&other).await.len()),
        (0, 1)
    );
    assert!(!erased.has_decks().await.unwrap() && other.has_decks().await.unwrap());
    assert_eq!(erased.player("Mum").await.unwrap(), None);
    assert_eq!(opened(&db.store, "erased").await, None);
    assert_eq!(db.store.book_known_as("erased").await.unwrap(), None);
}

async fn one_server_holds_the_lock_at_a_time(db: Database) {
    let take = async || ServerLock::take(&db.location).await.unwrap();
    let mut first = take().await.unwrap();
    assert!(take().await.is_none());
    assert!(first.renew().await.unwrap());
    // Commands do not need it.
    db.book.insert(&game(1, 0, "", "")).await.unwrap();
    drop(first);
    while take().await.is_none() {
        tokio::task::yield_now().await;
    }
}
