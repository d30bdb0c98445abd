//! Keeping a room for another day.

use room::limits::{EMPTY_TIMEOUT, IDLE_TIMEOUT, LONGEST_OUTAGE, PUT_AWAY_TIMEOUT};
use room::protocol::{Order, Request};
use room::{Reason, Room, System};

use crate::support::{SYSTEM, Scene, TODAY};

#[test]
fn a_room_that_is_put_away_comes_out_paused_and_only_when_someone_asks() {
    let mut scene = Scene::playing(&["A", "B"]);
    (0..3).for_each(|_| scene.flip(0));
    scene.wait(700);
    let before = scene.devices[0].view();
    assert_eq!(
        scene.ask(1, Request::Host(Order::PutAway)),
        Err(Reason::NotHost)
    );
    scene.order(Order::PutAway).unwrap();
    assert_eq!(scene.devices[1].closed, Some(Reason::PutAway));
    let retry = scene.join_as("B", |visitor| visitor.hello.is_retry = true);
    assert_eq!(scene.devices[retry].closed, Some(Reason::PutAway));

    scene.restart();
    scene.wait(PUT_AWAY_TIMEOUT - 1);
    assert_eq!(scene.room.put_away_at(), Some(TODAY));
    scene.join("A");
    scene.join("B");
    scene.wait(60_000);
    assert_eq!(
        (scene.room.put_away_at(), scene.seen().is_held()),
        (None, true)
    );
    assert_eq!(scene.devices[0].view(), before);
    scene.ask(1, Request::Pause(false)).unwrap();
    scene.wait_until(|scene| !scene.seen().round.unwrap().is_paused);
    scene.flip(0);
}

#[test]
fn an_idle_game_is_put_away_and_expires_a_week_later() {
    let mut scene = Scene::playing(&["A", "B"]);
    (0..2).for_each(|device| scene.hang_up(device));
    let began = scene.now;
    scene.wait(IDLE_TIMEOUT);
    assert!(scene.room.put_away_at().is_some());
    scene.wait(2 * PUT_AWAY_TIMEOUT);
    assert!(scene.room.has_expired());
    assert_eq!(scene.now - began, IDLE_TIMEOUT + PUT_AWAY_TIMEOUT);
}

#[test]
fn a_look_into_a_put_away_lobby_does_not_end_it() {
    let mut scene = Scene::lobby(&["A"]);
    scene.order(Order::PutAway).unwrap();
    let look = scene.join("A");
    scene.hang_up(look);
    scene.wait(EMPTY_TIMEOUT);
    assert!(scene.room.put_away_at().is_some() && !scene.room.has_expired());
}

#[test]
fn a_restart_does_not_lengthen_the_week() {
    let mut scene = Scene::lobby(&["A"]);
    scene.order(Order::PutAway).unwrap();
    let (state, log) = scene.stored();
    let next_week = System {
        wall_clock: || TODAY + PUT_AWAY_TIMEOUT,
        ..SYSTEM
    };
    assert!(
        Room::restore(&state, &log, 0, next_week)
            .unwrap()
            .has_expired()
    );
}

#[test]
fn after_a_long_outage_a_game_is_put_away_and_a_lobby_is_closed() {
    let after = |mut scene: Scene, outage| {
        scene.restart();
        scene.room.note_stored_at(TODAY - outage);
        (scene.room.put_away_at().is_some(), scene.room.has_expired())
    };
    let game = || Scene::playing(&["A", "B"]);
    assert_eq!(after(game(), LONGEST_OUTAGE), (false, false));
    assert_eq!(after(game(), PUT_AWAY_TIMEOUT), (true, false));
    assert_eq!(
        after(Scene::lobby(&["A"]), LONGEST_OUTAGE + 1),
        (false, true)
    );
}
