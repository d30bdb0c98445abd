//! Each card alone, and against each other card.

use super::rigged::{ME, Table, YOU, board, plain};
use crate::alkkagi::numbers::TURN_TIME;
use crate::alkkagi::*;
use crate::{Game, Input, Seed};

/// Mine are 0 and 1, yours 2 and 3. Stones 0 and 2 face each other, and either can take the other.
fn duel() -> Table {
    Table::at(board(&[(300, 450), (60, 540)], &[(300, 150), (540, 60)]))
}

fn shockwaves(board: &Board, shot: Shot) -> (usize, Board) {
    let (has_shockwave, mut count) = (true, 0);
    let mut slide = Slide::new(
        board,
        Shot {
            has_shockwave,
            ..shot
        },
    );
    let after = slide.finish(&mut |happening| {
        count += usize::from(matches!(happening, Happening::Shockwave { .. }));
    });
    (count, after)
}

#[test]
fn a_card_is_used_once_and_only_one_in_a_turn_before_shooting() {
    let spot = Spot(150, 300);
    for first in Card::ALL {
        for second in Card::ALL {
            let mut table = duel();
            table.play(first.played_at(spot)).unwrap();
            let refusal = if first == second {
                Refusal::NotInHand
            } else {
                Refusal::OneCard
            };
            assert_eq!(table.play(second.played_at(Spot(450, 300))), Err(refusal));
        }
        let mut table = duel();
        let early = table.act(YOU, Action::Play(first.played_at(spot)));
        assert_eq!(early, Err(Refusal::NotYourTurn));
        table.try_shot(1, 12, 0).unwrap();
        assert_eq!(table.play(first.played_at(spot)), Err(Refusal::NotNow));
    }
}

#[test]
fn a_reinforcement_goes_anywhere_free_and_waits_a_turn() {
    let mut table = duel();
    for (x, y, refusal) in [
        (13, 300, Refusal::OffTheBoard),
        (300, 587, Refusal::OffTheBoard),
        (327, 150, Refusal::InTheWay),
    ] {
        assert_eq!(table.play(Play::Reinforcement(Spot(x, y))), Err(refusal));
    }
    table.play(Play::Reinforcement(Spot(328, 150))).unwrap();
    assert_eq!(table.try_shot(4, -900, 0), Err(Refusal::JustArrived));
    table.dawdle();
    table.shoot(3, 12, 0);
    table.shoot(4, -900, 0);
    assert_eq!(table.place(2), None);
}

#[test]
fn a_rock_keeps_clear_of_edges_and_stones_and_stops_a_shot() {
    let mut table = duel();
    for (x, y, refusal) in [
        (54, 300, Refusal::OffTheBoard),
        (300, 571, Refusal::OffTheBoard),
        (300, 412, Refusal::InTheWay),
        (359, 484, Refusal::InTheWay),
    ] {
        assert_eq!(table.play(Play::Rockfall(Spot(x, y))), Err(refusal));
    }
    for (x, y) in [(55, 30), (545, 570), (300, 411), (360, 485)] {
        assert_eq!(table.game.board.check(Play::Rockfall(Spot(x, y))), Ok(()));
    }
    table.play(Play::Rockfall(Spot(300, 300))).unwrap();
    table.shoot(0, 0, -400);
    assert_eq!(table.place(2), Some(Point::new(300.0, 150.0)));
    assert!(table.place(0).unwrap().y > 400.0);
    assert_eq!(table.game.board.rocks, [Point::new(300.0, 300.0)]);
}

#[test]
fn invincible_stones_stand_for_the_others_next_turn_only() {
    let mut table = duel();
    table.play(Play::Invincible).unwrap();
    table.shoot(1, 100, 0);
    assert!(table.place(1).unwrap().x > 100.0);
    table.shoot(2, 0, 900);
    assert_eq!(table.place(0), Some(Point::new(300.0, 450.0)));
    assert!(table.place(2).unwrap().y < 300.0);
    table.shoot(1, 12, 0);
    table.shoot(2, 0, 900);
    assert_eq!(table.place(0), None);
}

