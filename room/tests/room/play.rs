use std::collections::BTreeSet;

use judge::halli::{Action, Refusal};
use judge::{Json, Level, Seat};
use room::Reason;
use room::protocol::{Order, Request};

use crate::support::{Scene, seating};

#[test]
fn nobody_acts_for_another_seat_or_by_their_own_clock() {
    let mut scene = Scene::playing(&["A", "B"]);
    let watcher = scene.join("C");
    let (own, other) = if scene.turn(0) == Some(Seat(1)) {
        ((0, 1), (1, 3))
    } else {
        ((1, 3), (0, 1))
    };
    for device in [other.0, watcher] {
        assert_eq!(
            scene.act(device, own.1, Action::FlipNow),
            Err(Reason::NotYourSeat)
        );
        assert_eq!(
            scene.ask(device, Request::GiveUp(Seat(own.1))),
            Err(Reason::NotYourSeat)
        );
    }
    for action in [
        Action::Flip { at: 1_200 },
        Action::Ring { at: 0 },
        Action::FinishNow,
    ] {
        assert_eq!(scene.act(own.0, own.1, action), Err(Reason::Malformed));
    }
    let (seat, refusal) = (Some(Seat(other.1)), Json::of(&Refusal::NotYourTurn));
    assert_eq!(
        scene.act(other.0, other.1, Action::FlipNow),
        Err(Reason::Game { seat, refusal })
    );
    scene.act(own.0, own.1, Action::FlipNow).unwrap();
    assert_eq!(
        scene.devices[watcher].view().seat(Seat(own.1)).unwrap().up,
        1
    );
}

fn cards_in(text: &str) -> BTreeSet<String> {
    let cards = text.split(r#"{"character":"#).skip(1);
    cards
        .map(|rest| rest.split('}').next().unwrap().to_owned())
        .collect()
}

#[test]
fn no_message_has_the_seed_a_key_a_book_or_a_card_before_its_flip() {
    let mut scene = Scene::playing(&["A", "B"]);
    let mut flipped = BTreeSet::new();
    for _ in 0..6 {
        assert_eq!(cards_in(&scene.devices[1].texts.concat()), flipped);
        scene.flip(0);
        let turning = scene.devices[0]
            .view()
            .seats
            .iter()
            .find_map(|seat| seat.turning);
        flipped.extend(cards_in(Json::of(&turning.unwrap().card).text()));
    }
    scene.order(Order::Finish).unwrap();

    let record: serde_json::Value = serde_json::from_str(&scene.finished()[0].0.json).unwrap();
    for secret in [
        record["seed"].as_str().unwrap(),
        "seed",
        "key of",
        "book of",
    ] {
        assert!(
            scene
                .devices
                .iter()
                .all(|device| !device.texts.concat().contains(secret)),
            "{secret}"
        );
    }
}

#[test]
fn a_finished_game_is_for_the_books_of_its_players_and_its_table_only() {
    let mut scene = Scene::lobby(&["table", "A", "B", "C"]);
    scene.ask(0, Request::Stand { as_table: true }).unwrap();
    let mut scene = scene.started();
    scene.join("watcher");
    scene.ask(1, Request::Leave).unwrap();
    scene.ask(2, Request::GiveUp(Seat(2))).unwrap();
    let finished = scene.finished();
    let [(game, books)] = &finished[..] else {
        panic!()
    };
    assert_eq!(game.summary.winners(), [Seat(4)]);
    assert_eq!(
        books,
        &["book of A", "book of B", "book of C", "book of table"]
    );
}

#[test]
fn a_rematch_begins_once_everyone_has_voted_for_it_or_left() {
    let mut scene = Scene::playing(&["A", "B", "C"]);
    assert_eq!(scene.ask(0, Request::Rematch(true)), Err(Reason::NotNow));
    assert_eq!(scene.order(Order::ToLobby), Err(Reason::NotNow));
    scene.order(Order::Finish).unwrap();
    let first = scene.devices[0].lobby.round.unwrap().id;
    scene.ask(0, Request::Rematch(true)).unwrap();
    scene.ask(1, Request::Rematch(true)).unwrap();
    assert!(!scene.devices[0].lobby.is_playing());
    scene.ask(2, Request::Leave).unwrap();
    assert!(scene.devices[1].lobby.is_playing());
    assert_ne!(scene.devices[1].lobby.round.unwrap().id, first);
    assert_eq!(seating(&scene.devices[1]), "1 A, 3 B");

    scene.order(Order::Finish).unwrap();
    scene.ask(0, Request::Rematch(true)).unwrap();
    scene.ask(1, Request::Leave).unwrap();
    assert_eq!(scene.devices[0].lobby.round, None);
    assert_eq!(scene.finished().len(), 2);
}

#[test]
fn one_device_plays_two_seats_and_gets_both_views() {
    let mut scene = Scene::lobby(&["A"]);
    scene.ask(0, Request::AddCompanion).unwrap();
    let mut scene = scene.started();
    scene.flip(0);
    scene.flip(0);
    assert!(
        scene.devices[0]
            .view()
            .seats
            .iter()
            .all(|seat| seat.up == 1)
    );
    assert_eq!(
        scene.devices[0].frame.as_ref().unwrap().other_views[0].0,
        Seat(3)
    );

    let mut scene = Scene::lobby(&["table", "B"]);
    scene.ask(0, Request::Stand { as_table: true }).unwrap();
    scene.ask(0, Request::AddCompanion).unwrap();
    let frame = scene.started().devices.remove(0).frame.unwrap();
    assert_eq!(frame.other_views[0].0, Seat(1));
}

#[test]
fn with_only_bots_left_a_game_ends_within_a_minute() {
    let mut scene = Scene::lobby(&["A"]);
    for level in [Level::Easy, Level::Hard] {
        scene.order(Order::Bot { seat: None, level }).unwrap();
    }
    let mut scene = scene.started();
    scene.ask(0, Request::GiveUp(Seat(1))).unwrap();
    scene.wait(60_000);
    assert!(scene.devices[0].view().outcome().is_some());
    assert_eq!(scene.finished().len(), 1);
}

#[test]
fn in_a_game_pings_travel_with_frames() {
    let mut scene = Scene::playing(&["A", "B"]);
    scene.wait(5_000);
    let mut pings = 0;
    for step in 0..3_000 {
        let heard = scene.devices[0].texts.len();
        if step % 100 == 0 {
            scene.flip(0);
        } else {
            scene.wait(10);
        }
        let news = &scene.devices[0].texts[heard..];
        if news.iter().any(|text| text.starts_with(r#"{"ping""#)) {
            assert!(news.iter().any(|text| text.starts_with(r#"{"frame""#)));
            pings += 1;
        }
    }
    assert!(pings >= 10, "{pings}");
}
