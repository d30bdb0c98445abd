use store::{Quota, StoreError, Stored};

use crate::support::{Database, game, id, import, records};

on_both! {
    a_full_book_takes_nothing_new_but_can_still_be_read_and_emptied,
    a_full_database_takes_nothing_new_in_any_book,
}

fn deck(bytes: usize) -> String {
    // Digits that do not repeat soon, since PostgreSQL compresses.
    let numbers = (1_u64..).map(|n| n.wrapping_mul(0x9E37_79B9_7F4A_7C15).to_string());
    format!("\"{}\"", numbers.take(bytes / 19).collect::<String>())
}

async fn a_full_book_takes_nothing_new_but_can_still_be_read_and_emptied(db: Database) {
    let (book_mb, database_mb) = (1, 99);
    let web = db.store.with_quota(Some(Quota {
        book_mb,
        database_mb,
    }));
    let (book, stored) = (web.household(), game(1, 0, "Mum", ""));
    book.insert(&stored).await.unwrap();
    let too_large = book.keep_deck("00", &deck(1_100_000)).await;
    assert!(matches!(too_large, Err(StoreError::BookFull(1))));
    // A command has no quota.
    db.book.keep_deck("00", &deck(1_100_000)).await.unwrap();

    let another = [game(2, 0, "Mum", "")];
    assert!(matches!(
        book.insert(&another[0]).await,
        Err(StoreError::BookFull(1))
    ));
    assert!(matches!(
        import(&book, &another).await,
        Err(StoreError::BookFull(1))
    ));
    assert_eq!(book.insert(&stored).await.unwrap(), Stored::Already);
    assert!(book.delete(&id(1)).await.unwrap() && book.bring_back(&id(1)).await.unwrap());
    assert_eq!(records(&book).await.len(), 1);
    web.book("other").insert(&another[0]).await.unwrap();

    // Deleting and refilling cannot grow it without end.
    book.delete(&id(1)).await.unwrap();
    db.book.keep_deck("01", &deck(1_100_000)).await.unwrap();
    assert!(matches!(
        book.bring_back(&id(1)).await,
        Err(StoreError::BookFull(2))
    ));

    book.forget_deck("00").await.unwrap();
    book.forget_deck("01").await.unwrap();
    book.insert(&another[0]).await.unwrap();
}

async fn a_full_database_takes_nothing_new_in_any_book(db: Database) {
    let (book_mb, database_mb) = (99, 2);
    let web = db.store.with_quota(Some(Quota {
        book_mb,
        database_mb,
    }));
    web.book("first").insert(&game(1, 0, "", "")).await.unwrap();
    db.book.keep_deck("00", &deck(3_000_000)).await.unwrap();
    let refusal = web.book("second").insert(&game(1, 0, "", "")).await;
    assert!(matches!(refusal, Err(StoreError::SiteFull)));
    assert_eq!(records(&web.book("first")).await.len(), 1);
}
