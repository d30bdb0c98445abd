use super::rigged::{Table, cards};
use crate::halli::{Action, Config, Ending, Event, Finish, Refusal, timing};
use crate::{Game, Input, Seat};

fn ending(ending: Ending, piles: &[&str]) -> Table {
    let config = Config {
        ending,
        ..Config::default()
    };
    Table::with(config, 0, piles)
}

#[test]
fn the_last_player_in_wins_and_later_exits_rank_higher() {
    let mut table = Table::new(&["p1 / k2", " / k3", " / c1", "m1 / "]);
    table.ring(1);
    assert!(!table.game.is_over());
    table.flip(1).unwrap();
    table.wait(timing::FLIP_LANDS);
    assert!(!table.ring(4).is_right);
    assert_eq!(table.outcome().finish, Finish::OneLeft);
    assert_eq!(table.ranks(), [1, 3, 3, 2]);
    assert_eq!(table.flip(1), Err(Refusal::GameOver));
}

#[test]
fn the_final_bell_is_the_first_ring_with_two_left() {
    let piles = ["m5 / k2", "p1 p1 p1 p1 p1 / ", " / k3"];
    for (waits_for_five, cards_held) in [(true, [3, 5]), (false, [2, 6])] {
        let mut table = ending(Ending::FinalBell, &piles);
        table.ring(1);
        assert!(!table.game.is_over(), "that ring was made with three in");
        if !waits_for_five {
            table.game.players[0].down[0] = cards("m4")[0];
        }
        table.flip(1).unwrap();
        table.wait(timing::FLIP_LANDS);
        assert_eq!(table.ring(1).is_right, waits_for_five);
        assert_eq!(table.outcome().finish, Finish::FinalBell);
        assert_eq!(table.sizes()[..2], cards_held.map(|down| (down, 0)));
        assert_eq!(table.ranks(), [2, 1, 3]);
    }
}

#[test]
fn a_game_that_began_with_two_has_no_final_bell() {
    let mut table = ending(Ending::FinalBell, &["p1 / k2", "p1 / k3"]);
    table.ring(1);
    assert!(!table.game.is_over());
}

#[test]
fn when_time_is_up_most_cards_wins_counting_both_piles() {
    let piles = [
        "p1 p1 p1 p1 p1 / ",
        "p1 p1 p1 / k1 k1 k1",
        "c1 c1 c1 c1 c1 c1 / ",
    ];
    let mut table = ending(Ending::Timed { minutes: 1 }, &piles);
    table.wait(59_999);
    assert!(!table.game.is_over());
    table.wait(1);
    assert_eq!(table.outcome().finish, Finish::TimeUp);
    assert_eq!(table.ranks(), [3, 1, 1]);
}

#[test]
fn the_end_of_time_waits_for_an_open_bell() {
    let piles = ["p1 p1 p1 p1 / ", "p1 p1 p1 / ", " / k5"];
    let mut table = ending(Ending::Timed { minutes: 1 }, &piles);
    table.wait(59_990);
    assert!(table.ring(3).is_right);
    assert_eq!(table.outcome().finish, Finish::TimeUp);
    assert_eq!(table.ranks(), [2, 2, 1]);
}

#[test]
fn only_a_timed_game_flips_for_a_player_who_stalls() {
    let piles = ["k1 k1 / ", "p1 / "];
    let mut timed = ending(Ending::Timed { minutes: 5 }, &piles);
    timed.wait(timing::STALL - 1);
    assert_eq!(timed.seat(1).up, 0);
    timed.wait(1);
    assert_eq!(timed.seat(1).up, 1);
    assert_eq!(Table::new(&piles).game.deadline(), None);
}

#[test]
fn three_turnovers_without_a_ring_end_the_game() {
    let flip_all = |table: &mut Table| {
        while table.sizes().iter().any(|&(down, _)| down > 0) {
            table.flip_next();
        }
        table.wait(timing::FLIP_SHOWS + timing::TURNOVER);
    };
    let mut table = Table::new(&["k1 k1 k1 / ", "p1 p1 / "]);
    flip_all(&mut table);
    flip_all(&mut table);
    table.flip_next();
    table.wait(timing::FLIP_LANDS);
    table.ring(1);
    for _ in 0..3 {
        assert!(!table.game.is_over(), "the ring starts the count again");
        flip_all(&mut table);
    }
    assert_eq!(table.outcome().finish, Finish::NobodyRang);
    assert_eq!(table.ranks(), [2, 1]);
}

#[test]
fn a_leavers_cards_are_dealt_clockwise_and_the_turn_moves_on() {
    let mut table = Table::new(&["k1 k2 / k3", "p1 / ", "p1 / "]);
    table.input(&Input::Left(Seat(1))).unwrap();
    assert_eq!(table.game.players[1].down, cards("p1 k1 k3"));
    assert_eq!(table.game.players[2].down, cards("p1 k2"));
    assert_eq!((table.seat(1).is_out, table.turn()), (true, Some(2)));
    assert_eq!(table.input(&Input::Left(Seat(1))), Err(Refusal::NotPlaying));

    table.input(&Input::Left(Seat(3))).unwrap();
    assert_eq!(table.ranks(), [3, 1, 2]);
}

#[test]
fn leaving_waits_for_an_open_bell() {
    let mut table = Table::new(&["p1 p1 / k2", "p1 / k3", "p1 / "]);
    table.touch(2).unwrap();
    table.input(&Input::Left(Seat(1))).unwrap();
    assert!(table.seat(1).is_leaving);
    assert!(table.settle().is_right);
    assert_eq!(table.sizes(), [(0, 0), (4, 0), (2, 0)]);
    assert!(table.events.contains(&Event::WentOut(Seat(1))));
}

#[test]
fn someone_who_is_waiting_to_leave_cannot_win() {
    let mut table = Table::new(&["p1 p1 p1 p1 / k2", "p1 p1 / ", "p1 / "]);
    table.touch(3).unwrap();
    table.input(&Input::Left(Seat(1))).unwrap();
    table.act(2, Action::FinishNow).unwrap();
    assert_eq!(table.ranks(), [3, 1, 2]);
}

#[test]
fn finish_now_ends_the_game_at_once_and_equal_totals_share_the_win() {
    let mut table = Table::new(&["p1 / k2", "p1 / k3", "p1 / "]);
    table.touch(3).unwrap();
    table.act(1, Action::FinishNow).unwrap();
    assert_eq!(table.outcome().finish, Finish::Called);
    assert_eq!(
        table.outcome().winners().collect::<Vec<_>>(),
        [Seat(1), Seat(2)]
    );
    assert_eq!(table.ranks(), [1, 1, 3]);
}

#[test]
fn the_summary_counts_rings_and_reactions() {
    let mut table = Table::new(&["k1 p1 p1 / ", "m5 p1 p1 / "]);
    table.flip(1).unwrap();
    table.wait(timing::FLIP_LANDS);
    table.ring(1);
    table.flip(2).unwrap();
    table.wait(timing::FLIP_SHOWS + 640);
    table.ring(1);
    table.act(2, Action::FinishNow).unwrap();
    let first = &table.game.summary().unwrap().seats[0];
    assert_eq!(first.score, 3);
    assert_eq!(
        (first.counters["right_rings"], first.counters["wrong_rings"]),
        (1, 1)
    );
    assert_eq!(first.histograms["reaction_ms"].0, [(640, 1)].into());
}
