//! Whole games in a room, of every kind: played from devices, by stand-ins, and by the clock.

use judge::{Hosted, Input, Json, Level, Millis, Rulebook, Seat, rulebook, rulebooks};
use room::protocol::{Opening, Order, Request};
use room::{Code, Moment, Room};
use serde_json::{Value, json};

use crate::support::{SYSTEM, Scene};

/// Far longer than any game between bots.
const LONGEST_GAME: Moment = 3 * 3_600_000;

/// The games that seat more than one.
pub fn shared_games() -> impl Iterator<Item = &'static Rulebook> {
    let games = rulebooks().iter();
    games.filter(|rulebook| rulebook.seating.len() > 1)
}

/// An empty room, with the default options for `None`.
pub fn open(rulebook: &Rulebook, config: Option<&Value>) -> Scene {
    let opening = Opening {
        game: rulebook.game.to_owned(),
        config: config.map(Json::of),
    };
    Scene {
        room: Room::open(Code::from_random(7), &opening, 0, SYSTEM).unwrap(),
        now: 0,
        devices: Vec::new(),
        changes: Vec::new(),
    }
}

/// The running game's record as it began, which only the database is given.
pub fn first_record(scene: &Scene) -> Json {
    let state: Value = serde_json::from_str(&scene.stored().0).unwrap();
    Json::of(&state["secrets"]["round"]["record"])
}

/// Nobody moves, and each seat is handed to a bot once it is overdue.
pub fn leave_to_stand_ins(scene: &mut Scene) {
    while scene.devices[0].lobby.is_playing() {
        assert!(scene.now < LONGEST_GAME);
        scene.wait(1_000);
        let lobby = scene.devices[0].lobby.clone();
        for chair in lobby.chairs.iter().filter(|chair| chair.is_overdue) {
            let mut devices = scene.devices.iter();
            let decider = devices.position(|device| lobby.may_decide(device.me, chair));
            // Equals could race each other for hours.
            let level = if chair.seat == Seat(1) {
                Level::Hard
            } else {
                Level::Easy
            };
            let (seat, bot) = (chair.seat, Some(level));
            let request = Request::StandIn { seat, bot };
            scene.ask(decider.unwrap(), request).unwrap();
        }
    }
}

fn two_players(rulebook: &Rulebook, config: Option<&Value>) -> Scene {
    let mut scene = open(rulebook, config);
    for name in PLAYERS {
        scene.join(name);
    }
    scene.ask(1, Request::Ready(true)).unwrap();
    scene.order(Order::Start).unwrap();
    scene
}

const PLAYERS: [&str; 2] = ["A", "B"];

/// Bots choose the moves on a copy of the game, and each is sent from a page that has just reloaded.
fn play_through_reloads(scene: &mut Scene, rulebook: &Rulebook) -> Box<dyn Hosted> {
    let mut copy = (rulebook.resume)(&first_record(scene), &[], 0).unwrap();
    let seats = &rulebook.seating[..PLAYERS.len()];
    for &seat in seats {
        copy.stand_in(seat, Some(Level::Easy));
    }
    let mut sent = 0;
    while let Some(due) = copy.deadline() {
        scene.wait(Moment::from(due - copy.now()));
        copy.catch_up(due);
        for input in copy.inputs_from(sent) {
            sent += 1;
            let (_, input): (Millis, Input<Json>) = input.parse().unwrap();
            let Input::Act { seat, action } = input else {
                panic!("{input:?}")
            };
            let name = PLAYERS[seats.iter().position(|&other| other == seat).unwrap()];
            let before = device_of(scene, seat);
            scene.hang_up(before);
            let after = scene.join(name);
            let view = |device: usize| &scene.devices[device].frame.as_ref().unwrap().view;
            assert_eq!(view(after), view(before));
            scene.ask(after, Request::Act { seat, action }).unwrap();
        }
    }
    copy
}

/// The latest to connect for that seat.
fn device_of(scene: &Scene, seat: Seat) -> usize {
    let member = scene.devices[0].lobby.chair(seat).unwrap().member;
    let mut devices = scene.devices.iter();
    devices
        .rposition(|device| Some(device.me) == member)
        .unwrap()
}

#[test]
fn a_game_of_turns_and_its_rematch_are_played_to_the_end_through_reloads() {
    // A bot stamps its touches in a race, which a device may not.
    for rulebook in shared_games().filter(|rulebook| !rulebook.is_raced) {
        let mut scene = two_players(rulebook, None);
        for round in 0..2 {
            let copy = play_through_reloads(&mut scene, rulebook);
            let expected = judge::verify(copy.record().text()).unwrap();
            assert_eq!(scene.finished()[round].0.summary, expected.summary);
            for &seat in &rulebook.seating[..PLAYERS.len()] {
                let device = device_of(&scene, seat);
                let frame = scene.devices[device].frame.as_ref().unwrap();
                assert_eq!(frame.view, copy.view(Some(seat)), "{}", rulebook.game);
                scene.ask(device, Request::Rematch(true)).unwrap();
            }
        }
    }
}

#[test]
fn stand_ins_finish_any_game_and_are_credited_with_it() {
    for rulebook in shared_games() {
        let mut scene = two_players(rulebook, None);
        leave_to_stand_ins(&mut scene);
        let (game, _) = &scene.finished()[0];
        assert!(!game.was_finished_early, "{}", rulebook.game);
        let bots = [Some(Level::Hard), Some(Level::Easy)];
        assert!(game.seats.iter().map(|seat| seat.bot).eq(bots));
        for device in &scene.devices {
            let chairs = device.lobby.chairs.iter();
            assert!(chairs.map(|chair| chair.credited_bot).eq(bots));
        }
    }
}

#[test]
fn time_limits_end_a_card_game_in_which_nobody_moves() {
    for game in ["kariba", "queens"] {
        let config = json!({ "time_limit": 10 });
        let mut scene = two_players(rulebook(game).unwrap(), Some(&config));
        scene.wait_until(|scene| !scene.devices[0].lobby.is_playing());
        assert!(scene.devices[1].texts.concat().contains("timed_out"));
        assert_eq!(scene.finished().len(), 1);
    }
}
