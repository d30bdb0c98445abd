use super::rigged::Table;
use crate::halli::{Config, Phase, Refusal, timing};
use crate::{Input, Seat};

const FIVE: [&str; 4] = ["p1 p1 / k2", "p1 p1 / k3", "p1 p1 / ", "p1 p1 / "];

#[test]
fn the_bell_is_dead_until_a_card_shows() {
    let mut table = Table::new(&["k5 / ", "p1 / "]);
    assert_eq!(table.touch(2), Err(Refusal::BellNotLive));
    table.flip(1).unwrap();
    table.wait(timing::FLIP_SHOWS - 1);
    assert_eq!(table.touch(2), Err(Refusal::BellNotLive));
    table.wait(1);
    assert_eq!(
        table.touch_stamped(2, table.now - 1),
        Err(Refusal::BellNotLive)
    );
    assert_eq!(table.touch(2), Ok(()));
}

#[test]
fn a_ring_is_judged_on_what_showed_at_its_stamp() {
    for (after_flip, is_right) in [(199, true), (200, false)] {
        let mut table = Table::new(&["c1 p1 / k2", "p1 p1 / k3"]);
        let stamp = table.now + after_flip;
        table.flip(1).unwrap();
        table.wait(260);
        table.touch_stamped(2, stamp).unwrap();
        assert_eq!(table.settle().is_right, is_right);
    }
}

#[test]
fn the_window_lasts_200_ms_and_the_lead_moves_within_it() {
    let mut table = Table::new(&FIVE);
    let first = table.now;
    table.touch(3).unwrap();
    assert_eq!(table.view().phase, Phase::Bell { leader: Seat(3) });
    table.wait(timing::BELL_WINDOW - 1);
    table.touch(1).unwrap();
    table.touch_stamped(4, first - 1).unwrap();
    assert_eq!(table.view().phase, Phase::Bell { leader: Seat(4) });
    table.wait(1);
    assert_eq!(table.touch_stamped(2, first - 2), Err(Refusal::BellNotLive));
    assert_eq!(table.sizes(), [(2, 0), (2, 0), (2, 0), (4, 0)]);
}

#[test]
fn touches_that_a_busy_device_delivers_late_still_race() {
    let mut table = Table::new(&FIVE);
    let stamp = table.now;
    table.wait(500);
    table.touch_stamped(1, stamp + 3).unwrap();
    table.wait(1);
    table.touch_stamped(2, stamp).unwrap();
    assert_eq!(table.settle().ringer, Seat(2));
}

#[test]
fn only_a_seats_earliest_touch_counts() {
    let mut table = Table::new(&FIVE);
    let now = table.now;
    table.touch_stamped(1, now - 4).unwrap();
    assert_eq!(table.touch(1), Err(Refusal::AlreadyRang));
    table.touch_stamped(2, now - 6).unwrap();
    table.touch_stamped(1, now - 9).unwrap();
    let race = table.settle().race;
    let margins: Vec<_> = race.iter().map(|e| (e.seat.0, e.behind)).collect();
    assert_eq!(margins, [(1, 0), (2, 3)]);
}

#[test]
fn ties_are_drawn_evenly_whatever_the_order_of_delivery() {
    let tie = |seed, order: [u8; 4]| {
        let mut table = Table::with(Config::default(), seed, &FIVE);
        for seat in order {
            table.touch(seat).unwrap();
        }
        (table.settle(), table.game)
    };
    let mut wins = [0; 4];
    for seed in 0..2_000 {
        let drawn = tie(seed, [1, 2, 3, 4]);
        assert_eq!(drawn, tie(seed, [3, 1, 4, 2]));
        assert!(drawn.0.was_tied());
        wins[drawn.0.ringer.index()] += 1;
    }
    assert!(
        wins.iter().all(|wins| (440..560).contains(wins)),
        "{wins:?}"
    );
}

#[test]
fn only_the_ringer_pays_when_several_ring_wrongly() {
    let mut table = Table::new(&["p1 p1 / k2", "p1 p1 / k2", "p1 p1 / "]);
    table.touch(1).unwrap();
    table.wait(10);
    table.touch(2).unwrap();
    assert!(!table.settle().was_tied());
    assert_eq!(table.sizes(), [(0, 1), (3, 1), (3, 0)]);
}

