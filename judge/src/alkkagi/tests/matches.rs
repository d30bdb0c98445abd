//! From the toss to each kind of ending.

use super::rigged::{ME, Table, YOU, board};
use crate::alkkagi::*;
use crate::{Game, Input, Level, Seat, Seed, Simulation};

fn placing(seed: u64, is_timed: bool) -> Table {
    let mut table = Table::new(seed, is_timed);
    table.wait();
    table
}

fn choosing(seed: u64, is_timed: bool) -> Table {
    let mut table = placing(seed, is_timed);
    for seat in SEATS {
        let layout = Formation::Line.layout(seat);
        table.act(seat, Action::Place(layout)).unwrap();
    }
    assert_eq!(table.game.deadline(), Some(table.now + 5_000));
    table.wait();
    table
}

#[test]
fn it_takes_seats_1_and_3_and_the_seed_picks_who_is_first() {
    for seats in [&[ME][..], &[ME, Seat(2)], &[YOU, ME], &[ME, YOU, ME]] {
        let game = Alkkagi::new(seats, &Config::default(), Seed::from(1));
        assert_eq!(game, Err(Refusal::Seating));
    }
    let mine = (0..1_000).filter(|&seed| Table::new(seed, false).game.first == ME);
    assert!((450..550).contains(&mine.count()));
}

#[test]
fn every_ready_made_formation_is_legal_for_both() {
    for formation in Formation::ALL {
        let mut table = placing(1, false);
        for seat in SEATS {
            assert_eq!(
                table.act(seat, Action::Place(formation.layout(seat))),
                Ok(())
            );
        }
        assert_eq!(table.game.view(None).board.stones.len(), 14);
    }
}

#[test]
fn a_formation_keeps_to_its_half_and_its_distances() {
    // The line's second stone is at (176, 455).
    for (x, y, outcome) in [
        (14, 586, Ok(())),
        (13, 586, Err(Refusal::OffTheBoard)),
        (14, 587, Err(Refusal::OffTheBoard)),
        (300, 319, Ok(())),
        (300, 318, Err(Refusal::NotYourHalf)),
        (143, 455, Ok(())),
        (144, 455, Err(Refusal::InTheWay)),
        (i32::MIN, i32::MAX, Err(Refusal::OffTheBoard)),
    ] {
        let mut layout = Formation::Line.layout(ME);
        layout[0] = Spot(x, y);
        assert_eq!(placing(1, false).act(ME, Action::Place(layout)), outcome);
    }
    let mine = Action::Place(Formation::Line.layout(ME));
    let mut table = placing(1, false);
    assert_eq!(table.act(YOU, mine.clone()), Err(Refusal::NotYourHalf));
    table.act(ME, mine.clone()).unwrap();
    assert_eq!(table.act(ME, mine), Err(Refusal::NotNow));
    let seen = [Some(ME), Some(YOU), None].map(|viewer| table.game.view(viewer).board.stones.len());
    assert_eq!(seen, [7, 0, 0]);
}

#[test]
fn the_first_keeps_one_of_two_and_the_second_two_of_the_other_three() {
    let mut table = choosing(1, false);
    let (first, second) = (table.game.first, other(table.game.first));
    let [two, three] = [first, second].map(|seat| table.game.view(Some(seat)).dealt);
    let mut all = [&two[..], &three[..]].concat();
    all.sort();
    assert_eq!(
        (two.len(), all, table.game.deadline()),
        (2, Card::ALL.into(), None)
    );

    for (seat, cards) in [
        (first, vec![]),
        (first, two.clone()),
        (first, vec![three[0]]),
        (second, vec![three[0], three[0]]),
        (second, vec![three[0], three[1], two[0]]),
    ] {
        assert_eq!(
            table.act(seat, Action::Keep(cards)),
            Err(Refusal::WrongCards)
        );
    }
    table.act(second, Action::Keep(three[1..].into())).unwrap();
    table.act(first, Action::Keep(two[1..].into())).unwrap();
    assert_eq!(table.game.view(Some(second)).hand, three[1..]);
    assert_eq!(table.events.last(), Some(&Event::Asked(first)));
    assert_eq!(table.game.deadline(), None);
}

#[test]
fn after_15_seconds_the_first_dealt_are_kept() {
    let mut table = choosing(2, true);
    let dealt = SEATS.map(|seat| table.game.view(Some(seat)).dealt);
    assert_eq!(table.game.deadline(), Some(table.now + 15_000));
    table.wait();
    for (seat, dealt) in SEATS.into_iter().zip(dealt) {
        assert_eq!(table.game.view(Some(seat)).hand, dealt[..dealt.len() - 1]);
    }
    assert_eq!(table.game.deadline(), Some(table.now + 30_000));
}

