use std::cell::Cell;
use std::sync::Arc;
use std::sync::mpsc::{Receiver, sync_channel};

use judge::halli::{Action, Config, View};
use judge::{Json, Seat};
use room::protocol::{Frame, Hello, Message, Opening, Order, Request, VERSION};
use room::{
    Change, Code, LineId, Lobby, MemberId, Moment, PersonId, Profile, Reason, Room, System, Visitor,
};

const BACKLOG: usize = 64;

/// What the wall clock always says.
pub const TODAY: i64 = 1_800_000_000_000;

pub const SYSTEM: System = System {
    entropy,
    wall_clock: || TODAY,
};

/// Different each time, and the same in each run.
fn entropy(bytes: &mut [u8]) -> bool {
    thread_local!(static DRAWS: Cell<u8> = const { Cell::new(0) });
    DRAWS.set(DRAWS.get() + 1);
    bytes.fill(DRAWS.get());
    true
}

pub struct Device {
    pub line: LineId,
    inbox: Receiver<Arc<str>>,
    /// Whether the device reads and answers.
    pub is_awake: bool,
    /// How long its pongs take.
    pub round_trip: Moment,
    pongs: Vec<(Moment, u32)>,
    pub texts: Vec<Arc<str>>,
    seq: u32,
    pub me: MemberId,
    pub lobby: Lobby,
    pub frame: Option<Frame>,
    pub refusal: Option<Reason>,
    pub closed: Option<Reason>,
}

impl Device {
    pub fn view(&self) -> View {
        self.frame.as_ref().unwrap().view.parse().unwrap()
    }

    /// Reads the inbox, and checks that nothing is skipped or repeated.
    fn read(&mut self, now: Moment) {
        while let Ok(text) = self.inbox.try_recv() {
            let mut count = |seq| assert_eq!(std::mem::replace(&mut self.seq, seq) + 1, seq);
            match serde_json::from_str(&text).unwrap() {
                Message::Sync {
                    seq,
                    you,
                    lobby,
                    frame,
                    ..
                } => {
                    (self.seq, self.me, self.lobby, self.frame) = (seq, you, lobby, frame);
                }
                Message::Lobby { seq, lobby } => {
                    count(seq);
                    self.lobby = lobby;
                }
                Message::Frame { seq, frame } => {
                    count(seq);
                    self.frame = Some(frame);
                }
                Message::Said { seq, .. } => count(seq),
                Message::Ping { seq, number } => {
                    assert_eq!(seq, self.seq);
                    self.pongs.push((now + self.round_trip, number));
                }
                Message::Photo { .. } => {}
                Message::Refused(reason) => self.refusal = Some(reason),
                Message::Closed(reason) => self.closed = Some(reason),
            }
            self.texts.push(text);
        }
    }
}

/// A room, and what its host would keep. A device is known by its place in `devices`.
pub struct Scene {
    pub room: Room,
    pub now: Moment,
    pub devices: Vec<Device>,
    pub changes: Vec<Change>,
}

