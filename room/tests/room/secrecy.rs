//! What each device is told during a whole game, of every kind.
//!
//! `judge` proves that a view gives nothing hidden away. These prove that a room sends no more.

use std::collections::{BTreeMap, BTreeSet};

use judge::alkkagi;
use judge::kariba::Animal;
use judge::queens::{Card, Queen};
use judge::turns::Kind;
use judge::{Hosted, Json, Millis, Rulebook, Seat, rulebook};
use room::protocol::{Order, Request};
use serde_json::{Value, json};

use crate::every_game::{first_record, leave_to_stand_ins, open, shared_games};
use crate::support::{Device, Scene};

const TABLE: usize = 0;
const PHONE: usize = 1;
const WATCHER: usize = 2;

/// A table screen that plays one seat, a phone with all the others, and a spectator.
fn play(rulebook: &Rulebook) -> (Scene, Json) {
    let mut scene = open(rulebook, None);
    scene.join("table");
    scene.ask(TABLE, Request::Stand { as_table: true }).unwrap();
    scene.join("phone");
    scene.ask(TABLE, Request::AddCompanion).unwrap();
    if rulebook.seating.len() > 2 {
        scene.ask(PHONE, Request::AddCompanion).unwrap();
    }
    scene.ask(PHONE, Request::Ready(true)).unwrap();
    scene.order(Order::Start).unwrap();
    let record = first_record(&scene);
    scene.join("watcher");
    scene.wait(5_000);
    for device in [TABLE, PHONE, WATCHER] {
        scene.ask(device, Request::Resync).unwrap();
    }
    leave_to_stand_ins(&mut scene);
    (scene, record)
}

/// Each frame as it was sent, so that an unknown field shows. A sync's has no number.
fn frames(device: &Device) -> Vec<(Option<u64>, Value)> {
    let frames = device.texts.iter().filter_map(|text| {
        let message: Value = serde_json::from_str(text).unwrap();
        let (number, frame) = match message.get("sync") {
            Some(sync) => (None, &sync["frame"]),
            None => (message["frame"]["seq"].as_u64(), &message["frame"]["frame"]),
        };
        frame.is_object().then(|| (number, frame.clone()))
    });
    frames.collect()
}

/// The game, replayed apart from the room, in each state that it had at `now`.
fn states_at(
    rulebook: &Rulebook,
    record: &Json,
    inputs: &[(Millis, Json)],
    now: Millis,
) -> Vec<Box<dyn Hosted>> {
    let before = inputs.partition_point(|&(time, _)| time < now);
    let by_then = inputs.partition_point(|&(time, _)| time <= now);
    let inputs: Vec<Json> = inputs[..by_then].iter().map(Json::of).collect();
    let replay = |count| (rulebook.resume)(record, &inputs[..count], now).unwrap();
    (before..=by_then).map(replay).collect()
}

/// All that a device may be told. `own` is whose view comes first.
fn frame_of(game: &dyn Hosted, events: &Value, own: Option<Seat>, others: &[Seat]) -> Value {
    let mut frame = json!({ "now": game.now(), "events": events, "view": game.view(own) });
    if !others.is_empty() {
        let views = others.iter().map(|&seat| (seat, game.view(Some(seat))));
        frame["other_views"] = json!(views.collect::<Vec<_>>());
    }
    frame
}

