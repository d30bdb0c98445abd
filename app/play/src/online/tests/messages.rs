//! Keeping in step with the room.

use judge::Json;
use judge::record::RecordId;
use leptos::prelude::*;
use room::limits::CHAT_HISTORY;
use room::protocol::{Message, Order, Request};
use room::{Lobby, MemberId, Profile, Reason, RoundInfo, Said, Speech};

use super::{Device, frame, sync};
use crate::online::agreed_choices;
use crate::online::client::{News, Status};
use crate::testing::{overhear, page};

fn locked(seq: u32) -> Message {
    let lobby = Lobby {
        is_locked: true,
        ..Lobby::default()
    };
    Message::Lobby { seq, lobby }
}

fn playing(game: u8) -> Lobby {
    let round = RoundInfo {
        id: RecordId([game; 16]),
        is_paused: false,
        is_held: false,
        is_over: false,
        is_filed: false,
    };
    Lobby {
        round: Some(round),
        ..Lobby::default()
    }
}

#[test]
fn the_next_message_is_applied() {
    let _page = page();
    let mut device = Device::in_room(1, Lobby::default());
    device.room.hear(locked(11));
    assert!(device.room.lobby.get_untracked().is_locked);
    assert_eq!(device.sent(), []);
}

#[test]
fn a_gap_or_a_repeat_asks_for_one_resync_and_nothing_is_applied_until_it_comes() {
    let _page = page();
    for stray in [10, 12] {
        let mut device = Device::in_room(1, Lobby::default());
        for seq in [stray, 11, 13] {
            device.room.hear(locked(seq));
        }
        assert!(!device.room.lobby.get_untracked().is_locked);
        assert_eq!(device.sent(), [Request::Resync]);

        device.room.hear(sync(13, 1, Lobby::default(), None));
        device.room.hear(locked(14));
        assert!(device.room.lobby.get_untracked().is_locked);
    }
}

#[test]
fn a_ping_uncovers_a_lost_last_message_and_a_lost_resync() {
    let _page = page();
    let mut device = Device::in_room(1, Lobby::default());
    device.room.hear(Message::Ping { seq: 10, number: 1 });
    assert_eq!(device.sent(), [Request::Pong(1)]);
    for number in [2, 3] {
        device.room.hear(Message::Ping { seq: 11, number });
        assert_eq!(device.sent(), [Request::Pong(number), Request::Resync]);
    }
}

#[test]
fn a_request_made_offline_is_refused_and_never_sent_later() {
    let _page = page();
    let mut before = Device::in_room(1, Lobby::default());
    let (room, news) = (before.room, overhear(before.room.news));
    room.status.set(Status::Reconnecting);
    room.send(&Request::Leave);
    assert!(matches!(news()[..], [News::Refused(Reason::Unavailable)]));
    assert!(room.is_paused());

    let mut after = Device::linked(room);
    room.hear(sync(10, 1, Lobby::default(), None));
    room.send(&Request::Ready(true));
    assert_eq!(before.sent(), []);
    assert_eq!(after.sent(), [Request::Ready(true)]);
    assert!(!room.is_paused());
}

#[test]
fn the_chat_keeps_only_its_latest_lines() {
    let _page = page();
    let room = Device::in_room(1, Lobby::default()).room;
    let line = |number: usize| Said {
        member: MemberId(2),
        profile: Profile::default(),
        speech: Speech::Text(number.to_string()),
    };
    for (number, seq) in (0..CHAT_HISTORY + 2).zip(11..) {
        room.hear(Message::Said {
            seq,
            said: line(number),
        });
    }
    let latest: Vec<Said> = (2..CHAT_HISTORY + 2).map(line).collect();
    assert_eq!(room.chat.get_untracked(), latest);
}

fn own_line(words: &str) -> Said {
    Said {
        member: MemberId(1),
        profile: Profile::default(),
        speech: Speech::Text(words.to_owned()),
    }
}

