//! People, as devices make and change them.

use judge::people::{Edit, LastGame, MAX_EDITS, MAX_PEOPLE, Person, Photo, SyncRequest};
use store::{Book, Location, Store};

use crate::support::{DAY, Database, EVERYTHING, file_has, game, now, standings};

on_both! {
    two_devices_edits_of_one_person_both_hold,
    a_person_who_is_made_twice_is_one_and_has_the_games_of_that_name,
    a_merge_of_two_people_can_be_undone,
    a_removed_person_s_games_stay,
    people_are_copied_restored_and_erased,
    a_full_book_refuses_only_the_new_person,
    only_what_a_device_lacks_is_sent_to_it,
}

const PHOTO: &str = "data:image/jpeg;base64,/9j/HaneulsFace";

fn edit(before: &Person, change: impl FnOnce(&mut Person)) -> Edit {
    let mut after = before.clone();
    change(&mut after);
    Edit {
        before: before.clone(),
        after: Some(after),
        is_new: false,
    }
}

fn request(edits: Vec<Edit>) -> SyncRequest {
    SyncRequest {
        edits,
        ..SyncRequest::default()
    }
}

async fn send(book: &Book, edit: Edit) -> Vec<Person> {
    let reply = book.sync(&request(vec![edit])).await.unwrap();

    reply.people.unwrap()
}

pub async fn make(book: &Book, name: &str, change: impl FnOnce(&mut Person)) -> Person {
    let people = send(book, edit(&Person::among(&[], name.to_owned()), change)).await;
    let made = people.into_iter().find(|person| person.is_called(name));
    made.unwrap()
}

pub async fn remove(book: &Book, before: Person) {
    let (after, is_new) = (None, false);
    send(
        book,
        Edit {
            before,
            after,
            is_new,
        },
    )
    .await;
}

fn give_photo(person: &mut Person) {
    person.face.photo = Some(Photo::try_from(PHOTO.to_owned()).unwrap());
}

async fn names(book: &Book) -> Vec<String> {
    let people = book.people().await.unwrap();
    people.into_iter().map(|person| person.name).collect()
}

async fn two_devices_edits_of_one_person_both_hold(db: Database) {
    let known = make(&db.book, "Mum", |_| {}).await;
    make(&db.book, "Dad", |_| {}).await;
    db.book.insert(&game(1, 0, "Mum", "Dad")).await.unwrap();
    let renaming = edit(&known, |mum| mum.name = "엄마".to_owned());
    send(&db.book, renaming.clone()).await;
    let other = edit(&known, |mum| {
        give_photo(mum);
        mum.set_note("halli.best", 600);
    });
    send(&db.book, other).await;
    // Its reply was lost, so it comes again.
    let people = send(&db.book, renaming).await;
    let mum = &people[0];
    assert_eq!((&*mum.name, &*mum.other_names[0]), ("엄마", "Mum"));
    assert!(mum.face.photo.is_some() && mum.note("halli.best") == Some(600));
    assert_eq!(people.len(), 2);
    assert_eq!(standings(&db.book).await, "엄마 1/1, Dad 0/1");
    db.book.separate("Mum").await.unwrap();
    assert_eq!(names(&db.book).await, ["Mum", "Dad"]);
}

async fn a_person_who_is_made_twice_is_one_and_has_the_games_of_that_name(db: Database) {
    db.book.insert(&game(1, 0, "Mina", "Guest")).await.unwrap();
    assert_eq!(names(&db.book).await, [""; 0]);
    make(&db.book, "mina", |mina| mina.is_child = true).await;
    let mina = make(&db.book, "MINA", |mina| mina.face.colour = 3).await;
    assert_eq!((mina.is_child, mina.face.colour), (true, 3));
    assert_eq!(names(&db.book).await, ["Mina"]);

    db.book.delete(&crate::support::id(1)).await.unwrap();
    db.store.look_after(now() + 40 * DAY).await.unwrap();
    assert_eq!(names(&db.book).await, ["Mina"]);
}

async fn a_merge_of_two_people_can_be_undone(db: Database) {
    let mom = make(&db.book, "Mom", |mom| mom.set_note("bureau.a", 1)).await;
    make(&db.book, "엄마", |mum| {
        mum.face.mascot = 2;
        mum.set_note("bureau.b", 1);
    })
    .await;
    db.book.merge("Mom", "엄마").await.unwrap();
    db.book.rename("엄마", "어머니").await.unwrap();
    let [merged] = &db.book.people().await.unwrap()[..] else {
        panic!()
    };
    assert_eq!((merged.face.mascot, merged.notes.len()), (2, 2));
    db.book.separate("Mom").await.unwrap();
    assert_eq!(db.book.people().await.unwrap()[0], mom);
}