#[test]
fn absurd_shots_are_refused() {
    let mut table = Table::at(board(&[(300, 450)], &[(300, 150)]));
    for (x, y) in [
        (0, 0),
        (8, 8),
        (901, 0),
        (637, 637),
        (i32::MIN, i32::MIN),
        (i32::MAX, 1),
    ] {
        assert_eq!(table.try_shot(0, x, y), Err(Refusal::Speed));
    }
    for stone in [1, 2, u8::MAX] {
        assert_eq!(table.try_shot(stone, 0, 100), Err(Refusal::NotYourStone));
    }
    for card in [Play::Rockfall, Play::Reinforcement] {
        assert_eq!(
            table.play(card(Spot(i32::MAX, i32::MIN))),
            Err(Refusal::OffTheBoard)
        );
    }
    for velocity in [
        "[1.5,90]",
        "[1e999,0]",
        "[4294967296,0]",
        "[null,90]",
        "[90]",
    ] {
        let json = format!(r#"{{"shoot":{{"stone":0,"velocity":{velocity}}}}}"#);
        assert!(serde_json::from_str::<Action>(&json).is_err());
    }
    assert_eq!(table.try_shot(0, 540, -720), Ok(()));
}

#[test]
fn whoever_has_no_stones_loses_once_they_rest_and_neither_is_a_draw() {
    for (x, y, winner) in [(0, -900, Some(ME)), (0, 900, Some(YOU)), (0, -899, None)] {
        let yours = if winner.is_some() {
            (300, 150)
        } else {
            (320, 40)
        };
        let mine = if winner.is_some() {
            (300, 450)
        } else {
            (300, 120)
        };
        let mut table = Table::at(board(&[mine], &[yours]));
        table.try_shot(0, x, y).unwrap();
        assert_eq!(table.ending(), None);
        let late = table.game.apply(1, &Input::Left(ME), &mut Vec::new());
        assert_eq!(late, Err(Refusal::GameOver));
        table.wait();
        assert_eq!(table.ending(), Some((winner, Reason::NoStones)));
        let winners = table.game.summary().unwrap().winners();
        assert_eq!(winners, winner.map_or(SEATS.into(), |seat| vec![seat]));
    }
}

#[test]
fn three_time_outs_in_a_row_lose_and_a_shot_wipes_the_slate() {
    let mut table = Table::at(board(&[(300, 450)], &[(300, 150)]));
    for is_on_time in [false, false, true, false, false] {
        if is_on_time {
            table.dawdle();
        } else {
            table.wait();
        }
        table.dawdle();
    }
    assert_eq!(table.ending(), None);
    table.wait();
    assert_eq!(table.ending(), Some((Some(YOU), Reason::TimeOuts)));
}

#[test]
fn giving_up_loses_even_with_more_stones() {
    let mut table = Table::at(board(&[(300, 450), (100, 450)], &[(300, 150)]));
    table
        .game
        .apply(0, &Input::Left(ME), &mut Vec::new())
        .unwrap();
    assert_eq!(table.ending(), Some((Some(YOU), Reason::GaveUp)));
}

#[test]
fn after_30_quiet_turns_more_stones_win_reinforcements_aside() {
    let yours = [(300, 150), (100, 150), (500, 150)];
    for (count, winner) in [(1, Some(ME)), (2, None), (3, Some(YOU))] {
        let mut table = Table::at(board(
            &[(300, 450), (100, 450), (500, 580)],
            &yours[..count],
        ));
        for _ in 0..28 {
            table.dawdle();
        }
        table.play(Play::Reinforcement(Spot(500, 300))).unwrap();
        table.shoot(2, 0, 900);
        for _ in 0..30 {
            assert_eq!(table.ending(), None);
            table.dawdle();
        }
        assert_eq!(table.ending(), Some((winner, Reason::Quiet)));
    }
}

#[test]
fn the_summary_counts_shots_and_fallen_stones() {
    let mut table = Table::at(board(&[(300, 450), (60, 540)], &[(300, 150), (540, 60)]));
    table.shoot(1, -900, 0);
    table.shoot(2, 0, 900);
    let summary = table.game.summary().unwrap();
    let counts = |seat| {
        let result = summary.seat(seat).unwrap();
        (
            result.score,
            [SHOTS, SCORING_SHOTS, KNOCKED_OFF, OWN_LOST].map(|name| result.counters[name]),
        )
    };
    assert_eq!(
        [counts(ME), counts(YOU)],
        [(0, [1, 0, 0, 1]), (2, [1, 1, 1, 0])]
    );
}

#[test]
fn bots_finish_their_games_and_the_better_level_wins_most() {
    for (better, least_wins) in [(Level::Normal, 16), (Level::Expert, 18)] {
        let simulation = Simulation {
            bots: vec![better, Level::Easy],
            ..Simulation::default()
        };
        let games = (0..20).map(|number| simulation.play("alkkagi", 1, number).unwrap());
        let winners: Vec<_> = games.map(|game| game.winners).collect();
        assert!(winners.iter().all(|seats| !seats.is_empty()));
        assert!(winners.iter().filter(|seats| **seats == [0]).count() >= least_wins);
    }
}
