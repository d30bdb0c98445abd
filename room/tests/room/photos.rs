use judge::people::MAX_PHOTO_CHARS;
use judge::{Json, Seat};
use room::Reason;
use room::limits::{MAX_PHOTOS, MAX_REQUEST_BYTES, PHOTO_PIECE_CHARS};
use room::protocol::Request;

use crate::support::{Scene, called};

const JPEG: &str = "data:image/jpeg;base64,/9j/";

fn largest() -> String {
    format!("{JPEG:A<MAX_PHOTO_CHARS$}")
}

fn show(scene: &mut Scene, device: usize, person: room::PersonId, url: &str) -> Result<(), Reason> {
    let mut pieces = url.as_bytes().chunks(PHOTO_PIECE_CHARS).peekable();
    while let Some(piece) = pieces.next() {
        let request = Request::ShowPhoto {
            person,
            piece: String::from_utf8(piece.to_vec()).unwrap(),
            is_last: pieces.peek().is_none(),
        };
        assert!(Json::of(&request).text().len() <= MAX_REQUEST_BYTES);
        scene.ask(device, request)?;
    }
    Ok(())
}

#[test]
fn a_photo_goes_only_to_those_who_ask_while_it_is_shown_and_is_never_stored() {
    let mut scene = Scene::lobby(&["A", "B", "C"]);
    let person = scene.person_in(1);
    show(&mut scene, 0, person, &largest()).unwrap();
    let ask = Request::Photo(scene.seen().photo_of(person).unwrap());
    scene.ask(1, Request::HidePhoto(person)).unwrap();
    scene.ask(1, ask.clone()).unwrap();
    assert!(scene.devices[1].texts.concat().contains(&largest()));
    assert!(!scene.stored().0.contains(JPEG));

    scene.ask(0, Request::HidePhoto(person)).unwrap();
    scene.ask(2, ask).unwrap();
    assert!(scene.seen().photos.is_empty());
    assert!(!scene.devices[2].texts.concat().contains(JPEG));
}

#[test]
fn a_photo_goes_with_its_person_and_with_a_restart() {
    let mut scene = Scene::lobby(&["A"]);
    scene.ask(0, Request::Bring(called("child"))).unwrap();
    for seat in [1, 3] {
        let person = scene.person_in(seat);
        show(&mut scene, 0, person, JPEG).unwrap();
    }
    scene.ask(0, Request::Vacate(Seat(3))).unwrap();
    assert_eq!(scene.seen().photos, [(scene.person_in(1), 1)]);
    scene.restart();
    scene.join("A");
    assert!(scene.seen().photos.is_empty());
}

#[test]
fn only_a_few_small_jpegs_of_ones_own_people_are_taken() {
    let mut scene = Scene::lobby(&["A", "B"]);
    let own = scene.person_in(1);
    assert_eq!(show(&mut scene, 1, own, JPEG), Err(Reason::NotYourSeat));
    for url in [largest() + "A", format!("{JPEG});color:red")] {
        assert_eq!(show(&mut scene, 0, own, &url), Err(Reason::BadPhoto));
    }
    for _ in 0..MAX_PHOTOS {
        scene.ask(0, Request::Bring(called("friend"))).unwrap();
        let friend = scene
            .seen()
            .people()
            .map(|(_, profile)| profile.person)
            .max();
        show(&mut scene, 0, friend.unwrap(), JPEG).unwrap();
    }
    assert_eq!(show(&mut scene, 0, own, JPEG), Err(Reason::TooManyPhotos));
}
