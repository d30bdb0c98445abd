//! A near player and a far one, with fives on every card.

use judge::halli::{Action, Config, Verdict};
use judge::{Millis, Seat};
use room::{Moment, Quality};

use crate::support::Scene;

const NEAR: Moment = 20;
const FAR: Moment = 250;

fn cousins(far: Moment) -> Scene {
    let mut config = Config::default();
    (config.pace, config.deck.copies) = (0, [0, 0, 0, 0, 10]);
    let mut scene = Scene::with(config, &["near", "far"]);
    (scene.devices[0].round_trip, scene.devices[1].round_trip) = (NEAR, far);
    scene.wait(60_000);
    scene.started()
}

/// Each ring is its device, how long after the reveal it arrives, and the time that it claims.
fn race(scene: &mut Scene, mut rings: [(usize, Moment, Millis); 2]) -> Verdict {
    scene.flip(0);
    scene.wait(200);
    let (shown, reveal) = (scene.now, scene.devices[0].view().reveal.unwrap());
    rings.sort_by_key(|ring| ring.1);
    for (device, arrival, after) in rings {
        scene.wait(shown + arrival - scene.now);
        // The later one may miss the window.
        let _ = scene.act(device, [1, 3][device], Action::RingSeen { reveal, after });
    }
    scene.wait_until(|scene| scene.devices[0].view().verdict().is_some());
    scene.devices[0].view().verdict().unwrap().clone()
}

#[test]
fn the_far_player_who_is_forty_milliseconds_quicker_wins_whatever_the_jitter() {
    let mut scene = cousins(FAR);
    for (near_jitter, far_jitter) in [(0, 0), (-19, 40), (40, -40), (40, 40)] {
        let near = (0, 500 + NEAR + near_jitter, 500);
        let verdict = race(&mut scene, [near, (1, 460 + FAR + far_jitter, 460)]);
        assert_eq!((verdict.ringer, verdict.race[1].behind), (Seat(3), 40));
    }
}

#[test]
fn a_false_time_gains_the_allowance_less_the_round_trip_and_no_more() {
    let mut scene = cousins(FAR);
    for (slower_by, winner, placed) in [(99, Seat(3), 499), (101, Seat(1), 500)] {
        let verdict = race(
            &mut scene,
            [(0, 500 + NEAR, 500), (1, 500 + slower_by + FAR, 0)],
        );
        assert_eq!(
            (verdict.ringer, verdict.race[0].reaction),
            (winner, Some(placed))
        );
    }
}

#[test]
fn everyone_sees_each_connections_quality_and_when_one_is_over_the_cap() {
    for (round_trip, expected) in [
        (150, Quality::Fair),
        (400, Quality::Slow),
        (401, Quality::TooSlow),
    ] {
        let scene = cousins(round_trip);
        let qualities: Vec<_> = scene.devices[1]
            .lobby
            .members
            .iter()
            .map(|member| member.quality)
            .collect();
        assert_eq!(qualities, [Quality::Good, expected]);
    }
}
