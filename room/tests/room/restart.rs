use judge::Seat;
use judge::halli::Action;
use room::limits::RESUME_TIMEOUT;
use room::protocol::Order;
use room::{Reason, RestoreError, Room};

use crate::support::{SYSTEM, Scene, seating};

pub fn restart(scene: &mut Scene, state: &str, log: &str) {
    scene.now += 3_600_000;
    scene.room = Room::restore(state, log, scene.now, SYSTEM).unwrap();
    scene.devices.clear();
}

#[test]
fn a_game_goes_on_where_it_was_once_its_players_are_back() {
    let mut scene = Scene::playing(&["A", "B"]);
    (0..5).for_each(|_| scene.flip(0));
    scene.wait(200);
    let before = scene.devices[0].frame.clone().unwrap();
    let (state, log) = scene.stored();
    restart(&mut scene, &state, &log);

    scene.join("B");
    scene.wait(RESUME_TIMEOUT - 1);
    assert_eq!(scene.act(0, 3, Action::FlipNow), Err(Reason::Paused));
    let after = scene.devices[0].frame.clone().unwrap();
    assert_eq!((after.now, after.view), (before.now, before.view));
    scene.join("A");
    scene.flip(0);

    // The log goes on from what was restored.
    let (state, log) = scene.stored();
    restart(&mut scene, &state, &log);
    scene.join("A");
    scene.wait(RESUME_TIMEOUT);
    assert!(!scene.devices[0].lobby.round.unwrap().is_paused);
    assert_eq!(
        scene.devices[0]
            .view()
            .seats
            .iter()
            .map(|seat| seat.up)
            .sum::<usize>(),
        6
    );
}

#[test]
fn a_finished_game_is_offered_again_until_it_has_been_filed() {
    let mut scene = Scene::playing(&["A", "B"]);
    scene.order(Order::Finish).unwrap();
    let restart_and_count = |scene: &mut Scene| {
        let (state, log) = scene.stored();
        restart(scene, &state, &log);
        scene.join("A");
        scene.finished().len()
    };
    assert_eq!(restart_and_count(&mut scene), 2);
    let game = scene.finished().remove(0).0;
    assert_eq!(scene.finished()[1].0, game);

    scene.room.note_filed(scene.now, game.id);
    scene.wait(1);
    assert_eq!(restart_and_count(&mut scene), 2);
}

/// Never regenerate the files in `tests/golden`: add new ones.
#[test]
fn the_first_format_opens_whole_and_a_later_one_is_refused() {
    let (state, log) = (
        include_str!("../golden/state-1.json"),
        include_str!("../golden/log-1.jsonl"),
    );
    let mut scene = Scene::lobby(&[]);
    restart(&mut scene, state, log);
    scene.join("엄마");
    assert_eq!(seating(&scene.devices[0]), "1 엄마, 2 hard, 3 Dad");
    let view = scene.devices[0].view();
    let piles = |seat| {
        view.seat(Seat(seat))
            .map(|seat| (seat.down, seat.up))
            .unwrap()
    };
    assert_eq!([piles(1), piles(2), piles(3)], [(14, 0), (24, 1), (16, 1)]);

    scene.order(Order::Finish).unwrap();
    let scores = scene.devices[0].lobby.scores.iter();
    let names: Vec<_> = scores.map(|score| score.profile.name.as_deref()).collect();
    assert_eq!(names, [Some("엄마"), Some("Dad")]);

    for (version, later) in [
        (r#""format":1"#, r#""format":99"#),
        (r#""rules":1"#, r#""rules":99"#),
    ] {
        assert!(matches!(
            Room::restore(&state.replacen(version, later, 1), log, 0, SYSTEM),
            Err(RestoreError::Newer)
        ));
    }
}

#[test]
fn the_second_format_opens_with_its_evening() {
    let (state, log) = (
        include_str!("../golden/state-2.json"),
        include_str!("../golden/log-2.jsonl"),
    );
    let mut scene = Scene::lobby(&[]);
    restart(&mut scene, state, log);
    assert!(scene.room.put_away_at().is_some());
    scene.join("엄마");
    assert!(scene.seen().is_held());
    assert_eq!(scene.scores(), "엄마 0/1, 하늘 1/1, Dad 0/1");
    scene.order(Order::Finish).unwrap();
    scene.change_game("halli");
    assert_eq!(seating(&scene.devices[0]), "1 엄마, 2 하늘, 3 Dad");
    let config: judge::halli::Config = scene.seen().config.parse().unwrap();
    assert_eq!((config.pace, config.delays), (1_000, [300, 0, 0, 0]));
    scene
        .order(Order::Readmit(scene.seen().removed[0].member))
        .unwrap();
    let back = scene.join("gone");
    assert_eq!(scene.devices[back].closed, None);
}
