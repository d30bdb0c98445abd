use judge::kariba::Kariba;
use judge::{Game, Playback, Seat};
use leptos::prelude::*;

use super::host::host;
use super::transport::{REAL_SPEED, Transport, next_moment, previous_moment, start_of};
use crate::testing::{finished_game, overhear, page};
use crate::{Hosting, Names};

fn replay() -> (Hosting<Kariba>, Transport) {
    let record = finished_game().into_record();
    let names = Names::new(record.seats.clone());
    let (hosting, transport, _) = host(Playback::new(record).unwrap(), names, 0);
    (hosting, transport)
}

#[test]
fn slow_motion_cuts_the_run_up_of_a_moment_short() {
    let starts = [10, 50, REAL_SPEED, 800].map(|speed| start_of((5_000, 9_000), speed));
    assert_eq!(starts, [8_200, 7_400, 5_000, 5_000]);
    assert_eq!(start_of((8_900, 9_000), 10), 8_900);
    assert_eq!(start_of((0, 300), 10), 0);
}

#[test]
fn previous_repeats_the_moment_just_watched_and_next_goes_on() {
    let moments = [(1_000, 2_000), (5_000, 6_000)];
    let [first, second] = moments.each_ref().map(Some);
    let around = |now| (previous_moment(&moments, now), next_moment(&moments, now));
    assert_eq!(around(0), (None, first));
    assert_eq!(around(1_999), (None, first));
    assert_eq!(around(2_000), (first, second));
    assert_eq!(around(6_000), (second, None));
}

#[test]
fn seeking_shows_the_game_at_that_time_without_its_sounds() {
    let _page = page();
    let (hosting, transport) = replay();
    let (opening, heard) = (hosting.view.get_untracked(), overhear(hosting.notices));
    transport.seek.run(transport.end + 5_000);
    assert_eq!(hosting.time.now(), transport.end);
    assert_eq!(
        hosting.view.get_untracked(),
        finished_game().game().view(None)
    );
    transport.seek.run(0);
    assert_eq!(hosting.view.get_untracked(), opening);
    assert!(heard().is_empty());
}

#[test]
fn a_replay_shows_no_hand_and_takes_no_move() {
    let _page = page();
    let (hosting, transport) = replay();
    transport.seek.run(transport.end / 2);
    assert!(hosting.view.get_untracked().hand.is_empty());
    assert!(hosting.own_views.get_untracked().is_empty());
    assert!(hosting.send.is_none() && !hosting.players.is_own(Seat(1)));
}

#[test]
fn animations_run_only_while_it_plays_at_the_real_speed() {
    let _page = page();
    let (hosting, transport) = replay();
    for (is_playing, speed, pace, is_still) in [
        (false, REAL_SPEED, 0.0, true),
        (true, REAL_SPEED, 1.0, false),
        (true, 50, 0.5, true),
    ] {
        transport.is_playing.set(is_playing);
        transport.speed.set(speed);
        assert!((hosting.time.pace() - pace).abs() < f64::EPSILON);
        assert_eq!(hosting.time.is_still(), is_still);
    }
}

#[test]
fn each_seats_hand_can_be_asked_for_at_any_moment() {
    let _page = page();
    let record = finished_game().into_record();
    let mut reference = Playback::new(record.clone()).unwrap();
    let names = Names::new(record.seats.clone());
    let (_, transport, seat_view) = host(Playback::new(record).unwrap(), names, 0);
    for time in [0, transport.end / 2] {
        transport.seek.run(time);
        reference.seek(time, &mut Vec::new());
        for seat in [Seat(1), Seat(3)] {
            let hand = untrack(|| seat_view.run(seat)).hand;
            assert!(!hand.is_empty());
            assert_eq!(hand, reference.game().view(Some(seat)).hand);
        }
    }
}

#[test]
fn an_opening_moment_plays_from_its_start_to_its_end() {
    let _page = page();
    let (hosting, transport) = replay();
    transport.open_at((2_000, 5_000));
    assert_eq!(
        (hosting.time.now(), transport.stop_at.get_value()),
        (2_000, 5_000)
    );
    assert!(transport.is_playing.get_untracked());
}
