//! Any [`Online`] game with its types erased, for a room that only passes JSON along.

use serde::{Deserialize, Serialize};
use serde_json::value::{RawValue, to_raw_value};

use crate::record::{Occupant, RecordId};
use crate::{Bots, Input, Level, Match, Millis, Online, Record, RecordError, Seat, Seed};

/// One of a game's own values, as JSON.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Json(Box<RawValue>);

impl Json {
    /// `null` for a value that JSON cannot hold, which no game has.
    pub fn of(value: &(impl Serialize + ?Sized)) -> Self {
        Self(to_raw_value(value).unwrap_or_default())
    }

    pub fn parse<'a, T: Deserialize<'a>>(&'a self) -> Option<T> {
        serde_json::from_str(self.text()).ok()
    }

    pub fn text(&self) -> &str {
        self.0.get()
    }
}

impl PartialEq for Json {
    fn eq(&self, other: &Self) -> bool {
        self.text() == other.text()
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum HostedError {
    /// The JSON is no action or config of this game, or none that a device may send.
    Malformed,
    /// The game's own refusal.
    Refused(Json),
}

type Started = Result<Box<dyn Hosted>, HostedError>;
type Resumed = Result<Box<dyn Hosted>, RecordError>;

/// What a room needs to know of a game before it is played.
pub struct Rulebook {
    pub game: &'static str,
    /// Every seat, in the order in which a room fills them.
    pub seating: &'static [Seat],
    pub fewest_players: u8,
    pub is_raced: bool,
    pub has_one_view: bool,
    pub waits_for_everyone: bool,
    /// A config written afresh; the default one for `None`.
    pub config: fn(Option<&Json>) -> Option<Json>,
    /// Gives a seat this [handicap](Online::handicap) in a config, and returns the one it had.
    pub replace_handicap: fn(&mut Json, Seat, u32) -> u32,
    /// Starts a game under the latest rules. It takes what [`Record::new`] does.
    pub start: fn(RecordId, i64, Vec<Occupant>, &Json, Seed) -> Started,
    /// Resumes a game under the rules that it began with, from its record and the
    /// [`inputs`](Hosted::inputs_from) and the time that came after that.
    pub resume: fn(&Json, &[Json], Millis) -> Resumed,
}

impl Rulebook {
    pub const fn of<G: Online>() -> Self {
        Self {
            game: G::ID,
            seating: G::SEATING,
            fewest_players: G::FEWEST_PLAYERS,
            is_raced: G::IS_RACED,
            has_one_view: G::HAS_ONE_VIEW,
            waits_for_everyone: G::WAITS_FOR_EVERYONE,
            config: |config| {
                let parsed = config.map_or_else(|| Some(G::Config::default()), Json::parse);
                parsed.as_ref().map(Json::of)
            },
            replace_handicap: replace_handicap::<G>,
            start: start::<G>,
            resume: resume::<G>,
        }
    }
}

/// A match and its bots. Methods that take `now` let time pass first.
pub trait Hosted: Send {
    fn now(&self) -> Millis;
    /// When to call [`catch_up`](Self::catch_up) next.
    fn deadline(&mut self) -> Option<Millis>;
    fn catch_up(&mut self, now: Millis);
    /// Plays on a little with nobody watching, and tells only of the game's end.
    fn skip(&mut self);

    fn act(&mut self, now: Millis, seat: Seat, action: &Json) -> Result<(), HostedError>;
    fn leave(&mut self, now: Millis, seat: Seat);
    fn allow(&mut self, now: Millis, seat: Seat, allowance: Millis);
    fn resume(&mut self);
    /// Whether the game has a way to end early.
    fn finish(&mut self, now: Millis) -> bool;
    /// Lets a bot play for someone, or with `None` stops it.
    fn stand_in(&mut self, seat: Seat, level: Option<Level>);
    /// Makes the seat's result a bot's in the record.
    fn credit_bot(&mut self, seat: Seat, level: Level);
    /// Corrects the name of the seat's player in the record.
    fn rename(&mut self, seat: Seat, name: &str);
    /// How many moves have been made from the seat, by anyone.
    fn moves_of(&self, seat: Seat) -> usize;

    /// What has happened since the last call, if the game has changed at all.
    fn take_events(&mut self) -> Option<Json>;
    fn view(&self, seat: Option<Seat>) -> Json;
    fn awaits(&self, seat: Seat) -> bool;
    fn is_playing(&self, seat: Seat) -> bool;
    fn is_over(&self) -> bool;
    fn has_won(&self, seat: Seat) -> bool;

    fn record(&self) -> Json;
    /// The record of a game that has ended at `now`, by the wall clock.
    fn finished_record(&mut self, now: i64) -> Json;
    /// The record's inputs, but for the first `known`.
    fn inputs_from(&self, known: usize) -> Vec<Json>;
}

struct Running<G: Online> {
    playing: Match<G>,
    bots: Bots<G>,
    events: Vec<G::Event>,
    has_changed: bool,
}

fn replace_handicap<G: Online>(json: &mut Json, seat: Seat, new: u32) -> u32 {
    let Some(mut config) = json.parse() else {
        return 0;
    };
    let old = G::handicap(&mut config, seat).map_or(0, |old| std::mem::replace(old, new));
    *json = Json::of(&config);
    old
}

fn start<G: Online>(
    id: RecordId,
    started_at: i64,
    occupants: Vec<Occupant>,
    config: &Json,
    seed: Seed,
) -> Started {
    let config = config.parse().ok_or(HostedError::Malformed)?;
    let seats: Vec<Seat> = occupants.iter().map(|occupant| occupant.seat).collect();
    G::new(&seats, &config, seed).map_err(|refusal| HostedError::Refused(Json::of(&refusal)))?;
    let record = Record::<G>::new(id, started_at, occupants, config, seed);
    host(record).map_err(|_| HostedError::Malformed)
}

fn resume<G: Online>(record: &Json, inputs: &[Json], end: Millis) -> Resumed {
    let mut record = Record::<G>::from_stored_json(record.text())?;
    for input in inputs {
        record.inputs.push(serde_json::from_str(input.text())?);
    }
    record.end = end;
    host(record)
}

fn host<G: Online>(record: Record<G>) -> Resumed {
    let playing = Match::replay(record)?;
    Ok(Box::new(Running {
        bots: Bots::of(&playing),
        playing,
        events: Vec::new(),
        has_changed: true,
    }))
}

impl<G: Online> Running<G> {
    fn submit(&mut self, now: Millis, input: Input<G::Action>) -> Result<(), G::Refusal> {
        self.catch_up(now);
        let is_seen = !matches!(input, Input::Latency { .. });
        self.bots
            .submit(&mut self.playing, now, input, &mut self.events)?;
        self.has_changed |= is_seen;
        Ok(())
    }
}

impl<G: Online> Hosted for Running<G> {
    fn now(&self) -> Millis {
        self.playing.now()
    }

    fn deadline(&mut self) -> Option<Millis> {
        self.bots.deadline(&self.playing)
    }

    fn catch_up(&mut self, now: Millis) {
        let is_due = self.playing.deadline().is_some_and(|due| due <= now);
        let known = self.playing.record().inputs.len();
        self.bots.catch_up(&mut self.playing, now, &mut self.events);
        self.has_changed |= is_due || self.playing.record().inputs.len() > known;
    }

    fn skip(&mut self) {
        // Counted in steps and not in game time, since a bot may think at each.
        const STEPS: usize = 100;
        let mut events = Vec::new();
        for _ in 0..STEPS {
            let Some(due) = self.deadline() else { break };
            self.bots.catch_up(&mut self.playing, due, &mut events);
        }
        let is_over = self.is_over();
        self.events.extend(events.pop().filter(|_| is_over));
        self.has_changed = true;
    }

    fn act(&mut self, now: Millis, seat: Seat, action: &Json) -> Result<(), HostedError> {
        let action = action.parse().filter(G::may_send);
        let action = action.ok_or(HostedError::Malformed)?;
        let outcome = self.submit(now, Input::Act { seat, action });
        outcome.map_err(|refusal| HostedError::Refused(Json::of(&refusal)))
    }

    // The next three are refused only where there is nothing left to do.
    fn leave(&mut self, now: Millis, seat: Seat) {
        let _ = self.submit(now, Input::Left(seat));
    }

    fn allow(&mut self, now: Millis, seat: Seat, allowance: Millis) {
        let _ = self.submit(now, Input::Latency { seat, allowance });
    }

    fn resume(&mut self) {
        let _ = self.submit(self.now(), Input::Resumed);
    }

    fn finish(&mut self, now: Millis) -> bool {
        self.catch_up(now);
        let input = self.playing.game().early_finish();
        input.is_some_and(|input| self.submit(now, input).is_ok())
    }

    fn stand_in(&mut self, seat: Seat, level: Option<Level>) {
        self.bots.seat(&self.playing, seat, level);
    }

    fn credit_bot(&mut self, seat: Seat, level: Level) {
        self.playing.mark_bot(seat, level);
    }

    fn rename(&mut self, seat: Seat, name: &str) {
        self.playing.rename(seat, name);
    }

    fn moves_of(&self, seat: Seat) -> usize {
        let movers = self.playing.record().movers();
        movers.filter(|&mover| mover == seat).count()
    }

    fn take_events(&mut self) -> Option<Json> {
        let has_changed = std::mem::take(&mut self.has_changed) || !self.events.is_empty();
        has_changed.then(|| Json::of(&std::mem::take(&mut self.events)))
    }

    fn view(&self, seat: Option<Seat>) -> Json {
        Json::of(&self.playing.game().view(seat))
    }

    fn awaits(&self, seat: Seat) -> bool {
        self.playing.game().awaits(seat)
    }

    fn is_playing(&self, seat: Seat) -> bool {
        self.playing.game().is_playing(seat)
    }

    fn is_over(&self) -> bool {
        self.playing.game().is_over()
    }

    fn has_won(&self, seat: Seat) -> bool {
        let summary = self.playing.game().summary();
        summary.is_some_and(|summary| summary.has_won(seat))
    }

    fn record(&self) -> Json {
        Json::of(self.playing.record())
    }

    fn finished_record(&mut self, now: i64) -> Json {
        self.playing.date_by_its_end(now);
        self.record()
    }

    fn inputs_from(&self, known: usize) -> Vec<Json> {
        let inputs = self.playing.record().inputs.iter();
        inputs.skip(known).map(Json::of).collect()
    }
}
