//! Whatever devices send, a room stays sound.

use judge::Json;
use room::protocol::{Batch, Hello, Message, Opening, Request};
use room::{Change, Code, LineId, Moment, Room, Visitor};

/// The first line opens the room. Each other is a device's letter, a digit for how long it waits,
/// and what it sends: a hello, a request, a batch of requests, or `.` as it hangs up.
pub fn socket(bytes: &[u8]) {
    let text = String::from_utf8_lossy(bytes);
    let mut lines = text.lines();
    let opening = lines
        .next()
        .and_then(|line| serde_json::from_str::<Opening>(line).ok());
    let opened =
        opening.and_then(|opening| Room::open(Code::from_random(1), &opening, 0, SYSTEM).ok());
    let Some(room) = opened else { return };
    let mut host = Host {
        room,
        now: 0,
        state: String::new(),
        log: String::new(),
    };
    for line in lines {
        if let (Some(&[device, wait]), Some(text)) = (line.as_bytes().first_chunk(), line.get(2..))
        {
            host.wait((1 << (2 * (wait % 8))) - 1);
            host.hear(LineId(device.into()), text);
            host.store();
        }
    }
    let restored = Room::restore(&host.state, &host.log, host.now, SYSTEM);
    assert!(
        host.state.is_empty() || restored.is_ok(),
        "{:?}",
        restored.err()
    );
}

const SYSTEM: room::System = room::System {
    entropy,
    wall_clock: || 0,
};

fn entropy(bytes: &mut [u8]) -> bool {
    bytes.fill(7);
    true
}

struct Host {
    room: Room,
    now: Moment,
    state: String,
    log: String,
}

impl Host {
    fn wait(&mut self, millis: Moment) {
        let (until, mut ticks) = (self.now + millis, 0);
        while self.room.deadline() <= until && !self.room.has_expired() {
            self.now = self.room.deadline().max(self.now);
            self.room.tick(self.now);
            ticks += 1;
            assert!(ticks < 10_000, "the room's timer spins");
        }
        self.now = until;
    }

    fn hear(&mut self, line: LineId, text: &str) {
        if text == "." {
            self.room.disconnect(self.now, line);
        } else if let Ok(request) = serde_json::from_str::<Request>(text) {
            self.room.handle(self.now, line, request);
        } else if let Ok(batch) = serde_json::from_str::<Batch>(text) {
            for text in batch.after(1).into_iter().flatten() {
                self.hear(line, &text);
            }
        } else if let Ok(hello) = serde_json::from_str::<Hello>(text) {
            // No two connections have the same id.
            self.room.disconnect(self.now, line);
            let visitor = Visitor {
                line,
                key: hello.token.clone(),
                hello,
                book: Some("book".to_owned()),
                visit: None,
                is_suspect: false,
            };
            let read = |text: std::sync::Arc<str>| {
                serde_json::from_str::<Message>(&text).expect("a device can read it");
                true
            };
            self.room.connect(self.now, visitor, Box::new(read));
        }
    }

    fn store(&mut self) {
        for change in self.room.take_changes() {
            match change {
                Change::State(state) => self.state = state,
                Change::Logged(line) | Change::TimePassed(line) => self.log.extend([&line, "\n"]),
                Change::LogCleared => self.log.clear(),
                Change::Finished { record, .. } => check_filed(&record),
            }
        }
    }
}

fn check_filed(record: &Json) {
    judge::verify(record.text()).expect("a book takes it");
}
