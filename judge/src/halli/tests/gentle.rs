use super::rigged::Table;
use crate::halli::{Action, Config, Ending, Event, Phase, Refusal, SEATS, head_start, timing};
use crate::{Game, Seat};

fn gentle(piles: &[&str]) -> Table {
    let config = Config {
        gentle: true,
        ending: Ending::Timed { minutes: 5 },
        ..Config::default()
    };
    Table::with(config, 0, piles)
}

#[test]
fn a_wrong_ring_costs_one_card_to_whoever_has_fewest() {
    let mut table = gentle(&["p1 p1 p1 / k1", "m1 m1 m1 /", "c1 / k2", "c2 c2 /"]);
    assert!(!table.ring(1).is_right);
    assert_eq!(table.sizes(), [(2, 1), (3, 0), (2, 1), (2, 0)]);
}

#[test]
fn nobody_goes_out_but_gets_three_from_the_largest_pile() {
    let mut table = gentle(&["p1 / k2", "/ k3", "c1 c1 c1 c1 c1 /"]);
    assert!(table.ring(1).is_right);
    assert_eq!(table.sizes(), [(3, 0), (3, 0), (2, 0)]);
    assert!(table.events.contains(&Event::Helped(Seat(2))) && !table.seat(2).is_out);
}

#[test]
fn a_late_ring_for_a_covered_five_is_free_for_a_while() {
    let mut table = gentle(&["c1 c1 / k2", "m1 / k3"]);
    table.flip(1).unwrap();
    table.wait(timing::FLIP_SHOWS + timing::FORGIVEN - 1);
    assert_eq!(table.touch(2), Err(Refusal::Forgiven));
    table.wait(1);
    assert!(!table.ring(2).is_right);
}

#[test]
fn after_a_verdict_a_wrong_ring_is_free_for_a_while_and_a_right_one_counts() {
    let mut table = gentle(&["k3 c1 c1 / p1", "m1 m1 / k2"]);
    table.ring(2);
    assert_eq!(table.touch(2), Err(Refusal::Forgiven));
    table.flip(1).unwrap();
    table.wait(timing::FLIP_SHOWS);
    assert!(table.ring(2).is_right);
}

#[test]
fn gentle_rules_need_a_clock_since_nobody_goes_out() {
    let endless = Config {
        gentle: true,
        ..Config::default()
    };
    assert_eq!(endless.check(&SEATS), Err(Refusal::GentleNeedsTime));
}

#[test]
fn a_slowed_seat_sounds_at_once_and_lights_at_its_rank() {
    let config = Config {
        delays: [1_000, 0, 0, 0],
        ..Config::default()
    };
    let mut table = Table::with(config, 0, &["p1 / k2", "m1 / k3"]);
    table.touch(1).unwrap();
    assert_eq!(table.events.last(), Some(&Event::Rang(Seat(1))));
    table.wait(999);
    assert!(table.seat(1).has_touched && table.view().lit.is_none());
    table.wait(1);
    assert_eq!(table.view().lit, Some(Seat(1)));

    table.touch_stamped(2, table.now - 1).unwrap();
    assert_eq!(table.events.last(), Some(&Event::RangToo(Seat(2))));
    assert_eq!(table.view().lit, Some(Seat(2)));
    table.wait(timing::BELL_WINDOW);
    assert!(matches!(table.view().phase, Phase::Verdict(verdict) if verdict.ringer == Seat(2)));
}

#[test]
fn head_starts_slow_everyone_almost_to_the_slowest_within_the_limit() {
    let times = [Some(620), None, Some(2_400), Some(2_390)];
    assert_eq!(head_start::suggest(times), [1_650, 0, 0, 0]);
    assert_eq!(
        head_start::suggest([Some(300), Some(4_000), None, None])[0],
        3_000
    );
}

#[test]
fn a_head_start_grows_for_whoever_won_more_rings_and_shrinks_for_the_other() {
    let after = |rings: [u32; 2]| {
        let mut table = Table::new(&["p1 /", "m1 /"]);
        for (player, rings) in table.game.players.iter_mut().zip(rings) {
            player.right_rings = rings;
        }
        table.act(1, Action::FinishNow).unwrap();
        assert!(table.game.is_over());
        head_start::adjust([200, 0, 0, 0], &table.outcome())
    };
    assert_eq!(after([7, 7]), [200, 0, 0, 0]);
    assert_eq!(after([0, 0]), [200, 0, 0, 0]);
    assert_eq!(after([14, 0]), [600, 0, 0, 0]);
    assert_eq!(after([0, 14]), [0, 200, 0, 0]);
}
