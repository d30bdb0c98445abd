//! A village's presence, driven by devices on a clock that the test moves.

use std::sync::Arc;
use std::sync::mpsc::{Receiver, sync_channel};

use judge::village::{
    Account, Character, Clock, Footstep, Gift, Item, LedgerLine, PlayerId, Village, World,
};
use room::limits::{MAX_KNOCKING, RESIDENT_TIMEOUT};
use room::village::protocol::{Company, Hello, Message, Request, VERSION};
use room::village::{Arrival, LedgerAnswer, Presence, StoredPresence};
use room::{Code, LineId, Moment, Reason};

const BACKLOG: usize = 64;

struct Device {
    line: LineId,
    inbox: Receiver<Arc<str>>,
    heard: Vec<Message>,
}

struct Test {
    presence: Presence,
    now: Moment,
    lines: u64,
}

fn code() -> Code {
    Code::from_random(1)
}

impl Device {
    fn latest<T>(&mut self, pick: impl Fn(&Message) -> Option<T>) -> Option<T> {
        let fresh = self.inbox.try_iter();
        (self.heard).extend(fresh.map(|text| serde_json::from_str::<Message>(&text).unwrap()));
        self.heard.iter().rev().find_map(pick)
    }

    fn has_heard(&mut self, message: &Message) -> bool {
        self.latest(|heard| (heard == message).then_some(()))
            .is_some()
    }

    fn company(&mut self) -> Company {
        let company = self.latest(|message| match message {
            Message::Company(company) => Some(company.clone()),
            _ => None,
        });
        company.unwrap_or_default()
    }

    fn closed(&mut self) -> Option<Reason> {
        self.latest(|message| match message {
            Message::Closed(reason) => Some(reason.clone()),
            _ => None,
        })
    }
}

impl Test {
    fn new() -> Self {
        Self {
            presence: Presence::new("household".to_owned(), 0),
            now: 0,
            lines: 0,
        }
    }

    /// A resident, who has made a code.
    fn inviting() -> (Self, Device) {
        let mut test = Self::new();
        let child = test.resident(1);
        test.send(&child, Request::Invite(true));
        assert!(test.presence.take_wish_for_code());
        test.presence.invite(code());
        (test, child)
    }

    fn connect(&mut self, id: PlayerId, edit: impl FnOnce(&mut Arrival)) -> Device {
        self.lines += 1;
        let (secret, line) = (format!("player {id}"), LineId(self.lines));
        let mut arrival = Arrival {
            line,
            id,
            keys: vec![secret.clone()],
            is_resident: true,
            is_suspect: false,
            hello: Hello {
                protocol: VERSION,
                build: None,
                code: None,
                accounts: vec![Account { secret, read: 0 }],
                tab: 0,
                is_retry: false,
                name: Some(format!("Name {id}")),
                mascot: 0,
                scarf: 0,
                clock: Clock::new(7),
            },
        };
        edit(&mut arrival);
        let (outlet, inbox) = sync_channel(BACKLOG);
        let outlet = Box::new(move |text| outlet.try_send(text).is_ok());
        self.presence.connect(self.now, &arrival, outlet);
        let heard = Vec::new();
        Device { line, inbox, heard }
    }

    fn resident(&mut self, id: PlayerId) -> Device {
        self.connect(id, |_| ())
    }

    fn knock(&mut self, id: PlayerId, is_retry: bool) -> Device {
        self.connect(id, |arrival| {
            arrival.is_resident = false;
            (arrival.hello.code, arrival.hello.is_retry) = (Some(code()), is_retry);
            arrival.hello.clock = Clock::new(9).at(1_000_000);
        })
    }

    fn visitor(&mut self, id: PlayerId, host: &Device) -> Device {
        let visitor = self.knock(id, false);
        self.send(host, Request::Admit(id, true));
        visitor
    }

    fn send(&mut self, device: &Device, request: Request) {
        self.presence.handle(self.now, device.line, request);
    }

    fn wait(&mut self, millis: Moment) {
        self.now += millis;
        self.presence.tick(self.now);
    }

    /// What a device is told, when it says that its clock is here and is paused.
    fn time_for(&mut self, device: &mut Device, steps: u32) -> Option<u32> {
        self.send(device, Request::Beat(Clock::new(7).at(steps), false));
        let clock = device.latest(|message| match message {
            Message::Beat(clock) => Some(*clock),
            _ => None,
        });
        clock.unwrap().map(|clock| clock.steps)
    }
}

#[test]
fn a_player_who_is_silent_for_twelve_seconds_is_no_longer_counted() {
    let mut test = Test::new();
    let (mut silent, mut other) = (test.resident(1), test.resident(2));
    test.wait(11_999);
    test.time_for(&mut other, 0);
    assert_eq!(other.company().members.len(), 2);
    assert_eq!(test.presence.deadline(test.now), 12_000);
    test.wait(1);
    assert_eq!(other.company().members.len(), 1);
    assert!(silent.closed().unwrap().is_passing());
}

