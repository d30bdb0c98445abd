use super::*;
use crate::record::RecordId;

fn person(name: &str) -> Person {
    Person::among(&[], name.to_owned())
}

fn edit(before: &Person, change: impl FnOnce(&mut Person)) -> Edit {
    let mut after = before.clone();
    change(&mut after);
    Edit {
        before: before.clone(),
        after: Some(after),
        is_new: false,
    }
}

#[test]
fn the_first_four_people_get_different_mascots_and_the_first_eight_different_colours() {
    let mut people = Vec::new();
    for _ in 0..5 {
        people.push(Person::among(&people, "하늘".to_owned()));
    }
    let faces = people.iter().map(|one| (one.face.mascot, one.face.colour));
    assert!(faces.eq([(0, 0), (1, 1), (2, 2), (3, 3), (0, 4)]));
}

#[test]
fn two_devices_changes_to_one_person_both_hold_in_either_order() {
    let known = person("Mum");
    let one = edit(&known, |mum| {
        mum.name = "엄마".to_owned();
        mum.set_note("bureau.ending.a", 1);
    });
    let other = edit(&known, |mum| {
        mum.face.colour = 5;
        mum.set_note("bureau.ending.b", 1);
    });
    for edits in [[one.clone(), other.clone()], [other, one]] {
        let mut person = Some(known.clone());
        for edit in edits {
            person = edit.applied_to(person);
        }
        let mum = person.unwrap();
        assert_eq!((&*mum.name, mum.face.colour), ("엄마", 5));
        assert!(mum.is_called(" mum") && mum.notes.len() == 2);
    }
}

#[test]
fn making_someone_who_exists_changes_only_what_was_chosen() {
    let mut known = person("하늘");
    known.face.mascot = 3;
    let made = edit(&person("하늘"), |child| child.is_child = true);
    let child = made.applied_to(Some(known)).unwrap();
    assert_eq!((child.face.mascot, child.is_child), (3, true));
}

#[test]
fn undoing_an_edit_that_may_have_arrived_is_sent_too() {
    let known = person("Mum");
    let sent = edit(&known, |mum| mum.face.colour = 5);
    let mut edits = Edits::default();
    edits.add(sent.clone());
    edits.note_sent();
    let changed = sent.after.clone().unwrap();
    edits.add(edit(&changed, |mum| mum.face.colour = 3));
    edits.add(edit(&changed, |mum| mum.face.colour = 0));
    assert_eq!(edits.next().len(), 2);
    assert_eq!(edits.applied_to(vec![changed]), [known]);
    edits.confirm(&sent);
    assert_eq!(edits.next().len(), 1);
}

#[test]
fn a_name_that_was_used_for_a_moment_touches_nobody_in_the_book() {
    let (mum, mut edits) = (person("Mum"), Edits::default());
    let making = Edit {
        is_new: true,
        ..edit(&mum, |_| {})
    };
    edits.add(making.clone());
    edits.add(Edit {
        after: None,
        ..edit(&mum, |_| {})
    });
    assert_eq!(edits.next(), []);
    edits.add(making);
    edits.add(edit(&mum, |typo| typo.name = "Mom".to_owned()));
    let people = edits.applied_to(vec![mum.clone()]);
    assert_eq!(people, [mum, person("Mom")]);
}

#[test]
fn someone_who_is_removed_and_made_again_begins_afresh() {
    let mut known = person("Mum");
    known.is_child = true;
    let mut edits = Edits::default();
    edits.add(Edit {
        after: None,
        ..edit(&known, |_| {})
    });
    assert_eq!(edits.applied_to(vec![known.clone()]), []);
    edits.add(edit(&person("Mum"), |_| {}));
    assert_eq!(edits.applied_to(vec![known]), [person("Mum")]);
}

#[test]
fn a_name_is_tidied_and_must_show() {
    assert_eq!(tidy_person_name(" Mina \t Kim ").unwrap(), "Mina Kim");
    assert_eq!(tidy_person_name(" \u{3164} \u{200B}"), None);
}

#[test]
fn only_a_small_jpeg_is_a_photo() {
    let read = |url: &str| serde_json::from_value::<Photo>(url.into()).is_ok();
    let jpeg = "data:image/jpeg;base64,/9j/";
    assert!(read(&format!("{jpeg}AAAA")));
    assert!(!read(&format!("{jpeg}A);color:red")));
    assert!(!read(&format!("{jpeg}{}", "A".repeat(MAX_PHOTO_CHARS))));
    assert!(!read("data:image/svg+xml,<svg/>"));
}

#[test]
fn a_save_replaces_only_a_copy_that_it_follows_from() {
    let (ours, theirs) = (RecordId([1; 16]), RecordId([2; 16]));
    let save = Save {
        id: ours,
        game: "kariba".to_owned(),
        owner: "하늘".to_owned(),
        players: Vec::new(),
        saved_at: 0,
        revision: 7,
        writer: ours,
        value: None,
    };
    for (lineage, arrival) in [
        (&[][..], Arrival::Later),
        (&[(theirs, 4)], Arrival::Later),
        (&[(ours, 6)], Arrival::Later),
        (&[(ours, 8)], Arrival::Known),
        (&[(ours, 7), (theirs, 9)], Arrival::Known),
        (&[(ours, 6), (theirs, 9)], Arrival::Conflicting),
        (&[(theirs, 5)], Arrival::Conflicting),
    ] {
        assert_eq!(save.arrival(4, lineage), arrival, "{lineage:?}");
    }
}

#[test]
fn the_last_game_s_time_holds_until_morning_unless_it_is_put_off() {
    let at = |hour: u16, minute: u16| hour * 60 + minute;
    let nine = LastGame {
        minute: Some(at(21, 0)),
        off_until: 0,
    };
    let times = [at(20, 59), at(21, 0), at(0, 30), at(4, 59), at(5, 0)];
    assert_eq!(
        times.map(|minute| nine.has_come(0, minute)),
        [false, true, true, true, false]
    );
    assert!(!LastGame::default().has_come(0, at(23, 0)));

    let (off, hour) = (nine.off_for_tonight(0, at(22, 0)), 3_600_000);
    assert!(!off.has_come(6 * hour, at(4, 0)));
    assert!(off.has_come(23 * hour, at(21, 0)));
}
