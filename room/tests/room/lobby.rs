use judge::{Json, Level, Seat};
use room::limits::MAX_MEMBERS;
use room::protocol::{Order, Request};
use room::{Profile, Reason};

use crate::support::{Scene, seating};

const ADD_BOT: Order = Order::Bot {
    seat: None,
    level: Level::Easy,
};

#[test]
fn arrivals_sit_opposite_each_other_first_and_the_fifth_watches() {
    let mut scene = Scene::lobby(&["A", "B"]);
    assert_eq!(seating(&scene.devices[0]), "1 A, 3 B");
    scene.order(ADD_BOT).unwrap();
    scene.join(" C\n");
    let fifth = scene.join("D");
    assert_eq!(seating(&scene.devices[fifth]), "1 A, 2 easy, 3 B, 4 C");
    assert_eq!(scene.order(ADD_BOT), Err(Reason::NoFreeSeat));
    assert_eq!(
        scene.ask(fifth, Request::Sit(Some(Seat(3)))),
        Err(Reason::SeatTaken)
    );
    assert_eq!(
        scene.ask(fifth, Request::Sit(Some(Seat(9)))),
        Err(Reason::Malformed)
    );
    let mascots: Vec<u8> = scene.devices[0]
        .lobby
        .members
        .iter()
        .map(|chair| chair.profile.mascot)
        .collect();
    assert_eq!(mascots, [0, 1, 2, 3]);

    scene.ask(0, Request::Stand { as_table: true }).unwrap();
    scene.ask(fifth, Request::Sit(None)).unwrap();
    assert_eq!(seating(&scene.devices[0]), "1 D, 2 easy, 3 B, 4 C");
}

#[test]
fn a_start_needs_the_host_enough_players_and_every_guest_ready_and_there() {
    let mut scene = Scene::lobby(&["A"]);
    assert_eq!(scene.order(Order::Start), Err(Reason::TooFewPlayers));
    scene.join("B");
    assert_eq!(scene.order(Order::Start), Err(Reason::NotReady));
    scene.ask(1, Request::Ready(true)).unwrap();
    scene.hang_up(1);
    assert_eq!(scene.order(Order::Start), Err(Reason::NotReady));
    let back = scene.join("B");
    assert_eq!(
        scene.ask(back, Request::Host(Order::Start)),
        Err(Reason::NotHost)
    );
    scene.order(Order::Start).unwrap();
    assert!(scene.devices[back].lobby.is_playing());
    assert_eq!(scene.order(ADD_BOT), Err(Reason::NotNow));
    assert_eq!(scene.ask(back, Request::Sit(None)), Err(Reason::NotNow));
}

#[test]
fn options_that_the_game_refuses_come_back_with_its_reason() {
    let mut scene = Scene::lobby(&["A"]);
    scene.order(ADD_BOT).unwrap();
    assert_eq!(
        scene.order(Order::Configure(Json::of("fast"))),
        Err(Reason::Malformed)
    );
    let config = judge::halli::Config {
        pace: 99_999,
        ..Default::default()
    };
    scene.order(Order::Configure(Json::of(&config))).unwrap();
    let refusal = Json::of(&judge::halli::Refusal::Pace);
    assert_eq!(
        scene.order(Order::Start),
        Err(Reason::Game {
            seat: None,
            refusal
        })
    );
}

#[test]
fn a_guest_changes_only_their_own_seats() {
    let mut scene = Scene::lobby(&["A", "B"]);
    scene.ask(1, Request::AddCompanion).unwrap();
    let rename = |seat| Request::Introduce {
        seat: Some(Seat(seat)),
        profile: Profile {
            name: Some("동생".to_owned()),
            mascot: 200,
            ..Profile::default()
        },
    };
    scene.ask(1, rename(2)).unwrap();
    assert_eq!(scene.ask(1, rename(1)), Err(Reason::NotYourSeat));
    assert_eq!(
        scene.ask(1, Request::Vacate(Seat(1))),
        Err(Reason::NotYourSeat)
    );
    assert_eq!(seating(&scene.devices[0]), "1 A, 2 동생, 3 B");
    scene.ask(1, Request::Leave).unwrap();
    scene.join("\u{3164} \u{3164}");
    assert_eq!(seating(&scene.devices[0]), "1 A, 3 -");
}

#[test]
fn the_removed_and_strangers_at_a_locked_door_stay_out_but_members_come_back() {
    let mut scene = Scene::lobby(&["A", "B", "C"]);
    scene.order(Order::Remove(scene.devices[1].me)).unwrap();
    assert_eq!(scene.devices[1].closed, Some(Reason::Removed));
    let mut knock = |name, is_suspect| {
        let device = scene.join_as(name, |visitor| visitor.is_suspect = is_suspect);
        let answer = scene.devices[device].closed.clone();
        scene.order(Order::Lock(true)).unwrap();
        answer
    };
    assert_eq!(knock("B", false), Some(Reason::Removed));
    assert_eq!(knock("D", false), Some(Reason::Locked));
    assert_eq!(knock("D", true), Some(Reason::TooManyGuesses));
    assert_eq!(knock("C", true), None);
}

#[test]
fn a_full_room_makes_way_only_by_forgetting_a_spectator_who_has_gone() {
    let mut scene = Scene::lobby(&[]);
    for number in 0..=MAX_MEMBERS {
        scene.join(number.to_string().leak());
    }
    assert_eq!(scene.devices[MAX_MEMBERS].closed, Some(Reason::RoomFull));
    scene.hang_up(1);
    let late = scene.join("late");
    assert_eq!(scene.devices[late].closed, Some(Reason::RoomFull));
    scene.hang_up(9);
    let later = scene.join("later");
    assert_eq!(scene.devices[later].closed, None);
}
