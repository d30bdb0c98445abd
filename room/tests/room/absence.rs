use judge::halli::{Action, Config, Ending};
use judge::{Level, Seat};
use room::limits::{BREAK_TIMEOUT, EMPTY_TIMEOUT, HOST_TIMEOUT, IDLE_TIMEOUT, UNUSED_TIMEOUT};
use room::protocol::{Order, Request};
use room::{Quality, Reason, Speech};

use crate::support::Scene;

fn quality(scene: &Scene, device: usize) -> Quality {
    let id = scene.devices[device].me;
    scene.devices[0].lobby.member(id).unwrap().quality
}

#[test]
fn a_second_tab_takes_the_seat_and_the_first_cannot_take_it_back_unasked() {
    let mut scene = Scene::playing(&["A", "B"]);
    let tab = scene.join("B");
    assert_eq!(scene.devices[1].closed, Some(Reason::TakenOver));
    assert_eq!(scene.devices[tab].me, scene.devices[1].me);
    assert_eq!(scene.devices[tab].view(), scene.devices[0].view());

    scene.hang_up(1);
    let retry = scene.join_as("B", |visitor| visitor.hello.is_retry = true);
    assert_eq!(scene.devices[retry].closed, Some(Reason::TakenOver));
    assert_eq!(
        (quality(&scene, 1), &scene.devices[tab].closed),
        (Quality::Good, &None)
    );
}

#[test]
fn a_silent_device_and_a_slow_reader_are_dropped_and_the_rest_go_on() {
    let mut scene = Scene::lobby(&["A", "B", "C"]);
    scene.devices[1].is_awake = false;
    for round in 0..70 {
        scene.ask(0, Request::Ready(round % 2 == 0)).unwrap();
    }
    assert_eq!(quality(&scene, 1), Quality::Away);
    scene.devices[2].is_awake = false;
    scene.wait(9_000);
    assert_eq!(quality(&scene, 2), Quality::Good);
    scene.wait(3_000);
    assert_eq!(quality(&scene, 2), Quality::Away);
    scene.ask(0, Request::Say(Speech::Reaction(0))).unwrap();
}

#[test]
fn the_hosts_role_passes_on_and_comes_back_unless_they_left() {
    let mut scene = Scene::lobby(&["A", "B"]);
    let (first, second) = (scene.devices[0].me, scene.devices[1].me);
    scene.hang_up(0);
    scene.wait(HOST_TIMEOUT - 1);
    assert_eq!(scene.devices[1].lobby.host, first);
    scene.wait(1);
    assert_eq!(scene.devices[1].lobby.host, second);
    assert_eq!(
        scene.ask(1, Request::Host(Order::Remove(first))),
        Err(Reason::NotHost)
    );

    let back = scene.join("A");
    assert_eq!(scene.devices[1].lobby.host, first);
    scene.ask(back, Request::Leave).unwrap();
    assert_eq!(scene.devices[1].lobby.host, second);
}

#[test]
fn after_seventy_seconds_away_the_host_may_wait_or_hand_the_seat_to_a_bot() {
    let mut scene = Scene::playing(&["A", "B", "C"]);
    let seat = Seat(3);
    let stand_in = |bot| Request::StandIn { seat, bot };
    let chair = |scene: &Scene| scene.devices[0].lobby.chair(seat).unwrap().clone();
    scene.hang_up(1);
    scene.wait(69_000);
    assert_eq!(
        scene.ask(0, stand_in(Some(Level::Easy))),
        Err(Reason::NotNow)
    );
    scene.wait(3_000);
    assert_eq!(
        scene.ask(2, stand_in(Some(Level::Easy))),
        Err(Reason::NotHost)
    );
    scene.ask(0, stand_in(None)).unwrap();
    assert!(!chair(&scene).is_overdue);

    scene.wait(72_000);
    scene.ask(0, stand_in(Some(Level::Easy))).unwrap();
    while scene.turn(0) != Some(seat) {
        scene.flip(0);
        scene.wait(2_200);
    }
    scene.wait_until(|scene| scene.devices[0].view().seat(seat).unwrap().up == 1);
    scene.join_as("B", |visitor| visitor.hello.is_retry = true);
    assert_eq!(chair(&scene).bot, None);
    scene.order(Order::Finish).unwrap();
    assert_eq!(scene.finished()[0].0.seats[2].bot, Some(Level::Easy));
    assert_eq!(chair(&scene).credited_bot, Some(Level::Easy));
}

#[test]
fn only_the_seat_that_keeps_everyone_waiting_is_idle_and_acting_takes_it_back() {
    let mut scene = Scene::playing(&["A", "B"]);
    if scene.turn(0) != Some(Seat(1)) {
        scene.flip(0);
    }
    scene.wait(75_000);
    let overdue: Vec<bool> = scene.devices[1]
        .lobby
        .chairs
        .iter()
        .map(|chair| chair.is_overdue)
        .collect();
    assert_eq!(overdue, [true, false]);
    let (seat, bot) = (Seat(1), Some(Level::Easy));
    scene.ask(1, Request::StandIn { seat, bot }).unwrap();
    let retry = scene.join_as("A", |visitor| {
        (visitor.hello.is_retry, visitor.hello.tab) = (true, Some(0));
    });
    assert_eq!(scene.devices[0].closed, Some(Reason::Unavailable));
    assert_eq!(
        scene.act(retry, 1, Action::FinishNow),
        Err(Reason::Malformed)
    );
    assert_eq!(scene.devices[1].lobby.chairs[0].bot, bot);
    scene.act(retry, 1, Action::FlipNow).unwrap();
    assert_eq!(scene.devices[1].lobby.chairs[0].bot, None);
}

#[test]
fn bots_and_the_clock_wait_for_the_only_person() {
    let config = Config {
        ending: Ending::Timed { minutes: 1 },
        ..Config::default()
    };
    let mut scene = Scene::with(config, &["A"]);
    scene
        .order(Order::Bot {
            seat: None,
            level: Level::Expert,
        })
        .unwrap();
    let mut scene = scene.started();
    scene.hang_up(0);
    scene.wait(3_600_000);
    let back = scene.join("A");
    assert_eq!(scene.devices[back].frame.as_ref().unwrap().now, 1_200);
    assert!(!scene.devices[back].lobby.round.unwrap().is_paused);
}

#[test]
fn rooms_that_nobody_uses_expire() {
    let life = |mut scene: Scene, leavers: usize| {
        (0..leavers).for_each(|device| scene.hang_up(device));
        let began = scene.now;
        scene.wait(2 * IDLE_TIMEOUT);
        assert!(scene.room.has_expired());
        scene.now - began
    };
    assert_eq!(life(Scene::lobby(&[]), 0), UNUSED_TIMEOUT);
    assert_eq!(life(Scene::lobby(&["A"]), 1), EMPTY_TIMEOUT);
    assert_eq!(life(Scene::lobby(&["A"]), 0), IDLE_TIMEOUT);
    let mut scored = Scene::playing(&["A", "B"]);
    scored.order(Order::Finish).unwrap();
    assert_eq!(life(scored, 2), BREAK_TIMEOUT);

    let mut scene = Scene::lobby(&["A"]);
    scene.ask(0, Request::Leave).unwrap();
    assert!(scene.room.has_expired());
}
