use super::rigged::{Table, cards};
use crate::halli::{Config, Deck, Ending, Halli, Phase, Refusal, SEATS, timing};
use crate::{Game, Seat, Seed};

fn paced(pace: u32) -> Config {
    Config {
        pace,
        ..Config::default()
    }
}

#[test]
fn both_decks_have_56_cards_in_their_own_mix() {
    for (deck, fives, ones) in [(Deck::STANDARD, 8, 12), (Deck::CLASSIC, 4, 20)] {
        let cards = deck.cards();
        let with = |count| cards.iter().filter(|card| card.count == count).count();
        assert_eq!((cards.len(), with(5), with(1)), (56, fives, ones));
    }
}

#[test]
fn the_deal_begins_with_a_starter_that_the_seed_picks() {
    let mut starts = [0; 3];
    for seed in 0..300 {
        let mut table = Table::dealt(Config::default(), seed, 3);
        assert_eq!((table.view().phase, table.turn()), (Phase::Deal, None));
        table.wait(timing::DEAL);
        let starter = Seat(table.turn().unwrap()).index();
        let mut sizes = table.sizes();
        sizes.rotate_left(starter);
        assert_eq!(sizes, [(19, 0), (19, 0), (18, 0)]);
        starts[starter] += 1;
    }
    assert!(starts.iter().all(|&count| count > 75), "{starts:?}");
}

#[test]
fn the_old_card_shows_until_200_ms_into_the_flip() {
    let mut table = Table::new(&["k1 / c2", "p1 / "]);
    table.flip(1).unwrap();
    table.wait(199);
    assert_eq!(table.seat(1).top, Some(cards("c2")[0]));
    table.wait(1);
    assert_eq!(table.seat(1).top, Some(cards("k1")[0]));
    assert_eq!(table.seat(1).turning.unwrap().beneath, Some(cards("c2")[0]));
    table.wait(200);
    assert_eq!(table.seat(1).turning, None);
}

#[test]
fn the_next_flip_waits_for_the_pace_and_the_landing() {
    let waits = [
        (0, 400),
        (1_000, 1_200),
        (2_000, 2_200),
        (3_000, 3_200),
        (4_500, 4_700),
    ];
    for (pace, wait) in waits {
        let mut table = Table::with(paced(pace), 0, &["k1 k1 / ", "p1 / "]);
        table.flip(1).unwrap();
        table.wait(wait - 1);
        assert_eq!((table.turn(), table.flip(2)), (None, Err(Refusal::TooSoon)));
        table.wait(1);
        assert_eq!(table.flip(1), Err(Refusal::NotYourTurn));
        assert_eq!((table.turn(), table.flip(2)), (Some(2), Ok(())));
    }
}

#[test]
fn the_turn_skips_empty_piles() {
    let mut table = Table::with(paced(0), 0, &["k1 k1 / ", " / p1", "m1 / ", " / c1"]);
    for seat in [1, 3, 1] {
        table.flip(seat).unwrap();
        table.wait(timing::FLIP_LANDS);
    }
    assert_eq!(table.turn(), None);
}

#[test]
fn a_right_ringer_flips_next_and_their_winnings_go_underneath() {
    let mut table = Table::new(&["p1 / k2", "p1 / k3", "m4 / "]);
    table.touch(3).unwrap();
    table.wait(timing::BELL_WINDOW + timing::VERDICT - 1);
    assert_eq!(table.flip(3), Err(Refusal::TooSoon));
    table.wait(1);
    table.flip(3).unwrap();
    assert_eq!(table.seat(3).turning.unwrap().card, cards("m4")[0]);
}

#[test]
fn after_a_wrong_ring_whoever_was_next_flips_at_once() {
    let mut table = Table::new(&["k1 k1 k1 / ", " / p1", "m1 / "]);
    table.flip(1).unwrap();
    table.wait(timing::FLIP_LANDS);
    table.ring(1);
    // The payment gave seat 2 a face-down card again.
    assert_eq!(table.turn(), Some(2));
}

#[test]
fn a_card_that_showed_after_a_wrong_touch_gets_its_full_pace() {
    let mut table = Table::new(&["k1 / c1", "p1 p1 / "]);
    table.flip(1).unwrap();
    table.wait(100);
    assert!(!table.ring(2).is_right);
    table.wait(1_999);
    assert_eq!(table.turn(), None);
    table.wait(1);
    assert_eq!(table.turn(), Some(2));
}

#[test]
fn a_turnover_waits_for_a_slow_pace() {
    let mut table = Table::with(paced(4_500), 0, &["k1 / ", " / p1"]);
    table.flip(1).unwrap();
    table.wait(timing::FLIP_SHOWS + 4_499);
    assert_eq!(table.sizes(), [(0, 1), (0, 1)]);
    table.wait(1);
    assert_eq!(
        (table.sizes(), table.turn()),
        (vec![(1, 0), (1, 0)], Some(2))
    );
}

#[test]
fn a_turnover_waits_for_an_open_bell() {
    let mut table = Table::new(&["k2 / ", " / k3", " / c1"]);
    table.flip(1).unwrap();
    table.wait(timing::FLIP_SHOWS + timing::TURNOVER - 1);
    assert!(table.ring(2).is_right);
    assert_eq!(table.sizes(), [(0, 0), (3, 0), (0, 0)]);
}

#[test]
fn set_ups_that_cannot_be_played_are_refused() {
    let refusal = |seats: &[u8], change: fn(&mut Config)| {
        let seats: Vec<Seat> = seats.iter().copied().map(Seat).collect();
        let mut config = Config::default();
        change(&mut config);
        Halli::new(&seats, &config, Seed::from(0)).err()
    };
    for seats in [&[][..], &[1], &[1, 1], &[3, 1], &[0, 1], &[1, 5]] {
        assert_eq!(refusal(seats, |_| {}), Some(Refusal::Seating));
    }
    let all = SEATS.map(|seat| seat.0);
    let check = |change, expected| assert_eq!(refusal(&all, change), Some(expected));
    check(|c| c.pace = 4_501, Refusal::Pace);
    check(|c| c.delays[3] = 3_001, Refusal::Delay);
    check(
        |c| c.ending = Ending::Timed { minutes: 0 },
        Refusal::Minutes,
    );
    check(|c| c.deck.characters = 200, Refusal::DeckNumbers);
    check(|c| c.deck.copies = [255; 5], Refusal::DeckNumbers);
    check(|c| c.deck.copies = [0; 5], Refusal::DeckTooSmall);
    check(
        |c| c.deck.copies = [0, 3, 0, 3, 0],
        Refusal::TargetOutOfReach,
    );
    check(|c| c.target = 0, Refusal::TargetOutOfReach);
    check(|c| c.target = 255, Refusal::TargetOutOfReach);
    assert_eq!(refusal(&[2, 4], |c| c.target = 10), None);
    assert_eq!(
        refusal(&[2, 4], |c| c.target = 11),
        Some(Refusal::TargetOutOfReach)
    );
}
