//! What a room's game says in the record books, and which books it goes into.

use judge::halli::Action;
use judge::{Level, Seat};
use room::protocol::{Order, Request};

use crate::restart::restart;
use crate::support::{Scene, TODAY};

const SEAT: Seat = Seat(3);

/// A bot flips `bot_flips` cards for B, who then comes back and flips `own_flips`.
fn share_a_seat(bot_flips: usize, own_flips: usize, restarts: bool) -> Scene {
    let mut scene = Scene::playing(&["A", "B"]);
    let flipped = |scene: &Scene| scene.devices[0].view().seat(SEAT).unwrap().up;
    scene.hang_up(1);
    scene.wait_until(|scene| scene.devices[0].lobby.chair(SEAT).unwrap().is_overdue);
    let (seat, bot) = (SEAT, Some(Level::Easy));
    scene.ask(0, Request::StandIn { seat, bot }).unwrap();
    while flipped(&scene) < bot_flips {
        // Refused while it is the bot's turn.
        let _ = scene.act(0, 1, Action::FlipNow);
        scene.wait(10);
    }
    scene.join("B");
    while flipped(&scene) < bot_flips + own_flips {
        scene.flip(0);
        scene.wait(500);
    }
    if restarts {
        let (state, log) = scene.stored();
        restart(&mut scene, &state, &log);
        scene.join("A");
        scene.join("B");
    }
    scene.order(Order::Finish).unwrap();
    scene
}

#[test]
fn a_seat_is_credited_to_whoever_made_most_of_its_moves() {
    for restarts in [false, true] {
        for (bot_flips, own_flips, credited) in
            [(1, 2, None), (1, 1, None), (2, 1, Some(Level::Easy))]
        {
            let mut scene = share_a_seat(bot_flips, own_flips, restarts);
            let shown = |scene: &Scene| scene.devices[0].lobby.chair(SEAT).unwrap().credited_bot;
            let filed = scene.finished()[0].0.seats[1].bot;
            assert_eq!((filed, shown(&scene)), (credited, credited));
            scene.order(Order::ToLobby).unwrap();
            assert_eq!(shown(&scene), None);
        }
    }
}

#[test]
fn a_game_is_dated_by_the_wall_clock_and_not_by_the_rooms_own() {
    let mut scene = Scene::playing(&["A", "B"]);
    scene.order(Order::Finish).unwrap();
    assert_eq!(scene.finished()[0].0.started_at, TODAY);
}

#[test]
fn a_device_that_changes_books_during_a_game_files_it_in_the_new_one() {
    let mut scene = Scene::playing(&["A", "B"]);
    scene.hang_up(1);
    scene.room.change_book(scene.now, "visit of B", "joined");
    scene.order(Order::Finish).unwrap();
    assert_eq!(scene.finished()[0].1, ["book of A", "joined"]);
}
