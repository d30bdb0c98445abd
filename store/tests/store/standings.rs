//! Which games count, how they are marked, and when they are dated.

use futures::TryStreamExt;
use judge::halli::{Action, Config, Ending};
use judge::{Contest, Input, PartyResult, Seat, Summary};
use store::{Filter, Start, Store, Stored};

use crate::support::{
    DAY, Database, EVERYTHING, LAST_YEAR, execute, game, id, import, now, play, records, standings,
    two_seats,
};

on_both! {
    a_game_with_no_move_is_kept_but_counts_for_nobody,
    a_draw_among_all_is_a_game_but_no_win,
    a_party_or_a_lone_player_wins_or_loses_as_one,
    a_gentle_game_is_marked_and_not_ranked,
    whoever_left_is_marked,
    ties_keep_their_place_across_pages,
    an_impossible_date_is_corrected_beside_the_untouched_record,
    summaries_of_another_version_are_rebuilt_at_start,
}

const FINISH: Input<Action> = Input::Act {
    seat: Seat(1),
    action: Action::FinishNow,
};

async fn a_game_with_no_move_is_kept_but_counts_for_nobody(db: Database) {
    for (number, last) in [(1, FINISH), (2, Input::Left(Seat(3)))] {
        let seats = two_seats("Mum", "Dad");
        let game = play(number, 0, seats, Config::default(), false, last);
        db.book.insert(&game).await.unwrap();
        let entry = db.book.entry(&id(number)).await.unwrap().unwrap();
        assert_eq!(entry.contest, Contest::Unplayed);
        assert!(
            entry
                .seats
                .iter()
                .all(|seat| !seat.has_won && seat.rank.is_none())
        );
    }
    assert_eq!(standings(&db.book).await, "");
    assert_eq!(records(&db.book).await.len(), 2);
    db.book.insert(&game(3, 0, "Dad", "Mum")).await.unwrap();
    db.book.delete(&id(1)).await.unwrap();
    assert_eq!(standings(&db.book).await, "Dad 1/1, Mum 0/1");
}

async fn a_draw_among_all_is_a_game_but_no_win(db: Database) {
    let draw = play(
        1,
        0,
        two_seats("Mum", "Dad"),
        Config::default(),
        true,
        FINISH,
    );
    db.book.insert(&draw).await.unwrap();
    assert_eq!(standings(&db.book).await, "Dad 0/1, Mum 0/1");
    assert!(db.book.entry(&id(1)).await.unwrap().unwrap().is_draw);
}

async fn a_party_or_a_lone_player_wins_or_loses_as_one(db: Database) {
    for (number, players, result, totals) in [
        (1, 2, PartyResult::Won, "Dad 1/1, Mum 1/1"),
        (2, 2, PartyResult::Lost, "Dad 1/2, Mum 1/2"),
        (3, 1, PartyResult::Lost, "Dad 1/2, Mum 1/3"),
        (4, 1, PartyResult::Won, "Mum 2/4, Dad 1/2"),
    ] {
        // The store goes by the summary alone, whatever the game.
        let mut run = game(number, 0, "Mum", "Dad");
        run.seats.truncate(players);
        run.summary = Summary::of_party(result, run.summary.seats[..players].to_vec());
        db.book.insert(&run).await.unwrap();
        assert_eq!(standings(&db.book).await, totals);

        let entry = db.book.entry(&id(number)).await.unwrap().unwrap();
        assert_eq!((entry.party, entry.is_draw), (Some(result), false));
        let seats = entry.seats.iter().map(|seat| (seat.rank, seat.has_won));
        let expected = vec![(None, result == PartyResult::Won); players];
        assert_eq!(seats.collect::<Vec<_>>(), expected);
    }
    db.book.delete(&id(1)).await.unwrap();
    assert_eq!(standings(&db.book).await, "Mum 1/3, Dad 0/1");
}