#[test]
fn a_time_out_spends_a_card_and_uses_up_invincibility() {
    let mut table = duel();
    table.play(Play::Invincible).unwrap();
    table.wait();
    assert_eq!(table.game.turn.invincible, Some(ME));
    table.play(Play::Shockwave).unwrap();
    table.wait();
    table.wait();
    assert_eq!(
        (table.game.turn.invincible, table.game.turn.card),
        (None, None)
    );
    assert_eq!(table.play(Play::Shockwave), Err(Refusal::NotInHand));
}

#[test]
fn a_shockwave_pushes_both_sides_stones_within_56_once_for_each_hit() {
    // The shot stone meets stone 2 at (300, 328).
    let board = board(&[(300, 400), (245, 328)], &[(300, 300), (357, 328)]);
    let (count, after) = shockwaves(&board, plain(0, 0, -300));
    let calm = Slide::new(&board, plain(0, 0, -300)).finish(&mut |_| {});
    assert_eq!(count, 1);
    // What 200 slides to, give or take the step that it is gained in.
    assert!((245.0 - after.stones[1].at.x - 103.0).abs() < 2.0);
    assert!(after.stones[2].at.y < calm.stones[2].at.y - 100.0);
    assert_eq!(
        (after.stones[0], after.stones[3]),
        (calm.stones[0], calm.stones[3])
    );
}

#[test]
fn a_shockwave_goes_off_as_the_shot_stone_falls_but_not_for_other_hits() {
    let (count, after) = shockwaves(&board(&[(300, 100)], &[(340, 30)]), plain(0, 0, -300));
    assert_eq!((count, after.stones.len()), (1, 1));
    assert!(after.stones[0].at.x > 400.0);

    let row = board(&[(300, 500)], &[(300, 450), (300, 350)]);
    let (count, after) = shockwaves(&row, plain(0, 0, -200));
    assert_eq!(count, 1);
    assert!(after.stones[2].at.y < 340.0);
}

#[test]
fn agile_gives_two_shots_each_with_a_whole_clock() {
    let mut table = duel();
    table.play(Play::Agile).unwrap();
    table.shoot(0, 0, -900);
    assert_eq!(table.game.turn.seat, ME);
    assert_eq!(table.game.deadline(), Some(table.now + TURN_TIME));
    assert_eq!(table.play(Play::Shockwave), Err(Refusal::OneCard));
    table.shoot(0, 12, 0);
    assert_eq!(table.game.turn.seat, YOU);
}

#[test]
fn agile_ends_with_its_first_shot_if_that_decides_the_match() {
    let mut table = Table::at(board(&[(300, 450)], &[(300, 150)]));
    table.play(Play::Agile).unwrap();
    table.shoot(0, 0, -900);
    assert_eq!(table.ending(), Some((Some(ME), Reason::NoStones)));
}

/// I play one card and dawdle; you answer with another.
fn answered(mine: Play, yours: Play) -> Table {
    let mut table = duel();
    table.play(mine).unwrap();
    table.shoot(1, 12, 0);
    table.play(yours).unwrap();
    table
}

#[test]
fn reinforcement_and_rockfall_keep_clear_of_each_other() {
    let (stone, rock) = (Play::Reinforcement, Play::Rockfall);
    for (first, second) in [
        (stone(Spot(150, 300)), rock(Spot(150, 338))),
        (rock(Spot(150, 338)), stone(Spot(150, 300))),
        (rock(Spot(150, 300)), rock(Spot(249, 349))),
    ] {
        let mut table = duel();
        table.play(first).unwrap();
        table.dawdle();
        assert_eq!(table.play(second), Err(Refusal::InTheWay));
    }
}

#[test]
fn a_reinforcement_is_invincible_with_the_rest_and_moves_against_the_invincible() {
    let mut table = answered(Play::Reinforcement(Spot(540, 200)), Play::Invincible);
    table.shoot(2, 12, 0);
    table.shoot(4, 0, -500);
    assert_eq!(table.place(3), Some(Point::new(540.0, 60.0)));
    table.shoot(2, 12, 0);
    table.play(Play::Invincible).unwrap();
    table.shoot(1, 12, 0);
    let before = table.place(4);
    table.shoot(3, 0, 400);
    assert_eq!(table.place(4), before);
}

