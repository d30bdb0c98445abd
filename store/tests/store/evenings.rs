use store::{Book, Evening, Start};

use crate::support::{DAY, Database, game, id, import};

on_both! {
    a_long_gap_parts_evenings_which_can_be_paged_both_ways,
    a_very_long_evening_comes_in_parts_that_leave_no_game_out,
    each_player_has_a_best_moment_and_only_that_evenings_new_stickers,
}

/// The longest gap within an evening, after a game that took two seconds.
const GAP: i64 = 3 * 60 * 60 * 1_000 + 2_000;

async fn evening(book: &Book, start: Start) -> Evening {
    book.evening(&start).await.unwrap().unwrap()
}

fn ids(evening: &Evening) -> Vec<String> {
    evening.games.iter().map(|game| game.id.clone()).collect()
}

async fn a_long_gap_parts_evenings_which_can_be_paged_both_ways(db: Database) {
    assert_eq!(db.book.evening(&Start::Newest).await.unwrap(), None);
    let starts = [0, GAP, 2 * GAP + 1, DAY, DAY + 1];
    let games = (1..).zip(starts).map(|(id, at)| game(id, at, "Mum", "Dad"));
    import(&db.book, &games.collect::<Vec<_>>()).await.unwrap();

    let last = evening(&db.book, Start::Newest).await;
    let middle = evening(&db.book, Start::Before(last.earlier.clone().unwrap())).await;
    let first = evening(&db.book, Start::Before(middle.earlier.clone().unwrap())).await;
    assert_eq!(
        [&first, &middle, &last].map(ids),
        [vec![id(1), id(2)], vec![id(3)], vec![id(4), id(5)]]
    );
    assert_eq!((&first.earlier, &last.later), (&None, &None));
    assert_eq!(
        evening(&db.book, Start::After(first.later.unwrap())).await,
        middle
    );
    assert_eq!(
        evening(&db.book, Start::After(middle.later.unwrap())).await,
        last
    );
}

async fn a_very_long_evening_comes_in_parts_that_leave_no_game_out(db: Database) {
    let games: Vec<_> = (1..=45)
        .map(|id| game(id, id.into(), &format!("Guest {id}"), ""))
        .collect();
    import(&db.book, &games).await.unwrap();
    let last = evening(&db.book, Start::Newest).await;
    let first = evening(&db.book, Start::Before(last.earlier.clone().unwrap())).await;
    assert_eq!((last.games.len(), last.players.len()), (40, 16));
    assert_eq!(ids(&first), (1..=5).map(id).collect::<Vec<_>>());
}

async fn each_player_has_a_best_moment_and_only_that_evenings_new_stickers(db: Database) {
    let games = [
        game(1, 0, "Mum", "Dad"),
        game(2, DAY, "Dad", "Mum"),
        game(3, DAY + 1, "Dad", "하늘"),
        game(4, DAY + 2, "Mum", ""),
    ];
    import(&db.book, &games).await.unwrap();
    let mut parts = Vec::new();
    for player in evening(&db.book, Start::Newest).await.players {
        let best = player.best.unwrap();
        let new = player.new_stickers.iter().map(|earned| &*earned.sticker);
        let new = new.collect::<Vec<_>>().join(" ");
        parts.push((player.name, best.sticker.id, best.record, new));
    }
    let expected = [
        // The first win, rather than the latest.
        ("Dad", "won", 2, "won"),
        ("Mum", "won", 4, ""),
        ("하늘", "played", 3, "played"),
    ];
    let owned = |(name, best, game, new): (&str, _, u8, &str)| {
        (name.to_owned(), best, id(game), new.to_owned())
    };
    assert_eq!(parts, expected.map(owned));
}
