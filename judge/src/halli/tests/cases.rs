//! The table of cases in `docs/halli-galli.md`, in its order.

use super::rigged::{Table, cards};
use crate::Seat;
use crate::halli::{Action, Config, Event, Refusal, timing};

fn is_right(showing: &[&str]) -> bool {
    let piles: Vec<String> = showing.iter().map(|top| format!("p1 p1 / {top}")).collect();
    let piles: Vec<&str> = piles.iter().map(String::as_str).collect();
    Table::new(&piles).ring(1).is_right
}

#[test]
fn two_and_three_of_one_character_is_right() {
    assert!(is_right(&["k2", "k3", "c4"]));
}

#[test]
fn six_is_wrong() {
    assert!(!is_right(&["k2", "k3", "k1"]));
}

#[test]
fn five_across_two_characters_is_wrong() {
    assert!(!is_right(&["k2", "p3"]));
}

#[test]
fn a_five_card_with_one_more_is_wrong() {
    assert!(!is_right(&["m5", "m1"]));
}

#[test]
fn a_five_card_beside_other_characters_is_right() {
    assert!(is_right(&["m5", "c4", "c4"]));
}

#[test]
fn covering_a_card_can_make_five() {
    let mut table = Table::new(&["c1 / k2", "p1 / k4", "p1 / k1"]);
    table.flip(1).unwrap();
    table.wait(timing::FLIP_SHOWS);
    assert!(table.ring(2).is_right);
}

#[test]
fn a_five_is_still_right_after_ten_seconds() {
    let mut table = Table::new(&["k5 / ", "p1 / "]);
    table.flip(1).unwrap();
    table.wait(timing::FLIP_SHOWS + 10_000);
    let verdict = table.ring(2);
    assert!(verdict.is_right);
    assert_eq!(verdict.race[0].reaction, Some(10_000));
}

#[test]
fn a_five_that_is_being_covered_is_right_and_the_new_card_is_collected() {
    let mut table = Table::new(&["c1 p1 / k2", "p1 / k3"]);
    table.flip(1).unwrap();
    table.wait(50);
    assert!(table.ring(2).is_right);
    assert_eq!(table.sizes(), [(1, 0), (4, 0)]);
}

#[test]
fn an_earlier_stamp_delivered_later_rings() {
    let mut table = Table::new(&["p1 / k2", "p1 / k3"]);
    table.touch(1).unwrap();
    let stamp = table.now - 5;
    table.wait(8);
    table.touch_stamped(2, stamp).unwrap();
    let verdict = table.settle();
    assert_eq!(verdict.ringer, Seat(2));
    assert_eq!((verdict.race[1].seat, verdict.race[1].behind), (Seat(1), 5));
    assert_eq!(table.sizes(), [(1, 0), (3, 0)]);
}

#[test]
fn a_wrong_ringer_with_two_cards_pays_the_next_two_and_is_out() {
    let mut table = Table::new(&["p1 / k1", "p1 / ", "m1 m2 / ", "p1 / "]);
    assert!(!table.ring(3).is_right);
    assert_eq!(table.sizes(), [(2, 1), (1, 0), (0, 0), (2, 0)]);
    assert!(table.seat(3).is_out);
}

#[test]
fn a_wrong_ringer_pays_on_from_the_bottom_of_the_face_up_pile() {
    let mut table = Table::new(&["c1 / k1 k2 k3 k4", "p1 / ", "p1 / ", "p1 / "]);
    assert!(!table.ring(1).is_right);
    let players = &table.game.players;
    let paid: Vec<_> = players[1..].iter().map(|player| player.down[1]).collect();
    let kept: Vec<_> = players[0].up.iter().map(|up| up.card).collect();
    assert_eq!((paid, kept), (cards("c1 k1 k2"), cards("k3 k4")));
    assert!(!table.seat(1).is_out);
}

#[test]
fn a_slow_touch_after_a_right_ring_costs_nothing() {
    let mut table = Table::new(&["p1 / k2", "p1 / k3"]);
    table.touch(1).unwrap();
    table.wait(600);
    assert_eq!(table.touch(2), Err(Refusal::BellNotLive));
    table.wait(timing::VERDICT);
    assert_eq!(table.sizes(), [(3, 0), (1, 0)]);
}

#[test]
fn when_all_cards_are_flipped_the_piles_are_turned_over() {
    let mut table = Table::dealt(Config::default(), 7, 4);
    for _ in 0..56 {
        table.flip_next();
    }
    table.wait(timing::FLIP_SHOWS + timing::TURNOVER - 1);
    assert_eq!(table.sizes(), [(0, 14); 4]);
    table.wait(1);
    assert_eq!(table.sizes(), [(14, 0); 4]);
    assert!(table.events.contains(&Event::TurnedOver));
    table.flip(table.turn().unwrap()).unwrap();
}

#[test]
fn the_bell_works_after_a_wrong_ring() {
    let mut table = Table::new(&["k3 p1 / ", "p1 p1 / k2"]);
    assert!(!table.ring(2).is_right);
    table.flip(1).unwrap();
    table.wait(timing::FLIP_SHOWS);
    assert!(table.ring(2).is_right);
}

#[test]
fn a_swipe_and_a_ring_in_one_frame_are_handled_in_stamp_order() {
    let play = |flip_offset: u32, ring_offset: u32, flip_arrives_first: bool| {
        let mut table = Table::new(&["c1 p1 / k2", "p1 / k3"]);
        let flip = Action::Flip {
            at: table.now + flip_offset,
        };
        let ring = Action::Ring {
            at: table.now + ring_offset,
        };
        table.wait(16);
        let mut arrivals = [(1, flip), (2, ring)];
        if !flip_arrives_first {
            arrivals.reverse();
        }
        for (seat, action) in arrivals {
            let outcome = table.act(seat, action);
            assert!(matches!(outcome, Ok(()) | Err(Refusal::BellRang)));
        }
        assert!(table.settle().is_right);
        table
    };
    for (flip_offset, ring_offset, sizes) in [
        (2, 9, [(1, 0), (4, 0)]),
        (5, 5, [(1, 0), (4, 0)]),
        (9, 2, [(2, 0), (3, 0)]),
    ] {
        let one_way = play(flip_offset, ring_offset, true);
        let other_way = play(flip_offset, ring_offset, false);
        assert_eq!(one_way.sizes(), sizes);
        assert_eq!(one_way.game, other_way.game);
    }
}
