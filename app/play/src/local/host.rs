//! Runs a game on this device: its clock, its bots, its one timer, and signals for its screen.

use gloo::timers::callback::Timeout;
use judge::record::{Occupant, RecordId};
use judge::{Bots, Game, Input, Match, Millis, Record, Seat, Seed};
use kit::crash::has_crashed;
use kit::device::{self, page_time};
use leptos::prelude::*;

use super::clock::PausableClock;
use crate::help::Help;
use crate::hosting::{Drafts, Feed, GameTime, Hostable, Hosting, Names, Notice, Players};

/// The record of a game that begins now. Without a chosen seed, it gets a random one.
pub fn new_record<G: Game>(
    seats: Vec<Occupant>,
    config: G::Config,
    chosen_seed: Option<u64>,
) -> Record<G> {
    let id = RecordId(device::random_bytes());
    let seed = chosen_seed.map_or_else(|| Seed(device::random_bytes()), Seed::from);
    let mut record = Record::new(id, device::wall_time(), seats, config, seed);
    record.seed_chosen = chosen_seed.is_some();
    record
}

struct Running<G: Game> {
    playing: Match<G>,
    bots: Bots<G>,
    clock: PausableClock,
    timer: Option<Timeout>,
}

/// Belongs to the component that made it, and its timer goes when that does.
/// Make it in the browser only.
pub struct LocalHost<G: Game + 'static> {
    running: StoredValue<Running<G>, LocalStorage>,
    pub view: RwSignal<G::View>,
    pub notices: Feed<Notice<G::Event, G::Refusal>>,
}

impl<G: Game> Clone for LocalHost<G> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<G: Game> Copy for LocalHost<G> {}

impl<G: Hostable> LocalHost<G> {
    /// The clock stands still until [`run`](Self::run).
    pub fn new(playing: Match<G>) -> Self {
        let host = Self::with_sleeping_bots(playing);
        host.wake_bots();
        host
    }

    /// Its bots do nothing until they are woken.
    pub(crate) fn with_sleeping_bots(playing: Match<G>) -> Self {
        Self {
            view: RwSignal::new(playing.game().view(None)),
            notices: Feed::default(),
            running: StoredValue::new_local(Running {
                clock: PausableClock::stopped_at(playing.now()),
                bots: Bots::default(),
                playing,
                timer: None,
            }),
        }
    }

    pub(crate) fn wake_bots(self) {
        let running = &mut *self.running.write_value();
        running.bots = Bots::of(&running.playing);
    }

    /// Who made the move that [`take_back`](Self::take_back) would undo.
    pub(super) fn last_mover(self) -> Option<Seat> {
        let last_move = self.running.read_value().playing.last_move();
        last_move.map(|(seat, _)| seat)
    }

    /// Undoes a person's last move, and the bots' since. The clock then stands still.
    pub(super) fn take_back(self) {
        self.running.update_value(|running| {
            running.playing.take_back();
            running.clock = PausableClock::stopped_at(running.playing.now());
        });
        self.wake_bots();
        self.publish(Vec::new());
    }

    /// The hosting for a table. Every seat that is not a bot's is played here.
    pub fn hosting(self, is_paused: Signal<bool>) -> Hosting<G> {
        let people = self.people();
        let names = Names::of_family(self.with_record(|record| record.seats.clone()));
        let players = Players::new(names, &people);
        let own_views = Memo::<Vec<G::View>>::new(move |_| {
            self.view.track();
            let view_of = |&seat| self.with_game(|game| game.view(Some(seat)));
            people.iter().map(view_of).collect()
        });
        Hosting {
            view: self.view.into(),
            own_views: own_views.into(),
            notices: self.notices,
            send: Some(Callback::new(move |(seat, action)| {
                self.act_at(self.now(), seat, action);
            })),
            time: GameTime::new(move || self.now(), is_paused),
            players,
            drafts: Drafts::new(G::ID, "game", self.with_record(|record| record.id)),
            help: Help::default(),
        }
    }