#[test]
fn a_reinforcement_feels_a_shockwave() {
    let mut table = answered(Play::Reinforcement(Spot(340, 422)), Play::Shockwave);
    table.shoot(2, 0, 900);
    assert!(table.place(4).unwrap().x > 430.0);
}

#[test]
fn agile_can_take_a_reinforcement_and_another_stone() {
    let mut table = answered(Play::Reinforcement(Spot(540, 300)), Play::Agile);
    table.shoot(2, 0, 900);
    table.game.board.stones[2].at = Point::new(500.0, 300.0);
    table.shoot(3, 900, 0);
    assert_eq!((table.place(0), table.place(4)), (None, None));
}

#[test]
fn a_stone_rattles_between_a_rock_and_an_invincible_stone_and_moves_neither() {
    let mut table = answered(Play::Invincible, Play::Rockfall(Spot(300, 300)));
    table.game.board.stones[2].at = Point::new(300.0, 400.0);
    table.shoot(2, 0, 900);
    assert_eq!(table.place(0), Some(Point::new(300.0, 450.0)));
    assert!((339.0..422.0).contains(&table.place(2).unwrap().y));
}

#[test]
fn a_rock_sets_off_one_shockwave_however_often_it_is_hit() {
    let mut board = board(&[(300, 300)], &[(345, 300)]);
    board.rocks = vec![Point::new(300.0, 240.0), Point::new(300.0, 360.0)];
    let (count, after) = shockwaves(&board, plain(0, 0, 900));
    assert_eq!((count, &after.rocks), (2, &board.rocks));
    assert!(after.stones[1].at.x > 400.0);
}

#[test]
fn a_rock_stops_both_agile_shots() {
    let mut table = answered(Play::Rockfall(Spot(300, 300)), Play::Agile);
    table.shoot(2, 0, 400);
    table.shoot(2, 0, 400);
    assert_eq!(table.place(0), Some(Point::new(300.0, 450.0)));
}

#[test]
fn a_shockwave_leaves_invincible_stones_and_moves_the_shooters_own() {
    let mut table = answered(Play::Invincible, Play::Shockwave);
    table.game.board.stones[3].at = Point::new(340.0, 422.0);
    table.shoot(2, 0, 900);
    assert_eq!(table.place(0), Some(Point::new(300.0, 450.0)));
    assert!(table.place(3).unwrap().x > 430.0);
}

#[test]
fn invincibility_lasts_through_both_agile_shots() {
    let mut table = answered(Play::Invincible, Play::Agile);
    for _ in 0..2 {
        table.shoot(2, 0, 900);
        assert_eq!(table.place(0), Some(Point::new(300.0, 450.0)));
    }
}

#[test]
fn a_shockwave_does_not_carry_over_into_an_agile_turn() {
    let mut table = answered(Play::Shockwave, Play::Agile);
    for _ in 0..2 {
        table.try_shot(2, 12, 0).unwrap();
        assert!(matches!(table.game.stage, Stage::Sliding(shot) if !shot.has_shockwave));
        table.wait();
    }
}

#[test]
fn practice_lets_either_side_act_keeps_its_cards_and_sets_up_again() {
    let mut practice = Practice::new(&SEATS, &(), Seed::from(1)).unwrap();
    let (start, mut events) = (practice.view(None).board, Vec::new());
    let mut act = |practice: &mut Practice, seat, action| {
        let outcome = practice.apply(0, &Input::Act { seat, action }, &mut events);
        practice.expire(&mut events);
        outcome
    };
    for stone in 7..14 {
        act(&mut practice, YOU, Action::Play(Play::Agile)).unwrap();
        act(&mut practice, YOU, Action::Play(Play::Shockwave)).unwrap();
        assert_eq!(practice.view(None).turn.card, Some(Card::Shockwave));
        assert_eq!(practice.view(Some(YOU)).hand, Card::ALL);
        let velocity = Velocity(0, -900);
        act(&mut practice, YOU, Action::Shoot { stone, velocity }).unwrap();
    }
    assert_eq!(practice.view(None).board, start);
    assert_eq!(
        act(&mut practice, ME, Action::FinishNow),
        Err(Refusal::NotNow)
    );
    assert!(!events.contains(&Event::Over));
}