#[test]
fn a_pause_stops_the_clock_only_for_someone_alone_and_more_play_wins() {
    let mut test = Test::new();
    let mut first = test.resident(1);
    assert_eq!(test.time_for(&mut first, 500), None);
    test.wait(5_000);
    let mut second = test.resident(2);
    assert_eq!(test.time_for(&mut second, 0), Some(500));
    test.wait(1_025);
    assert_eq!(test.time_for(&mut first, 9_999), Some(520));
    test.wait(25);
    assert_eq!(test.time_for(&mut second, 0), Some(521));

    let _ahead = test.connect(3, |arrival| arrival.hello.clock = Clock::new(7).at(8_000));
    assert_eq!(test.time_for(&mut first, 0), Some(8_000));
}

#[test]
fn someone_who_knocks_hears_and_changes_nothing_until_they_are_let_in() {
    let (mut test, mut child) = Test::inviting();
    let mut gran = test.knock(2, false);
    let step = Request::Step(Footstep::default());
    for request in [step.clone(), Request::Admit(2, true), Request::Cheer(0)] {
        test.send(&gran, request);
    }
    test.send(&child, step);
    assert_eq!(test.time_for(&mut gran, 0), None);
    assert!(gran.heard.iter().all(|heard| *heard == Message::Beat(None)));
    assert!(test.presence.village_seen_by("player 2").is_none());
    assert_eq!(child.company().knocking[0].name.as_deref(), Some("Name 2"));
    assert!(!child.has_heard(&Message::Cheer(2, 0)));

    test.send(&child, Request::Admit(2, true));
    assert!(gran.has_heard(&Message::Step(1, Footstep::default())));
    assert_eq!(
        (gran.company().members.len(), gran.company().code),
        (2, None)
    );
    assert_eq!(test.time_for(&mut gran, 5_000), Some(0));
}

#[test]
fn only_a_resident_changes_the_village_or_who_is_in_it() {
    let (mut test, child) = Test::inviting();
    let (mut gran, mut friend) = (test.visitor(2, &child), test.visitor(3, &child));
    let mut world = World::new(Village::new(7), judge::village::Player::new(1, 0, 0));
    world
        .set_present(Character::Doto.villager(), false)
        .unwrap();
    let news = world.village().news_for(&Village::new(7)).remove(0);
    let orders = [
        Request::Village(news.clone()),
        Request::Calm(true),
        Request::Admit(3, false),
        Request::Invite(false),
    ];
    for order in orders.clone() {
        test.send(&gran, order);
    }
    let village = test.presence.village_seen_by("player 3");
    assert_eq!(village, Some(&Village::new(7)));

    for order in orders {
        test.send(&child, order);
    }
    assert!(gran.has_heard(&Message::Village(news)));
    let ends = [friend.closed(), gran.closed()];
    assert_eq!(ends, [Some(Reason::Removed), Some(Reason::Expired)]);
    assert_eq!(test.knock(2, false).closed(), Some(Reason::NoSuchRoom));
}

#[test]
fn one_who_is_put_out_must_knock_again() {
    let (mut test, mut child) = Test::inviting();
    let gran = test.visitor(2, &child);
    test.presence.disconnect(test.now, gran.line);
    test.send(&child, Request::Admit(2, false));
    assert_eq!(test.knock(2, true).closed(), Some(Reason::Removed));
    let _again = test.knock(2, false);
    let company = child.company();
    assert_eq!((company.members.len(), company.knocking.len()), (1, 1));

    let mut pestering = (0..20).map(|_| test.knock(2, false).closed());
    assert!(pestering.any(|closed| closed == Some(Reason::Locked)));
}

#[test]
fn the_code_dies_when_the_last_resident_leaves_or_has_long_been_gone() {
    let (mut test, child) = Test::inviting();
    let (mut gran, mum) = (test.visitor(2, &child), test.resident(3));
    test.send(&child, Request::Leave);
    assert_eq!(gran.closed(), None);
    test.send(&mum, Request::Leave);
    assert_eq!(gran.closed(), Some(Reason::Expired));
    assert!(test.presence.is_over());

    let (mut test, child) = Test::inviting();
    test.wait(5_000);
    test.presence.disconnect(test.now, child.line);
    test.wait(RESIDENT_TIMEOUT - 1);
    let mut gran = test.knock(2, false);
    assert_eq!(gran.closed(), None);
    test.wait(1);
    assert_eq!(
        (gran.closed(), test.presence.code()),
        (Some(Reason::Expired), None)
    );
}

#[test]
fn eight_may_play_and_only_so_many_knock() {
    let (mut test, mut child) = Test::inviting();
    let mut knockers: Vec<_> = (2..)
        .take(MAX_KNOCKING)
        .map(|id| test.knock(id, false))
        .collect();
    assert_eq!(test.knock(99, false).closed(), Some(Reason::RoomFull));
    for id in (2..).take(MAX_KNOCKING) {
        test.send(&child, Request::Admit(id, true));
    }
    assert_eq!(child.company().members.len(), 8);
    assert_eq!(knockers[7].closed(), Some(Reason::RoomFull));
    assert_eq!(test.resident(50).closed(), Some(Reason::RoomFull));
    assert_eq!(test.resident(1).company().members.len(), 8);
}

