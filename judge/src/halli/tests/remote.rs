//! Touches that come from other devices.

use super::rigged::Table;
use crate::halli::{Action, Config, Phase, Refusal, timing};
use crate::{Input, Millis, Seat};

/// Seat 1 is near and seat 2 is far. A five has just shown, at the time given with the table.
fn five_shows() -> (Table, Millis) {
    let config = Config {
        pace: 0,
        ..Config::default()
    };
    let mut table = Table::with(config, 0, &["k2 c1 c1 /", "c4 m1 m1 / k3"]);
    for (seat, allowance) in [(Seat(1), 120), (Seat(2), 350)] {
        table.input(&Input::Latency { seat, allowance }).unwrap();
    }
    table.act(1, Action::FlipNow).unwrap();
    let reveal = table.view().reveal.unwrap();
    table.wait(timing::FLIP_SHOWS);
    assert_eq!(table.now, reveal);
    (table, reveal)
}

fn seen(table: &mut Table, seat: u8, reveal: Millis, after: Millis) -> Result<(), Refusal> {
    table.act(seat, Action::RingSeen { reveal, after })
}

#[test]
fn the_quicker_hand_wins_though_its_touch_arrives_later() {
    let (mut table, reveal) = five_shows();
    table.wait(520);
    seen(&mut table, 1, reveal, 500).unwrap();
    table.wait(190);
    seen(&mut table, 2, reveal, 460).unwrap();
    table.wait(99);
    assert_eq!(table.view().phase, Phase::Bell { leader: Seat(2) });
    table.wait(1);
    let verdict = table.view().verdict().unwrap().clone();
    assert_eq!((verdict.ringer, verdict.is_right), (Seat(2), true));
    assert_eq!(
        (verdict.race[0].reaction, verdict.race[1].behind),
        (Some(460), 40)
    );
}

#[test]
fn a_false_time_is_held_between_the_allowance_and_the_arrival() {
    for (claimed, placed) in [(0, 680), (700, 700), (Millis::MAX, 800)] {
        let (mut table, reveal) = five_shows();
        table.wait(800);
        seen(&mut table, 1, reveal, claimed).unwrap();
        assert_eq!(table.settle().race[0].reaction, Some(placed));
    }
}

#[test]
fn a_touch_is_judged_on_the_cards_it_names_unless_placed_after_the_next() {
    let (mut table, reveal) = five_shows();
    table.wait(200);
    table.act(2, Action::FlipNow).unwrap();
    table.wait(350);
    let before = table.game.clone();
    assert_eq!(seen(&mut table, 2, reveal, 400), Err(Refusal::CardsChanged));
    assert_eq!(seen(&mut table, 1, reveal, 399), Err(Refusal::CardsChanged));
    assert_eq!(table.game, before);
    seen(&mut table, 2, reveal, 399).unwrap();
    assert!(table.settle().is_right);
}

#[test]
fn a_touch_for_cards_that_never_showed_or_were_collected_costs_nothing() {
    let (mut table, reveal) = five_shows();
    for unknown in [reveal - 1, reveal + 1, Millis::MAX] {
        assert_eq!(seen(&mut table, 2, unknown, 0), Err(Refusal::CardsChanged));
    }
    seen(&mut table, 1, reveal, 0).unwrap();
    table.settle();
    assert_eq!(
        seen(&mut table, 2, reveal, 1_900),
        Err(Refusal::CardsChanged)
    );
}

#[test]
fn a_touch_placed_inside_a_verdict_is_ignored() {
    let mut table = Table::new(&["c1 c1 / k2", "m1 m1 / k2"]);
    let (seat, allowance) = (Seat(2), 350);
    table.input(&Input::Latency { seat, allowance }).unwrap();
    assert!(!table.ring(1).is_right);
    let ended = table.now;
    table.wait(100);
    assert_eq!(seen(&mut table, 2, 0, ended - 1), Err(Refusal::BellNotLive));
    seen(&mut table, 2, 0, ended).unwrap();
}

#[test]
fn an_allowance_has_a_cap() {
    let (seat, allowance) = (Seat(1), 501);
    let outcome = five_shows().0.input(&Input::Latency { seat, allowance });
    assert_eq!(outcome, Err(Refusal::Allowance));
}

#[test]
fn a_card_that_has_been_sent_is_collected_and_never_taken_back() {
    let (mut table, reveal) = five_shows();
    table.wait(300);
    table.act(2, Action::FlipNow).unwrap();
    table.wait(50);
    seen(&mut table, 2, reveal, 250).unwrap();
    assert_eq!(table.settle().received(Seat(2)), 3);
}
