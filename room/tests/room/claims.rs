//! Asking for one's seat from another browser.

use judge::{Json, Seat};
use room::Reason;
use room::protocol::{Order, Request};

use crate::support::{Scene, called, seating};

fn hand_over(scene: &Scene, seat: u8, device: usize) -> Order {
    Order::HandOver {
        person: scene.person_in(seat),
        to: scene.devices[device].me,
    }
}

#[test]
fn in_a_game_the_hand_moves_to_the_new_browser_only_once_the_host_agrees() {
    let mut scene = Scene::lobby(&["host", "Gran"]);
    scene.change_game("kariba");
    let mut scene = scene.started();
    scene.wait(10_000);
    let view = |scene: &Scene, device: usize| -> Json {
        scene.devices[device].frame.clone().unwrap().view
    };
    let new = scene.join("Safari");
    let (hand, public) = (view(&scene, 1), view(&scene, new));
    let (claim, grant) = (
        Request::Claim(Some(scene.person_in(3))),
        hand_over(&scene, 3, new),
    );
    assert_eq!(scene.order(grant.clone()), Err(Reason::NotNow));
    assert_eq!(scene.ask(0, claim.clone()), Err(Reason::NotNow));
    scene.ask(new, claim.clone()).unwrap();
    assert_eq!(
        scene.ask(new, Request::Host(grant.clone())),
        Err(Reason::NotHost)
    );
    scene.order(Order::Decline(scene.devices[new].me)).unwrap();
    assert_eq!(scene.order(grant.clone()), Err(Reason::NotNow));
    assert_eq!(view(&scene, new), public);

    scene.ask(new, claim).unwrap();
    scene.order(grant).unwrap();
    assert_ne!(hand, public);
    assert_eq!((view(&scene, new), view(&scene, 1)), (hand, public));
    assert_eq!(
        scene.ask(1, Request::GiveUp(Seat(3))),
        Err(Reason::NotYourSeat)
    );
    scene.ask(new, Request::GiveUp(Seat(3))).unwrap();
    assert_eq!(scene.scores(), "host 1/1, Gran 0/1");
}

#[test]
fn an_owner_takes_companions_along_and_a_companion_moves_alone() {
    let mut scene = Scene::lobby(&["host", "Gran"]);
    scene.ask(1, Request::Bring(called("child"))).unwrap();
    let mut move_to = |browser, seat| {
        let new = scene.join(browser);
        scene
            .ask(new, Request::Claim(Some(scene.person_in(seat))))
            .unwrap();
        scene.order(hand_over(&scene, seat, new)).unwrap();
        assert_eq!(seating(&scene.devices[0]), "1 host, 2 child, 3 Gran");
        let own = scene.seen().chairs_of(scene.devices[new].me);
        own.map(|chair| (chair.seat.0, chair.is_companion))
            .collect::<Vec<_>>()
    };
    assert_eq!(move_to("Safari", 3), [(2, true), (3, false)]);
    assert_eq!(move_to("own phone", 2), [(2, false)]);
}

#[test]
fn a_claim_ends_when_its_device_goes() {
    let mut scene = Scene::playing(&["host", "Gran"]);
    let new = scene.join("Safari");
    scene
        .ask(new, Request::Claim(Some(scene.person_in(3))))
        .unwrap();
    scene.hang_up(new);
    assert_eq!(scene.order(hand_over(&scene, 3, new)), Err(Reason::NotNow));
}

#[test]
fn a_stand_in_host_cannot_take_a_hand_to_look_at() {
    let mut scene = Scene::playing(&["host", "Gran", "child"]);
    scene.hang_up(0);
    scene.wait(10_000);
    let mut grant = |granter: Option<usize>, browser, seat| {
        let new = scene.join(browser);
        let person = scene.devices[new]
            .lobby
            .chair(Seat(seat))
            .unwrap()
            .profile
            .person;
        scene.ask(new, Request::Claim(Some(person))).unwrap();
        if granter.is_none() {
            (1..new).for_each(|device| scene.hang_up(device));
            scene.wait(10_000);
        }
        let to = scene.devices[new].me;
        scene.ask(
            granter.unwrap_or(new),
            Request::Host(Order::HandOver { person, to }),
        )
    };
    assert_eq!(grant(Some(1), "Gran's second", 2), Err(Reason::NotHost));
    assert_eq!(grant(None, "a stranger", 1), Err(Reason::NotHost));
}

#[test]
fn a_host_who_changes_browsers_stays_the_host_and_the_game_goes_to_the_new_book() {
    let mut scene = Scene::playing(&["host", "Gran"]);
    let new = scene.join("Safari");
    scene
        .ask(new, Request::Claim(Some(scene.person_in(1))))
        .unwrap();
    scene.order(hand_over(&scene, 1, new)).unwrap();
    assert_eq!(scene.devices[1].lobby.host, scene.devices[new].me);
    scene.ask(new, Request::Host(Order::Finish)).unwrap();
    assert_eq!(scene.finished()[0].1, ["book of Gran", "book of Safari"]);
}