#[test]
fn a_second_tab_takes_the_player_over_and_the_first_does_not_take_them_back() {
    let mut test = Test::new();
    let mut first = test.resident(1);
    let mut second = test.connect(1, |arrival| arrival.hello.tab = 2);
    let mut retry = test.connect(1, |arrival| arrival.hello.is_retry = true);
    assert_eq!(first.closed(), Some(Reason::TakenOver));
    assert_eq!(
        (retry.closed(), second.closed()),
        (Some(Reason::TakenOver), None)
    );
}

#[test]
fn a_guesser_learns_nothing_but_a_visitor_at_the_same_address_gets_back_in() {
    let (mut test, child) = Test::inviting();
    let _gran = test.visitor(2, &child);
    let mut as_suspect = |id| {
        let mut device = test.connect(id, |arrival| {
            (arrival.is_resident, arrival.is_suspect) = (false, true);
            arrival.hello.code = Some(code());
        });
        device.closed()
    };
    assert_eq!(
        [as_suspect(2), as_suspect(3)],
        [None, Some(Reason::TooManyGuesses)]
    );
}

#[test]
fn a_stored_code_opens_again_and_its_visitors_wait_for_a_resident() {
    const STORED: &str = r#"{"format":1,"village":"household","invitation":{"code":"10000001","admitted":[[2,"player 2"]]}}"#;
    let (mut test, child) = Test::inviting();
    let _gran = test.visitor(2, &child);
    assert_eq!(
        serde_json::to_string(&test.presence.stored()).unwrap(),
        STORED
    );
    assert_eq!(StoredPresence::read(&STORED.replace(":1,", ":2,")), None);

    test.presence = StoredPresence::read(STORED).unwrap().open(test.now);
    let mut gran = test.knock(2, true);
    assert_eq!((gran.closed(), gran.company().members.len()), (None, 0));
    let _child = test.resident(1);
    assert_eq!(gran.company().members.len(), 2);
}

#[test]
fn a_device_that_does_not_read_is_dropped_and_holds_nobody_up() {
    let mut test = Test::new();
    let (mut walker, _deaf) = (test.resident(1), test.resident(2));
    for _ in 0..BACKLOG {
        test.send(&walker, Request::Step(Footstep::default()));
    }
    assert_eq!(walker.company().members.len(), 1);
}

#[test]
fn a_gift_waits_out_a_failing_ledger_and_comes_back_only_if_the_ledger_lacks_it() {
    let mut test = Test::new();
    let (mut giver, mut friend) = (test.resident(1), test.resident(2));
    let answer = |test: &mut Test, answer: Option<LedgerAnswer>| {
        let jobs = test.presence.take_jobs();
        for job in &jobs {
            test.presence.hear_from_ledger(job, answer.as_ref());
        }
        jobs
    };
    answer(&mut test, Some(LedgerAnswer::default()));
    let gift = Gift {
        id: 5,
        item: Item::Gem,
        friend: 2,
    };
    for _ in 0..2 {
        test.send(&giver, Request::Give(gift));
    }
    let jobs = answer(&mut test, None);
    assert_eq!(jobs.len(), 1);
    assert_eq!(jobs[0].gift, Some((gift, Some(("player 2".to_owned(), 0)))));
    assert!(!giver.has_heard(&Message::Returned(5)));

    // The write had got through, and the friend's first reading fails too.
    answer(&mut test, None);
    test.time_for(&mut friend, 0);
    let line = LedgerLine {
        account: 0,
        number: 1,
        gift,
        is_received: true,
    };
    answer(
        &mut test,
        Some(LedgerAnswer {
            has_gift: false,
            lines: vec![line],
        }),
    );
    assert!(friend.has_heard(&Message::Ledger(line)));

    test.send(
        &giver,
        Request::Give(Gift {
            id: 6,
            friend: 9,
            ..gift
        }),
    );
    let jobs = answer(&mut test, Some(LedgerAnswer::default()));
    assert_eq!(jobs[0].gift.as_ref().unwrap().1, None);
    assert!(giver.has_heard(&Message::Returned(6)));
}

#[test]
fn players_who_look_the_same_get_different_scarves_and_a_reload_keeps_them() {
    let mut test = Test::new();
    let _others = [1, 2, 3].map(|id| test.resident(id));
    let _puppy = test.connect(4, |arrival| arrival.hello.mascot = 1);
    let members = test.resident(2).company().members;
    let scarves: Vec<_> = members.iter().map(|one| (one.id, one.scarf)).collect();
    assert_eq!(scarves, [(1, 0), (3, 2), (4, 0), (2, 1)]);
}
