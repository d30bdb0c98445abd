use store::{RoomUpdate, SavedRoom};

use crate::support::Database;

on_both! {
    a_room_comes_back_with_each_line_once,
    closed_and_old_rooms_do_not_come_back,
    many_rooms_in_one_write_each_keep_their_own_lines,
}

fn update(state: Option<&str>, batch: i64, lines: &str) -> RoomUpdate {
    RoomUpdate {
        state: state.map(str::to_owned),
        batch,
        lines: lines.to_owned(),
        ..RoomUpdate::default()
    }
}

async fn save(db: &Database, now: i64, code: &str, update: RoomUpdate) {
    let updates = [(code.to_owned(), &update)];
    db.store.save_rooms(now, &updates).await.unwrap();
}

async fn a_room_comes_back_with_each_line_once(db: Database) {
    save(&db, 1, "1", update(Some("first"), 8, "old\n")).await;
    let mut rematch = update(Some("둘째'"), 9, "a\n");
    rematch.clears_log = true;
    save(&db, 2, "1", rematch).await;
    save(&db, 3, "1", update(None, 10, "b\n")).await;
    // As after a commit whose answer was lost.
    save(&db, 4, "1", update(None, 10, "b\nc\n")).await;
    let expected = SavedRoom {
        code: "1".to_owned(),
        saved_at: 2,
        state: "둘째'".to_owned(),
        log: "a\nb\nc\n".to_owned(),
        next_batch: 11,
    };
    assert_eq!(db.store.reopen_rooms(0).await.unwrap(), [expected]);
}

async fn closed_and_old_rooms_do_not_come_back(db: Database) {
    save(&db, 1, "old", update(Some("{}"), 0, "a\n")).await;
    save(&db, 5, "closed", update(Some("{}"), 0, "a\n")).await;
    let mut closing = update(Some("{}"), 1, "b\n");
    closing.is_closed = true;
    save(&db, 6, "closed", closing).await;
    assert_eq!(db.store.reopen_rooms(2).await.unwrap(), []);

    for code in ["old", "closed"] {
        save(&db, 7, code, update(Some("{}"), 0, "")).await;
    }
    let rooms = db.store.reopen_rooms(0).await.unwrap();
    assert_eq!(
        rooms.iter().map(|room| room.log.len()).collect::<Vec<_>>(),
        [0, 0]
    );
}

async fn many_rooms_in_one_write_each_keep_their_own_lines(db: Database) {
    let rooms: Vec<_> = (100..170)
        .map(|code| {
            (
                code.to_string(),
                update(Some("{}"), 3, &format!("{code}\n")),
            )
        })
        .collect();
    let updates: Vec<_> = rooms
        .iter()
        .map(|(code, update)| (code.clone(), update))
        .collect();
    db.store.save_rooms(1, &updates).await.unwrap();
    let saved = db.store.reopen_rooms(0).await.unwrap();
    assert_eq!(saved.len(), 70);
    assert!(
        saved
            .iter()
            .all(|room| room.log == format!("{}\n", room.code))
    );
}
