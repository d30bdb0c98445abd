//! One room through several games: changing game, the line for a seat, the score and pausing.

use judge::halli::{Action, Config};
use judge::{Json, Level, Seat};
use room::Reason;
use room::limits::{FOLLOW_TIMEOUT, HOST_TIMEOUT, MAX_WAITING, READY_TIME};
use room::protocol::{Order, Request};

use crate::support::{Scene, called, seating};

const ADD_BOT: Order = Order::Bot {
    seat: None,
    level: Level::Easy,
};

#[test]
fn only_the_host_changes_game_and_only_between_games() {
    let mut scene = Scene::playing(&["A", "B"]);
    let change = |game: &str| Request::Host(Order::ChangeGame(game.to_owned()));
    assert_eq!(scene.ask(0, change("kariba")), Err(Reason::NotNow));
    scene.order(Order::Finish).unwrap();
    assert_eq!(scene.ask(1, change("kariba")), Err(Reason::NotHost));
    assert_eq!(scene.ask(0, change("chess")), Err(Reason::Malformed));
    scene.ask(1, Request::Rematch(true)).unwrap();
    scene.change_game("kariba");
    assert_eq!((&*scene.seen().game, scene.seen().round), ("kariba", None));
    assert_eq!(scene.order(Order::Start), Err(Reason::NotReady));

    let mut scene = scene.started();
    scene.order(Order::Finish).unwrap();
    let games: Vec<_> = scene.finished().iter().map(|(game, _)| game.game).collect();
    assert_eq!(games, ["halli", "kariba"]);
}

#[test]
fn those_who_do_not_fit_wait_and_get_their_own_seats_back() {
    let mut scene = Scene::lobby(&["table", "A", "B"]);
    scene.change_game("queens");
    scene.ask(0, Request::Stand { as_table: true }).unwrap();
    scene.order(ADD_BOT).unwrap();
    for name in ["child", "Gran"] {
        scene.ask(0, Request::Bring(called(name))).unwrap();
    }
    let everyone = "1 easy, 2 B, 3 A, 4 child, 5 Gran";
    assert_eq!(seating(&scene.devices[0]), everyone);

    scene.change_game("alkkagi");
    assert_eq!(seating(&scene.devices[0]), "1 B, 3 A");
    scene.restart();
    for name in ["table", "A", "B"] {
        scene.join(name);
    }
    scene.change_game("kariba");
    assert_eq!(seating(&scene.devices[0]), "1 Gran, 2 B, 3 A, 4 child");
    scene.change_game("queens");
    assert_eq!(seating(&scene.devices[0]), everyone);
    assert!(scene.seen().waiting.is_empty() && scene.seen().members[0].is_table);
    assert!(scene.seen().chair(Seat(4)).unwrap().is_companion);
}

#[test]
fn a_freed_seat_goes_to_the_first_in_line_and_the_line_has_an_end() {
    let mut scene = Scene::lobby(&["A", "B", "C", "D"]);
    scene.change_game("alkkagi");
    scene.ask(0, Request::Vacate(Seat(3))).unwrap();
    assert_eq!(seating(&scene.devices[0]), "1 A, 3 C");
    let last = scene.seen().waiting[0].profile.person;
    let stop = Request::StopWaiting(last);
    assert_eq!(scene.ask(1, stop.clone()), Err(Reason::NotYourSeat));
    scene.ask(3, stop).unwrap();
    for _ in 0..MAX_WAITING {
        scene.ask(1, Request::Bring(called("friend"))).unwrap();
    }
    assert_eq!(scene.ask(1, Request::Wait), Err(Reason::NoFreeSeat));
    scene.ask(1, Request::Leave).unwrap();
    assert!(scene.seen().waiting.is_empty());
}

#[test]
fn each_game_keeps_its_options_for_the_evening() {
    let config = Config::default().for_family();
    let mut scene = Scene::with(config, &["A"]);
    scene.change_game("alkkagi");
    let timed = Json::of(&serde_json::json!({ "timed": true }));
    scene.order(Order::Configure(timed.clone())).unwrap();
    scene.restart();
    scene.join("A");
    scene.change_game("halli");
    assert_eq!(scene.seen().config, Json::of(&config));
    scene.change_game("alkkagi");
    assert_eq!(scene.seen().config, timed);
}

#[test]
fn the_host_stays_host_while_the_next_games_page_loads() {
    let mut scene = Scene::lobby(&["A", "B"]);
    let (host, guest) = (scene.devices[0].me, scene.devices[1].me);
    scene.change_game("kariba");
    scene.hang_up(0);
    scene.wait(FOLLOW_TIMEOUT - 1);
    assert_eq!(scene.devices[1].lobby.host, host);
    let back = scene.join("A");
    scene.hang_up(back);
    scene.wait(HOST_TIMEOUT);
    assert_eq!(scene.devices[1].lobby.host, guest);
}