#[test]
fn a_touch_stamped_during_a_verdict_is_ignored_even_if_it_arrives_after() {
    let mut table = Table::new(&["p1 p1 / k2", "p1 p1 / k2"]);
    table.ring(1);
    assert_eq!(
        table.touch_stamped(2, table.now - 1),
        Err(Refusal::BellNotLive)
    );
    assert_eq!(table.touch(2), Ok(()));
}

#[test]
fn a_stamp_from_the_future_is_refused() {
    let mut table = Table::new(&FIVE);
    assert_eq!(table.touch_stamped(1, u32::MAX), Err(Refusal::StampedAhead));
}

#[test]
fn a_player_may_ring_with_only_face_up_cards_but_not_once_out() {
    let mut table = Table::new(&[" / k2", " / k3", "p1 p1 / "]);
    assert!(table.ring(1).is_right);
    assert!(table.seat(2).is_out);
    table.flip(1).unwrap();
    table.wait(timing::FLIP_LANDS);
    assert_eq!(table.touch(2), Err(Refusal::NotPlaying));
    assert_eq!(table.touch(4), Err(Refusal::NotPlaying));
}

#[test]
fn the_target_sum_comes_from_the_config() {
    let config = Config {
        target: 7,
        ..Config::default()
    };
    assert!(
        Table::with(config, 0, &["p1 / k3", "p1 / k4"])
            .ring(1)
            .is_right
    );
    assert!(
        !Table::with(config, 0, &["p1 / k3", "p1 / k2"])
            .ring(1)
            .is_right
    );
}

#[test]
fn a_delayed_seat_ranks_later_but_is_judged_at_its_real_touch() {
    let config = Config {
        delays: [1_000, 0, 0, 0],
        ..Config::default()
    };
    for (child_after, ringer) in [(999, 2), (1_001, 1)] {
        let mut table = Table::with(config, 0, &FIVE);
        table.touch(1).unwrap();
        table.wait(child_after);
        assert_eq!(table.flip(1), Err(Refusal::BellRang));
        table.touch(2).unwrap();
        assert_eq!(table.settle().ringer, Seat(ringer));
    }

    let mut table = Table::with(config, 0, &["c1 p1 / k2", "p1 / k3"]);
    table.flip(1).unwrap();
    assert!(table.ring(1).is_right);
}

#[test]
fn whoever_follows_a_slowed_seat_s_wrong_ring_does_not_pay_for_it() {
    let mut config = Config::default();
    config.slow_by([1_000, 0, 0, 0]);
    let follow = |config, piles: &[&str]| {
        let mut table = Table::with(config, 0, piles);
        table.touch(1).unwrap();
        table.wait(400);
        table.touch(2).unwrap();
        table.settle()
    };
    let no_five = ["p1 / k2", "p1 / k2"];
    let verdict = follow(config, &no_five);
    assert_eq!((verdict.ringer, verdict.is_right), (Seat(1), false));
    assert_eq!((verdict.given(Seat(2)), verdict.was_tied()), (0, false));

    // A five is still hers, and the verdict says what was added.
    let verdict = follow(config, &FIVE);
    let race = verdict.race.iter().map(|own| (own.seat.0, own.delay));
    assert!(race.eq([(2, 0), (1, 1_000)]));

    config.spares_followers = false;
    assert_eq!(follow(config, &no_five).ringer, Seat(2));
}

#[test]
fn reaction_runs_from_when_the_five_first_showed() {
    let mut table = Table::new(&["k5 p1 / ", "c1 p1 / "]);
    table.flip(1).unwrap();
    let shown = table.now + timing::FLIP_SHOWS;
    table.flip_next();
    table.wait(500);
    let expected = table.now - shown;
    assert_eq!(table.ring(1).race[0].reaction, Some(expected));
}

#[test]
fn a_five_that_spans_a_pause_sets_no_reaction_time() {
    let mut table = Table::new(&["k5 p1 / ", "c1 p1 / "]);
    table.flip(1).unwrap();
    table.wait(250);
    table.input(&Input::Resumed).unwrap();
    let verdict = table.ring(2);
    assert!(verdict.is_right);
    assert_eq!(verdict.race[0].reaction, None);
}