async fn a_gentle_game_is_marked_and_not_ranked(db: Database) {
    let config = Config {
        gentle: true,
        ending: Ending::Timed { minutes: 5 },
        ..Config::default()
    };
    let gentle = play(
        1,
        0,
        two_seats("하늘", "Dad"),
        config,
        true,
        Input::Left(Seat(1)),
    );
    db.book.insert(&gentle).await.unwrap();
    assert_eq!(standings(&db.book).await, "");

    let child = db.book.player("하늘").await.unwrap();
    let (game, player) = (None, child.as_ref());
    let history = db.book.history(Filter { game, player }, &Start::Newest, 9);
    let entry = history.await.unwrap().entries.remove(0);
    assert_eq!(entry.contest, Contest::Gentle);
    let seats: Vec<_> = entry
        .seats
        .iter()
        .map(|seat| (seat.occupant.seat.0, seat.rank))
        .collect();
    assert_eq!(seats, [(1, None), (3, None)]);
    assert_eq!(db.book.player_names(9).await.unwrap(), ["Dad", "하늘"]);
}

async fn whoever_left_is_marked(db: Database) {
    db.book.insert(&game(1, 0, "Mum", "Dad")).await.unwrap();
    let seats = db.book.entry(&id(1)).await.unwrap().unwrap().seats;
    assert_eq!((seats[0].has_left, seats[1].has_left), (false, true));
}

async fn ties_keep_their_place_across_pages(db: Database) {
    let games = [
        game(1, 0, "A", "D"),
        game(2, 0, "B", ""),
        game(3, 0, "C", ""),
    ];
    import(&db.book, &games).await.unwrap();
    let second_page = db.book.standings(None, 2, 2).await.unwrap();
    let places: Vec<_> = second_page
        .iter()
        .map(|row| (&*row.name, row.place))
        .collect();
    assert_eq!(places, [("C", 1), ("D", 4)]);
}

async fn an_impossible_date_is_corrected_beside_the_untouched_record(db: Database) {
    let before = now();
    let games = [
        game(1, -LAST_YEAR, "Mum", ""),
        game(2, before + DAY - LAST_YEAR, "Mum", ""),
        game(3, 0, "Mum", ""),
    ];
    for expected in [Stored::New, Stored::Already] {
        for game in &games {
            assert_eq!(db.book.insert(game).await.unwrap(), expected);
        }
    }
    let entries: Vec<_> = db.book.all_entries().try_collect().await.unwrap();
    assert_eq!(
        (entries[0].started_at, entries[0].is_date_corrected),
        (LAST_YEAR, false)
    );
    for entry in &entries[1..] {
        assert!(entry.is_date_corrected && (before..=now()).contains(&entry.started_at));
    }
    assert_eq!(
        db.book.record(&id(1)).await.unwrap().as_ref(),
        Some(&games[0].json)
    );

    db.book.delete(&id(1)).await.unwrap();
    db.book.bring_back(&id(1)).await.unwrap();
    let copy = db.store.book("copy");
    copy.copy_from(&db.book, EVERYTHING).await.unwrap();
    assert_eq!(
        copy.all_entries().try_collect::<Vec<_>>().await.unwrap(),
        entries
    );
}

async fn summaries_of_another_version_are_rebuilt_at_start(db: Database) {
    import(&db.book, &[game(1, -LAST_YEAR, "Mum", "Dad")])
        .await
        .unwrap();
    let before = (
        db.book.entry(&id(1)).await.unwrap(),
        db.book.size().await.unwrap(),
    );
    db.store.close().await;
    let outdate = "UPDATE books SET summary_version = 0, bytes = 0; UPDATE tallies SET wins = 9;
                   UPDATE records SET summary = '{}'";
    execute(&db.location, outdate).await;
    let book = Store::open(&db.location).await.unwrap().household();
    assert_eq!(standings(&book).await, "Mum 1/1, Dad 0/1");
    assert_eq!(
        (
            book.entry(&id(1)).await.unwrap(),
            book.size().await.unwrap()
        ),
        before
    );
}