impl Scene {
    pub fn with(config: Config, names: &[&'static str]) -> Self {
        let opening = Opening {
            game: "halli".to_owned(),
            config: Some(Json::of(&config)),
        };
        let mut scene = Self {
            room: Room::open(Code::from_random(7), &opening, 0, SYSTEM).unwrap(),
            now: 0,
            devices: Vec::new(),
            changes: Vec::new(),
        };
        for name in names {
            scene.join(name);
        }
        scene
    }

    pub fn lobby(names: &[&'static str]) -> Self {
        Self::with(Config::default(), names)
    }

    pub fn playing(names: &[&'static str]) -> Self {
        Self::lobby(names).started()
    }

    /// Starts the game, and waits until the deal is over.
    pub fn started(mut self) -> Self {
        for device in 0..self.devices.len() {
            self.ask(device, Request::Ready(true)).unwrap();
        }
        self.order(Order::Start).unwrap();
        self.wait(1_200);
        self
    }

    /// The name is the device's token too.
    pub fn join(&mut self, name: &'static str) -> usize {
        self.join_as(name, |_| {})
    }

    pub fn join_as(&mut self, name: &'static str, edit: impl FnOnce(&mut Visitor)) -> usize {
        let line = LineId(self.devices.len() as u64);
        let mut visitor = Visitor {
            line,
            hello: Hello {
                protocol: VERSION,
                build: None,
                code: self.room.code(),
                token: String::new(),
                tab: line.0.try_into().ok(),
                is_retry: false,
                name: Some(name.to_owned()),
                mascot: None,
                colour: None,
            },
            key: format!("key of {name}"),
            book: Some(format!("book of {name}")),
            visit: Some(format!("visit of {name}")),
            is_suspect: false,
        };
        edit(&mut visitor);
        let (outlet, inbox) = sync_channel(BACKLOG);
        let outlet = Box::new(move |text| outlet.try_send(text).is_ok());
        self.room.connect(self.now, visitor, outlet);
        self.devices.push(Device {
            line,
            inbox,
            is_awake: true,
            round_trip: 0,
            pongs: Vec::new(),
            texts: Vec::new(),
            seq: 0,
            me: MemberId::default(),
            lobby: Lobby::default(),
            frame: None,
            refusal: None,
            closed: None,
        });
        self.deliver();
        self.devices.len() - 1
    }

    pub fn hang_up(&mut self, device: usize) {
        self.room.disconnect(self.now, self.devices[device].line);
        self.deliver();
    }

    pub fn ask(&mut self, device: usize, request: Request) -> Result<(), Reason> {
        self.room
            .handle(self.now, self.devices[device].line, request);
        self.deliver();
        self.devices[device].refusal.take().map_or(Ok(()), Err)
    }

    /// Stores the room and opens it again an hour later, with nobody connected.
    pub fn restart(&mut self) {
        let (state, log) = self.stored();
        crate::restart::restart(self, &state, &log);
    }

    pub fn change_game(&mut self, game: &str) {
        self.order(Order::ChangeGame(game.to_owned())).unwrap();
    }

    /// The lobby, as the first device knows it.
    pub fn seen(&self) -> &Lobby {
        &self.devices[0].lobby
    }

    pub fn person_in(&self, seat: u8) -> PersonId {
        self.seen().chair(Seat(seat)).unwrap().profile.person
    }

    /// Each person's wins and games, as in "Mum 1/2, Dad 0/1".
    pub fn scores(&self) -> String {
        let scores = self.seen().scores.iter().map(|score| {
            let name = score.profile.name.as_deref().unwrap_or("-");
            format!("{name} {}/{}", score.wins, score.games)
        });
        scores.collect::<Vec<_>>().join(", ")
    }

    /// Sends an order from the first device.
    pub fn order(&mut self, order: Order) -> Result<(), Reason> {
        self.ask(0, Request::Host(order))
    }

    pub fn act(&mut self, device: usize, seat: u8, action: Action) -> Result<(), Reason> {
        let (seat, action) = (Seat(seat), Json::of(&action));
        self.ask(device, Request::Act { seat, action })
    }

    /// Whose turn it is, as `watcher` sees it.
    pub fn turn(&self, watcher: usize) -> Option<Seat> {
        let seats = self.devices[watcher].view().seats;
        seats
            .iter()
            .find(|seat| seat.may_flip)
            .map(|seat| seat.seat)
    }

    /// Waits for the next turn, and has the latest device of that seat take it.
    pub fn flip(&mut self, watcher: usize) {
        self.wait_until(|scene| scene.turn(watcher).is_some());
        let seat = self.turn(watcher).unwrap();
        let member = self.devices[watcher].lobby.chair(seat).unwrap().member;
        let device = self
            .devices
            .iter()
            .rposition(|device| Some(device.me) == member);
        self.act(device.unwrap(), seat.0, Action::FlipNow).unwrap();
    }

    /// Wakes the room only when it has asked to be woken.
    pub fn wait(&mut self, duration: Moment) {
        let end = self.now + duration;
        while self.now < end && !self.room.has_expired() {
            let pongs = self
                .devices
                .iter()
                .flat_map(|device| &device.pongs)
                .map(|&(due, _)| due);
            let due = self.room.deadline();
            assert!(due > self.now, "the room would spin");
            self.now = pongs.fold(due.min(end), Moment::min);
            if self.now == due {
                self.room.tick(self.now);
            }
            self.deliver();
        }
    }

    pub fn wait_until(&mut self, is_done: impl Fn(&Self) -> bool) {
        let give_up_at = self.now + 600_000;
        while !is_done(self) {
            assert!(self.now < give_up_at);
            self.wait(10);
        }
    }

    fn deliver(&mut self) {
        for device in self.devices.iter_mut().filter(|device| device.is_awake) {
            device.read(self.now);
            for (_, number) in device.pongs.extract_if(.., |(due, _)| *due <= self.now) {
                self.room
                    .handle(self.now, device.line, Request::Pong(number));
            }
        }
        for device in self.devices.iter_mut().filter(|device| device.is_awake) {
            device.read(self.now);
        }
        self.changes.extend(self.room.take_changes());
    }

    /// The state and the log, as a database would have them.
    pub fn stored(&self) -> (String, String) {
        let (mut state, mut log) = (String::new(), String::new());
        for change in &self.changes {
            match change {
                Change::State(newer) => state.clone_from(newer),
                Change::Logged(line) | Change::TimePassed(line) => log.extend([line, "\n"]),
                Change::LogCleared => log.clear(),
                Change::Finished { .. } => {}
            }
        }
        (state, log)
    }

    /// Each finished game, and the books that it is for.
    pub fn finished(&self) -> Vec<(judge::Verified, Vec<&str>)> {
        let games = self.changes.iter().filter_map(|change| match change {
            Change::Finished { record, books } => Some((
                judge::verify(record.text()).unwrap(),
                books.iter().map(String::as_str).collect(),
            )),
            _ => None,
        });
        games.collect()
    }
}

/// Who sits where, as in "1 Mum, 3 Dad".
pub fn seating(device: &Device) -> String {
    let chairs = device.lobby.chairs.iter().map(|chair| {
        let bot = chair.bot.map(judge::Level::id);
        let name = chair.profile.name.as_deref().or(bot);
        format!("{} {}", chair.seat, name.unwrap_or("-"))
    });
    chairs.collect::<Vec<_>>().join(", ")
}

pub fn called(name: &str) -> Profile {
    Profile {
        name: Some(name.to_owned()),
        ..Profile::default()
    }
}
