//! A room for a game of one seat, which no listed game is.

use judge::{Game, Input, Millis, Online, PartyResult, Seat, Seed, Summary};
use serde::Serialize;

use super::*;
use crate::protocol::{Hello, Order, VERSION};

/// A game that its one player wins by acting once.
struct Solo {
    is_over: bool,
}

#[derive(Debug, Serialize, thiserror::Error)]
#[error("never given")]
struct Refusal;

impl Game for Solo {
    const ID: &'static str = "solo";
    const RULES: u32 = 1;

    type Config = ();
    type Action = ();
    type View = ();
    type Event = ();
    type Refusal = Refusal;

    fn with_rules(_: u32, _: &[Seat], (): &(), _: Seed) -> Result<Self, Refusal> {
        Ok(Self { is_over: false })
    }

    fn apply(&mut self, _: Millis, input: &Input<()>, _: &mut Vec<()>) -> Result<(), Refusal> {
        self.is_over |= matches!(input, Input::Act { .. });
        Ok(())
    }

    fn deadline(&self) -> Option<Millis> {
        None
    }

    fn expire(&mut self, _: &mut Vec<()>) {}

    fn view(&self, _: Option<Seat>) {}

    fn is_over(&self) -> bool {
        self.is_over
    }

    fn summary(&self) -> Option<Summary> {
        let won = || Summary::of_party(PartyResult::Won, Vec::new());
        self.is_over.then(won)
    }
}

impl Online for Solo {
    const SEATING: &[Seat] = &[Seat(1)];

    fn awaits(&self, _: Seat) -> bool {
        !self.is_over
    }

    fn is_playing(&self, _: Seat) -> bool {
        true
    }
}

#[test]
fn a_game_of_one_seat_starts_ends_and_is_filed() {
    static RULEBOOK: Rulebook = Rulebook::of::<Solo>();
    let system = System {
        entropy: |_| true,
        wall_clock: || 0,
    };
    let (code, line) = (Code::from_random(1), LineId(1));
    let mut room = Room::open_for(&RULEBOOK, code, None, 0, system).unwrap();
    assert_eq!(room.lobby.check_start(), Err(Reason::TooFewPlayers));

    let hello = Hello {
        protocol: VERSION,
        build: None,
        code,
        token: String::new(),
        tab: None,
        is_retry: false,
        name: None,
        mascot: None,
        colour: None,
    };
    let visitor = Visitor {
        line,
        hello,
        key: "key".to_owned(),
        book: Some("book".to_owned()),
        visit: None,
        is_suspect: false,
    };
    room.connect(0, visitor, Box::new(|_| true));
    room.handle(0, line, Request::Host(Order::Start));
    assert!(room.lobby.is_playing());

    let (seat, action) = (Seat(1), Json::of(&()));
    room.handle(0, line, Request::Act { seat, action });
    let is_filed = |change: &Change| matches!(change, Change::Finished { books, .. } if books.contains("book"));
    assert!(room.take_changes().iter().any(is_filed));
}