#[test]
fn the_score_is_by_person_and_counts_each_game_once_across_a_restart() {
    let mut scene = Scene::playing(&["A", "B"]);
    scene.ask(1, Request::GiveUp(Seat(3))).unwrap();
    assert_eq!(scene.scores(), "A 1/1, B 0/1");
    scene.restart();
    scene.join("A");
    scene.join("B");
    scene.change_game("kariba");
    scene.ask(0, Request::Sit(Some(Seat(4)))).unwrap();
    scene.order(ADD_BOT).unwrap();
    let mut scene = scene.started();
    scene.ask(1, Request::GiveUp(Seat(3))).unwrap();
    scene.ask(0, Request::GiveUp(Seat(4))).unwrap();
    scene.wait(5_000);
    assert_eq!(scene.scores(), "A 1/2, B 0/2");
}

#[test]
fn someone_who_arrives_during_a_game_sits_in_for_the_next_even_in_a_bots_place() {
    let mut scene = Scene::lobby(&["A", "B", "C"]);
    scene.order(ADD_BOT).unwrap();
    let mut scene = scene.started();
    let late = scene.join("late");
    scene.join("watcher");
    scene.ask(late, Request::Wait).unwrap();
    scene.order(Order::Finish).unwrap();
    assert_eq!(seating(&scene.devices[0]), "1 A, 2 C, 3 B, 4 easy");
    for device in 0..3 {
        scene.ask(device, Request::Rematch(true)).unwrap();
    }
    assert!(scene.seen().is_playing());
    assert_eq!(seating(&scene.devices[0]), "1 A, 2 C, 3 B, 4 late");
}

#[test]
fn a_rematch_waits_out_a_reload_but_not_someone_who_has_gone() {
    let mut scene = Scene::playing(&["A", "B", "C"]);
    scene.order(Order::Finish).unwrap();
    scene.hang_up(1);
    for device in [0, 2] {
        scene.ask(device, Request::Rematch(true)).unwrap();
    }
    scene.wait(HOST_TIMEOUT - 1);
    assert!(!scene.seen().is_playing());
    scene.wait(1);
    assert!(scene.seen().is_playing());
    assert_eq!(seating(&scene.devices[0]), "1 A, 2 C");

    scene.join("B");
    scene.order(Order::Finish).unwrap();
    scene.order(Order::ToLobby).unwrap();
    assert_eq!(seating(&scene.devices[0]), "1 A, 2 C, 3 B");
}

#[test]
fn freeing_a_seat_is_no_ban_and_a_ban_can_be_undone() {
    let mut scene = Scene::lobby(&["A", "B", "C", "D"]);
    scene.hang_up(1);
    scene.ask(0, Request::Vacate(Seat(3))).unwrap();
    let back = scene.join("B");
    scene.ask(back, Request::Sit(None)).unwrap();

    let (forgiven, other) = (scene.devices[2].me, scene.devices[3].me);
    scene.order(Order::Remove(forgiven)).unwrap();
    scene.order(Order::Remove(other)).unwrap();
    scene.order(Order::Readmit(forgiven)).unwrap();
    assert_eq!(scene.order(Order::Readmit(forgiven)), Err(Reason::NotNow));
    let [forgiven, other] = ["C", "D"].map(|name| scene.join(name));
    assert_eq!(scene.devices[forgiven].closed, None);
    assert_eq!(scene.devices[other].closed, Some(Reason::Removed));
}

#[test]
fn a_pause_stops_the_clock_until_a_player_ends_it() {
    let mut scene = Scene::playing(&["A", "B"]);
    let watcher = scene.join("watcher");
    assert_eq!(
        scene.ask(watcher, Request::Pause(true)),
        Err(Reason::NotNow)
    );
    scene.ask(1, Request::Pause(true)).unwrap();
    scene.hang_up(1);
    scene.wait(600_000);
    assert!(scene.seen().chairs.iter().all(|chair| !chair.is_overdue));
    let back = scene.join("B");
    assert_eq!(scene.devices[back].frame.as_ref().unwrap().now, 1_200);

    scene.ask(0, Request::Pause(false)).unwrap();
    scene.wait(READY_TIME - 1);
    assert_eq!(scene.act(0, 1, Action::FlipNow), Err(Reason::Paused));
    scene.wait(1);
    assert!(!scene.seen().round.unwrap().is_paused);
    scene.flip(0);
}
