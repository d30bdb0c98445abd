//! What belongs to a person, and not to their seat or their device.

use judge::halli::Config;
use judge::{Json, Seat};
use room::Profile;
use room::protocol::{Order, Request};

use crate::support::{Scene, called, seating};

fn delays(scene: &Scene) -> [u32; 4] {
    scene.seen().config.parse::<Config>().unwrap().delays
}

fn slowed(delays: [u32; 4]) -> Config {
    Config {
        delays,
        ..Config::default()
    }
}

fn rename(name: &str) -> Request {
    Request::Introduce {
        seat: None,
        profile: called(name),
    }
}

#[test]
fn a_head_start_moves_with_its_player_and_is_not_inherited() {
    let mut scene = Scene::lobby(&["Mum", "child"]);
    let config = Json::of(&slowed([400, 0, 0, 0]));
    scene.order(Order::Configure(config)).unwrap();
    scene.ask(0, Request::Stand { as_table: false }).unwrap();
    scene.ask(1, Request::Sit(Some(Seat(1)))).unwrap();
    assert_eq!(delays(&scene), [0; 4]);
    scene.ask(0, Request::Sit(Some(Seat(3)))).unwrap();
    assert_eq!(delays(&scene), [0, 0, 400, 0]);

    scene.change_game("kariba");
    scene.ask(0, Request::Sit(Some(Seat(2)))).unwrap();
    scene.restart();
    scene.join("Mum");
    scene.change_game("halli");
    assert_eq!(delays(&scene), [0, 400, 0, 0]);

    scene.ask(0, Request::Become(called("Gran"))).unwrap();
    assert_eq!(delays(&scene), [0; 4]);
    scene.ask(0, Request::Bring(called("Mum"))).unwrap();
    assert_eq!(seating(&scene.devices[0]), "1 child, 2 Gran, 3 Mum");
    assert_eq!(delays(&scene), [0, 0, 400, 0]);
}

#[test]
fn a_head_start_that_a_program_sets_on_a_free_seat_is_for_its_first_sitter() {
    let mut scene = Scene::with(slowed([0, 0, 300, 0]), &["A", "B"]);
    assert_eq!(delays(&scene), [0, 0, 300, 0]);
    scene.ask(1, Request::Leave).unwrap();
    scene.join("C");
    assert_eq!(delays(&scene), [0; 4]);
}

#[test]
fn a_corrected_name_keeps_its_score_and_another_person_starts_afresh() {
    let mut scene = Scene::playing(&["Mmu", "B"]);
    scene.ask(0, rename("Mum")).unwrap();
    scene.restart();
    scene.join("Mmu");
    scene.join("B");
    scene.ask(1, Request::GiveUp(Seat(3))).unwrap();
    assert_eq!(scene.finished()[0].0.seats[0].name.as_deref(), Some("Mum"));
    scene.ask(0, rename("Mummy")).unwrap();
    assert_eq!(scene.scores(), "Mummy 1/1, B 0/1");

    scene.order(Order::ToLobby).unwrap();
    scene.ask(0, Request::Become(called("Dad"))).unwrap();
    scene.ask(1, Request::Become(called("Mummy"))).unwrap();
    let mut scene = scene.started();
    scene.ask(0, Request::GiveUp(Seat(1))).unwrap();
    assert_eq!(scene.scores(), "Mummy 2/2, B 0/1, Dad 0/1");
}

#[test]
fn two_people_with_one_name_are_told_apart() {
    let mut scene = Scene::lobby(&[]);
    for (token, name) in [("a", "Mum"), ("b", "Dad"), ("c", "mum")] {
        scene.join_as(token, |visitor| visitor.hello.name = Some(name.to_owned()));
    }
    let members = scene.seen().members.iter();
    let numbers: Vec<_> = members.map(|member| member.profile.number).collect();
    assert_eq!(numbers, [None, None, Some(2)]);
}

#[test]
fn guests_with_one_mascot_and_no_name_are_told_apart_whatever_they_send() {
    let mut scene = Scene::lobby(&[]);
    for token in ["a", "b", "c"] {
        scene.join_as(token, |visitor| {
            (visitor.hello.name, visitor.hello.mascot) = (None, Some(1));
        });
    }
    let (seat, profile) = (None, scene.seen().members[0].profile.clone());
    scene.ask(2, Request::Introduce { seat, profile }).unwrap();
    let profiles = scene.seen().members.iter().map(|member| &member.profile);
    let marks = |profile: &Profile| (profile.person.0, profile.number);
    assert_eq!(
        profiles.map(marks).collect::<Vec<_>>(),
        [(1, None), (2, Some(2)), (3, Some(3))]
    );
}