async fn a_removed_person_s_games_stay(db: Database) {
    let child = make(&db.book, "하늘", give_photo).await;
    let visitor = make(&db.book, "Visitor", |_| {}).await;
    db.book.insert(&game(1, 0, "하늘", "Dad")).await.unwrap();
    remove(&db.book, child.clone()).await;
    remove(&db.book, visitor).await;
    assert_eq!(names(&db.book).await, [""; 0]);
    assert_eq!(standings(&db.book).await, "하늘 1/1, Dad 0/1");
    assert_eq!(db.book.player("Visitor").await.unwrap(), None);

    // A device that was offline had changed them meanwhile.
    let people = send(&db.book, edit(&child, |child| child.is_child = true)).await;
    assert!(people[0].is_child && people[0].face == child.face);
}

async fn people_are_copied_restored_and_erased(db: Database) {
    make(&db.book, "하늘", give_photo).await;
    let other = db.store.book("other");
    make(&other, "하늘", |child| child.is_child = true).await;
    other.copy_from(&db.book, EVERYTHING).await.unwrap();
    let [child] = &other.people().await.unwrap()[..] else {
        panic!()
    };
    assert!(child.is_child && child.face.photo.is_some());

    let file = db.folder.path().join("backup.db");
    assert_eq!(db.location.back_up(&file).await.unwrap(), None);
    let backup = Store::open(&Location::Sqlite(file)).await.unwrap();
    let before = db.book.people().await.unwrap();
    db.store.erase(&db.book).await.unwrap();
    assert_eq!(names(&db.book).await, [""; 0]);
    db.store.restore(&backup).await.unwrap();
    assert_eq!(db.book.people().await.unwrap(), before);
}

async fn a_full_book_refuses_only_the_new_person(db: Database) {
    let person = |number: usize| Person::among(&[], number.to_string());
    let mut edits: Vec<_> = (0..=2 * MAX_PEOPLE)
        .map(|n| edit(&person(n), |_| {}))
        .collect();
    edits.push(edit(&person(0), |first| first.is_child = true));
    assert!(db.book.sync(&request(edits.clone())).await.is_err());
    for some in edits.chunks(MAX_EDITS) {
        db.book.sync(&request(some.to_vec())).await.unwrap();
    }
    let people = db.book.people().await.unwrap();
    assert_eq!((people.len(), people[0].is_child), (2 * MAX_PEOPLE, true));
}

async fn only_what_a_device_lacks_is_sent_to_it(db: Database) {
    let first = db.book.sync(&SyncRequest::default()).await.unwrap();
    assert!(!db.book.exists().await.unwrap());
    let last_game = LastGame {
        minute: Some(1_260),
        off_until: 0,
    };
    let mut again = SyncRequest {
        fingerprint: first.fingerprint,
        last_game: Some(last_game),
        ..SyncRequest::default()
    };
    assert_eq!(db.book.sync(&again).await.unwrap().people, None);
    make(&db.book, "Dad", |_| {}).await;
    again.last_game = None;
    let reply = db.book.sync(&again).await.unwrap();
    assert_eq!(
        (reply.people.unwrap().len(), reply.last_game),
        (1, last_game)
    );
}

#[tokio::test]
async fn a_removed_photo_leaves_the_old_copies_too() {
    let db = Database::sqlite().await;
    let child = make(&db.book, "하늘", give_photo).await;
    db.store.look_after(now()).await.unwrap();
    let copy = db.copies().remove(0);
    db.store.look_after(now() + 40 * DAY).await.unwrap();
    assert!(file_has(&copy, PHOTO));
    send(&db.book, edit(&child, |child| child.face.photo = None)).await;
    db.store.look_after(now() + 41 * DAY).await.unwrap();
    assert!(!file_has(&copy, PHOTO) && !file_has(&db.file(), PHOTO));
}

#[tokio::test]
async fn the_players_of_every_released_database_become_people_once() {
    let golden: [(&[u8], &[&str]); 3] = [
        (
            include_bytes!("../golden/schema-1.db"),
            &["Dad", "엄마", "=1+1", "Mom", "하늘"],
        ),
        (
            include_bytes!("../golden/schema-4.db"),
            &["Dad", "엄마", "=1+1", "하늘"],
        ),
        (
            include_bytes!("../golden/schema-5.db"),
            &["Dad", "Mum", "하늘", "=1+1"],
        ),
    ];
    for (bytes, expected) in golden {
        let folder = tempfile::tempdir().unwrap();
        let location = Location::Sqlite(folder.path().join("games.db"));
        std::fs::write(location.to_string(), bytes).unwrap();
        let store = Store::open(&location).await.unwrap();
        let mut people = store.household().people().await.unwrap();
        assert_eq!(names(&store.household()).await, expected);
        assert!(people.iter().any(|person| person.is_called("Mom")));
        assert_ne!(people[0].face, people[1].face);

        remove(&store.household(), people.remove(0)).await;
        store.close().await;
        let book = Store::open(&location).await.unwrap().household();
        assert_eq!(names(&book).await, expected[1..]);
    }
}