    pub(super) fn people(self) -> Vec<Seat> {
        self.with_record(|record| {
            let people = record
                .seats
                .iter()
                .filter(|occupant| occupant.bot.is_none());
            people.map(|person| person.seat).collect()
        })
    }

    pub fn run(self) {
        self.running
            .update_value(|running| running.clock.run(page_time()));
        self.catch_up();
    }

    pub fn stop(self) {
        self.running
            .update_value(|running| running.clock.stop(page_time()));
        self.catch_up();
    }

    pub(super) fn date_by_its_end(self) {
        let playing = &mut self.running.write_value().playing;
        playing.date_by_its_end(device::wall_time());
    }

    pub fn now(self) -> Millis {
        self.running
            .with_value(|running| running.clock.now(page_time()))
    }

    pub fn with_record<T>(self, read: impl FnOnce(&Record<G>) -> T) -> T {
        self.running
            .with_value(|running| read(running.playing.record()))
    }

    pub fn with_game<T>(self, read: impl FnOnce(&G) -> T) -> T {
        self.running
            .with_value(|running| read(running.playing.game()))
    }

    /// Takes an action that a finger made at `stamp`, an event's `timeStamp`. One made while the
    /// clock stood still is dropped.
    pub fn act(self, seat: Seat, stamp: f64, action: impl FnOnce(Millis) -> G::Action) {
        let at = self
            .running
            .with_value(|running| running.clock.time_of(stamp, page_time()));
        if let Some(at) = at.filter(|_| !has_crashed()) {
            self.act_at(self.now().max(at), seat, action(at));
        }
    }

    fn act_at(self, now: Millis, seat: Seat, action: G::Action) {
        if let Err(refusal) = self.submit_at(now, Input::Act { seat, action }) {
            self.notices.send(&Notice::Refused(seat, refusal));
        }
    }

    /// Takes an input that is in no race, whether or not the clock runs.
    pub fn submit(self, input: Input<G::Action>) -> Result<(), G::Refusal> {
        self.submit_at(self.now(), input)
    }

    fn submit_at(self, now: Millis, input: Input<G::Action>) -> Result<(), G::Refusal> {
        let mut events = Vec::new();
        let outcome = {
            let Running { playing, bots, .. } = &mut *self.running.write_value();
            bots.submit(playing, now, input, &mut events)
        };
        self.publish(events);
        outcome
    }

    fn catch_up(self) {
        if has_crashed() {
            return;
        }
        self.publish(self.pass_time(Bots::catch_up));
    }

    /// Jumps ahead. Of what happens on the way, only the game's last event is told.
    pub fn skip(self, by: Millis) {
        self.running.update_value(|running| running.clock.skip(by));
        let last = self.pass_time(Bots::advance).pop();
        let is_over = self
            .running
            .with_value(|running| running.playing.game().is_over());
        self.publish(last.filter(|_| is_over).into_iter().collect());
    }

    fn pass_time(
        self,
        how: impl Fn(&mut Bots<G>, &mut Match<G>, Millis, &mut Vec<G::Event>),
    ) -> Vec<G::Event> {
        let (now, mut events) = (self.now(), Vec::new());
        let Running { playing, bots, .. } = &mut *self.running.write_value();
        how(bots, playing, now, &mut events);
        events
    }

    fn publish(self, events: Vec<G::Event>) {
        // Before the view: the bell's sound should not wait for anything.
        for event in events {
            self.notices.send(&Notice::Happened(event));
        }
        let running = &mut *self.running.write_value();
        let deadline = running.bots.deadline(&running.playing);
        let wait = deadline.and_then(|due| running.clock.until(due, page_time()));
        running.timer = wait.map(|wait| Timeout::new(wait, move || self.catch_up()));
        self.view.set(running.playing.game().view(None));
    }
}