#[test]
fn a_device_is_told_its_own_seats_views_and_the_public_events_and_nothing_else() {
    for rulebook in shared_games() {
        let (scene, record) = play(rulebook);
        let mut finished: Value = serde_json::from_str(&scene.finished()[0].0.json).unwrap();
        let inputs: Vec<(Millis, Json)> = Json::of(&finished["inputs"].take()).parse().unwrap();
        let public: BTreeMap<_, _> = frames(&scene.devices[WATCHER]).into_iter().collect();
        assert!(public.len() > 20, "{}", rulebook.game);
        let (mut states, no_events) = (BTreeMap::new(), json!([]));

        for (index, device) in scene.devices.iter().enumerate() {
            let chairs = device.lobby.chairs_of(device.me);
            let mut others: Vec<Seat> = chairs.map(|chair| chair.seat).collect();
            assert_eq!(others.is_empty(), index == WATCHER);
            let own = (index == PHONE).then(|| others.remove(0));
            let frames = frames(device);
            assert!(frames.len() >= public.len());
            for (number, frame) in frames {
                // The first frame came before the spectator did.
                let told = public.get(&number).filter(|_| number.is_some());
                let events = told.map_or(&no_events, |frame| &frame["events"]);
                let now = Millis::try_from(frame["now"].as_u64().unwrap()).unwrap();
                let replay = || states_at(rulebook, &record, &inputs, now);
                let mut states = states.entry(now).or_insert_with(replay).iter();
                assert!(
                    states.any(|game| frame == frame_of(game.as_ref(), events, own, &others)),
                    "device {index} was told too much or too little of {}: {frame}",
                    rulebook.game
                );
            }
            let heard = device.texts.concat();
            for secret in [finished["seed"].as_str().unwrap(), "\"seed\"", "\"inputs\""] {
                assert!(!heard.contains(secret), "{}: {secret}", rulebook.game);
            }
        }
    }
}

/// Every string in `value`, and every key that has something under it.
fn words(value: &Value) -> BTreeSet<&str> {
    match value {
        Value::String(word) => BTreeSet::from([word.as_str()]),
        Value::Array(items) => items.iter().flat_map(words).collect(),
        Value::Object(fields) => {
            let filled = fields.iter().filter(|(_, field)| !field.is_null());
            filled
                .flat_map(|(key, field)| words(field).into_iter().chain([key.as_str()]))
                .collect()
        }
        _ => BTreeSet::new(),
    }
}

/// The words of an event that shows its pieces, and the cards that it shows without naming them.
fn shown_by(event: &Value) -> BTreeSet<&str> {
    let words = words(event);
    let is_any = |deeds: &[&str]| deeds.iter().any(|deed| words.contains(deed));
    if is_any(&["played", "attacked", "discarded", "turned_up", "shown"]) {
        words
    } else if is_any(&["defended"]) {
        BTreeSet::from(["dragon", "wand"])
    } else if is_any(&["summoned"]) {
        BTreeSet::from(["king"])
    } else if is_any(&["jested"]) {
        BTreeSet::from(["jester"])
    } else {
        BTreeSet::new()
    }
}

#[test]
fn a_card_is_named_in_public_only_once_it_has_been_shown() {
    for (game, pieces) in [
        ("kariba", json!(Animal::ALL)),
        ("queens", json!([Card::ALL, Queen::ALL])),
        ("alkkagi", json!(alkkagi::Card::ALL)),
    ] {
        let (scene, _) = play(rulebook(game).unwrap());
        let frames = frames(&scene.devices[WATCHER]);
        let mut hidden = words(&pieces);
        let at_first = hidden.len();
        for (_, frame) in &frames {
            for event in frame["events"].as_array().unwrap() {
                hidden = &hidden - &shown_by(event);
            }
            assert_eq!(&words(frame) & &hidden, BTreeSet::new(), "{game}: {frame}");
        }
        assert!(hidden.len() < at_first, "{game} showed nothing");
    }
}

#[test]
fn alkkagis_formations_are_hidden_until_both_are_set_out() {
    let (scene, _) = play(rulebook("alkkagi").unwrap());
    let mut seen = BTreeSet::new();
    for (index, device) in scene.devices.iter().enumerate() {
        for (_, frame) in frames(device) {
            let view: alkkagi::View = Json::of(&frame["view"]).parse().unwrap();
            let is_placing = view.stage == alkkagi::Stage::Placing;
            for seat in alkkagi::SEATS.into_iter().filter(|_| is_placing) {
                if view.board.stones_of(seat).next().is_some() {
                    seen.insert((index, seat));
                }
            }
        }
    }
    assert_eq!(seen, BTreeSet::from([(PHONE, Seat(1))]));
}
