//! What each kind of device is shown.

use judge::{Json, Level, Seat};
use room::{Chair, Lobby, Member, MemberId, PersonId, Profile, Quality};

use super::{Device, frame};
use crate::hosting::Audience::{self, Alone, BesideShared, Shared};
use crate::online::RoomClient;
use crate::online::claims::claimable;
use crate::online::people::{names, players};
use crate::online::remote::own_views_of;
use crate::testing::page;

const SHARED_PHONE: u32 = 1;
const PHONE: u32 = 2;
const SPECTATOR: u32 = 3;
const TABLE: u32 = 4;

fn chair(seat: u8, member: u32, is_companion: bool) -> Chair {
    Chair {
        seat: Seat(seat),
        member: Some(MemberId(member)),
        is_companion,
        profile: Profile::default(),
        bot: None,
        credited_bot: None,
        is_overdue: false,
        is_out: false,
        usual_seat: None,
    }
}

/// The shared phone has seat 3, and a companion in seat 2. The other phone has seat 4.
fn lobby(has_table: bool) -> Lobby {
    let member = |id| Member {
        id: MemberId(id),
        is_table: id == TABLE,
        ..Member::default()
    };
    let last = if has_table { TABLE } else { SPECTATOR };
    Lobby {
        members: (1..=last).map(member).collect(),
        chairs: vec![
            chair(2, SHARED_PHONE, true),
            chair(3, SHARED_PHONE, false),
            chair(4, PHONE, false),
        ],
        ..Lobby::default()
    }
}

fn client(member: u32, lobby: Lobby) -> RoomClient {
    Device::in_room(member, lobby).room
}

/// The audience, the bottom seat, and the seats that are played here.
fn screen(member: u32, has_table: bool) -> (Audience, u8, Vec<u8>) {
    let players = players(client(member, lobby(has_table)));
    let own = (1..=5).filter(|&seat| players.is_own(Seat(seat)));
    (players.audience, players.bottom.0, own.collect())
}

#[test]
fn a_phone_faces_its_own_seat_and_knows_whether_there_is_a_table() {
    let _page = page();
    assert_eq!(screen(PHONE, false), (Alone, 4, vec![4]));
    assert_eq!(screen(PHONE, true), (BesideShared, 4, vec![4]));
}

#[test]
fn a_shared_phone_faces_its_owner_and_stays_shared_beside_a_table() {
    let _page = page();
    for has_table in [false, true] {
        assert_eq!(screen(SHARED_PHONE, has_table), (Shared, 3, vec![2, 3]));
    }
}

#[test]
fn a_table_and_a_spectator_face_the_first_seat_and_play_none() {
    let _page = page();
    assert_eq!(screen(TABLE, true), (Shared, 2, vec![]));
    assert_eq!(screen(SPECTATOR, true), (Alone, 2, vec![]));
}

#[test]
fn a_watchers_screen_is_shared_with_its_one_companion() {
    let _page = page();
    let mut lobby = lobby(false);
    lobby.chairs.push(chair(5, SPECTATOR, true));
    assert_eq!(players(client(SPECTATOR, lobby)).audience, Shared);
}

#[test]
fn the_main_view_is_an_own_view_only_on_a_players_phone() {
    let _page = page();
    let own_views = |member, lobby, others: &[u8]| {
        let mut frame = frame("main");
        frame.other_views = others
            .iter()
            .map(|&seat| (Seat(seat), Json::of("other")))
            .collect();
        own_views_of(&"main".to_owned(), &frame, client(member, lobby))
    };
    assert_eq!(own_views(PHONE, lobby(true), &[]), ["main"]);
    assert_eq!(
        own_views(SHARED_PHONE, lobby(true), &[3]),
        ["main", "other"]
    );
    assert!(own_views(SPECTATOR, lobby(true), &[]).is_empty());
    assert!(own_views(TABLE, lobby(true), &[]).is_empty());

    let mut with_player = lobby(true);
    with_player.chairs.push(chair(5, TABLE, true));
    assert_eq!(own_views(TABLE, with_player, &[5]), ["other"]);
}

#[test]
fn everyone_has_the_name_and_the_face_that_the_lobby_gives_them() {
    let _page = page();
    let mut lobby = lobby(false);
    lobby.chairs[1].profile.number = Some(2);
    let mina = &mut lobby.chairs[2].profile;
    (mina.name, mina.mascot, mina.colour) = (Some("Mina".to_owned()), 3, Some(6));
    let names = players(client(PHONE, lobby)).names;
    assert_eq!(
        [2, 3, 4].map(|seat| names.of(Seat(seat))),
        ["Kitty Nyang", "Kitty Nyang 2", "Mina"]
    );
    let face = names.face(Seat(4)).unwrap();
    assert_eq!((face.mascot, face.colour), (3, 6));
}

#[test]
fn a_table_screen_goes_by_the_names_of_those_who_play_on_it() {
    let _page = page();
    let mut lobby = lobby(true);
    lobby.members[3].profile.name = Some("iPad".to_owned());
    let called = |lobby: &Lobby| names(lobby, lobby.member(MemberId(TABLE)).into_iter());
    assert_eq!(called(&lobby), "iPad");
    for (seat, name) in [(1, "하늘"), (5, "Gran")] {
        let mut companion = chair(seat, TABLE, true);
        companion.profile.name = Some(name.to_owned());
        lobby.chairs.push(companion);
    }
    assert_eq!(called(&lobby), "하늘, Gran");
}

#[test]
fn a_newcomer_is_offered_only_the_seats_of_earlier_people_who_are_away() {
    let mut lobby = lobby(false);
    lobby.members[0].quality = Quality::Good;
    lobby.chairs[2].profile.person = PersonId(7);
    let offered = |member| claimable(&lobby, lobby.member(MemberId(member)).unwrap());
    assert_eq!(offered(SPECTATOR), [lobby.chairs[2].profile.clone()]);
    assert_eq!(offered(SHARED_PHONE), []);
}

#[test]
fn a_stand_in_takes_the_name_only_once_it_is_credited_with_the_result() {
    let _page = page();
    let mut lobby = lobby(false);
    lobby.chairs[0].bot = Some(Level::Normal);
    let name = |lobby: &Lobby| players(client(PHONE, lobby.clone())).names.of(Seat(2));
    assert_eq!(name(&lobby), "Kitty Nyang");
    lobby.chairs[0].credited_bot = Some(Level::Normal);
    assert_eq!(name(&lobby), "Tock");
}