#[test]
fn after_a_drop_only_the_lines_that_did_not_get_through_are_said_again() {
    let _page = page();
    let mut before = Device::in_room(1, Lobby::default());
    let room = before.room;
    let [hello, again, lost, waiting] = ["hi", "hi", "lost", "waiting"].map(own_line);
    room.say(hello.speech.clone());
    room.hear(Message::Said {
        seq: 11,
        said: hello.clone(),
    });
    room.say(again.speech.clone());
    room.say(lost.speech.clone());
    room.status.set(Status::Reconnecting);
    room.say(waiting.speech.clone());
    assert_eq!(before.sent().len(), 3);

    let mut after = Device::linked(room);
    room.hear(Message::Sync {
        seq: 20,
        you: MemberId(1),
        lobby: Lobby::default(),
        chat: vec![hello, again],
        frame: None,
    });
    let unsent = [lost.speech, waiting.speech];
    assert_eq!(room.unsent.get_untracked(), unsent);
    assert_eq!(after.sent(), unsent.map(Request::Say));
}

#[test]
fn a_refused_line_is_handed_back() {
    let _page = page();
    let room = Device::in_room(1, Lobby::default()).room;
    let (news, speech) = (overhear(room.news), own_line("hi").speech);
    room.say(speech.clone());
    room.hear(Message::Refused(Reason::ChatTooFast));
    assert!(matches!(&news()[..], [News::Unsaid(unsaid), News::Refused(_)] if *unsaid == speech));
    assert!(room.unsent.get_untracked().is_empty());
}

#[test]
fn a_device_that_left_while_cut_off_says_so_when_the_link_is_back() {
    let _page = page();
    let mut device = Device::in_room(1, Lobby::default());
    device.room.status.set(Status::Shut(Reason::Left));
    device.room.hear(sync(10, 1, Lobby::default(), None));
    assert_eq!(device.sent(), [Request::Leave]);
    assert!(!device.room.is_online());
}

#[test]
fn a_frame_goes_to_the_table_of_its_own_game_only() {
    let _page = page();
    let room = Device::in_room(1, playing(1)).room;
    let news = overhear(room.news);
    let hear_frame = |seq| {
        room.hear(Message::Frame {
            seq,
            frame: frame("view"),
        });
    };
    hear_frame(11);
    assert_eq!(room.round.get_untracked(), Some(RecordId([1; 16])));
    assert!(news().is_empty());

    hear_frame(12);
    room.hear(sync(20, 1, playing(1), Some(frame("view"))));
    assert!(matches!(
        news()[..],
        [News::Frame(_, false), News::Frame(_, true)]
    ));

    room.hear(sync(30, 1, playing(2), Some(frame("rematch"))));
    assert_eq!(room.round.get_untracked(), Some(RecordId([2; 16])));
    assert_eq!(room.frame.get_value(), Some(frame("rematch")));
    assert!(news().is_empty());

    room.hear(locked(31));
    assert_eq!(room.round.get_untracked(), None);
}

#[test]
fn the_hosts_choice_shows_before_the_room_has_answered() {
    let _page = page();
    let mut device = Device::in_room(
        1,
        Lobby {
            config: Json::of(&3),
            ..Lobby::default()
        },
    );
    let choices = agreed_choices::<u8>(device.room);
    assert_eq!(choices.config.get_untracked(), 3);
    choices.set.run(5);
    assert_eq!(choices.config.get_untracked(), 5);
    assert_eq!(
        device.sent(),
        [Request::Host(Order::Configure(Json::of(&5)))]
    );
}

#[test]
fn the_page_of_an_earlier_game_neither_shows_the_next_nor_sends_to_it() {
    let _page = page();
    let mut device = Device::in_room(1, Lobby::default());
    let lobby = Lobby {
        game: "another".to_owned(),
        ..playing(1)
    };
    device.room.hear(Message::Lobby {
        seq: 11,
        lobby: lobby.clone(),
    });
    device
        .room
        .hear(sync(12, 1, lobby, Some(frame("of another game"))));
    device.room.send(&Request::Ready(true));
    device.room.hear(Message::Ping { seq: 12, number: 5 });
    assert_eq!(device.room.status.get_untracked(), Status::Following);
    assert_eq!(device.room.lobby.get_untracked(), Lobby::default());
    assert_eq!(device.room.frame.get_value(), None);
    assert_eq!(device.sent(), [Request::Pong(5)]);
}
