//! Hosting rooms and villages: one task for each, the ways to connect to them, and the journal that keeps them.

mod admission;
mod books;
mod clock;
mod connection;
mod http;
mod journal;
mod limiter;
mod poll;
mod shelf;
mod socket;
mod task;
mod unsaved;
mod villages;

use std::collections::HashMap;
use std::hash::{BuildHasher, RandomState};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use room::limits::{IDLE_TIMEOUT, PUT_AWAY_TIMEOUT, RESIDENT_TIMEOUT};
use room::protocol::Opening;
use room::village::StoredPresence;
use room::{Code, Moment, Reason, Room, System};
use store::{Store, StoreError};
use tokio::sync::{mpsc, oneshot};

use admission::Admission;
pub use clock::MonotonicClock;
pub use http::{SmallBody, error_response, routes};
use journal::Journal;
use limiter::{Permit, RoomLimiter};
use shelf::{Shelf, ShelvedRoom};
use task::Command;
use villages::Villages;

use crate::limits::{ClientAddress, Limits};
use crate::sync::lock;

/// A room that was last saved longer ago than this would have been put away, and then expired.
const LONGEST_KEPT: Moment = IDLE_TIMEOUT + PUT_AWAY_TIMEOUT;
const SWEEP_EVERY: Duration = Duration::from_secs(10);
const SWEEPS_PER_COUNT: u64 = 6;

const SYSTEM: System = System {
    entropy: |bytes| getrandom::fill(bytes).is_ok(),
    wall_clock: || jiff::Timestamp::now().as_millisecond(),
};

/// Every open room, and what the rooms share. It is cheap to clone.
#[derive(Clone)]
pub struct Rooms {
    /// `None` once the server is stopping.
    open: Arc<Mutex<Option<HashMap<Code, RoomHandle>>>>,
    shelf: Arc<Mutex<Shelf>>,
    villages: Villages,
    limiter: RoomLimiter,
    polls: poll::Sessions,
    journal: Journal,
    admission: Admission,
    decoys: RandomState,
}

#[derive(Clone)]
struct RoomHandle {
    game: &'static str,
    is_put_away: bool,
    /// Unbounded, since each connection's rate is limited before it gets here.
    commands: mpsc::UnboundedSender<Command>,
}

impl Rooms {
    /// Opens the rooms that the last process left.
    pub async fn restore(store: &Store, limits: Limits) -> Result<Self, StoreError> {
        let clock = MonotonicClock::start();
        let saved = store.reopen_rooms(clock.now() - LONGEST_KEPT).await?;
        let admission = Admission::new(store.clone(), limits.max_backlog_mb);
        let rooms = Self {
            open: Arc::new(Mutex::new(Some(HashMap::new()))),
            shelf: Arc::new(Mutex::new(Shelf::new(&limits))),
            villages: Villages::new(store.clone()),
            limiter: RoomLimiter::new(limits),
            polls: poll::Sessions::default(),
            journal: Journal::start(store.with_quota(None), &saved, admission.clone()),
            admission,
            decoys: RandomState::new(),
        };
        let mut restored = Vec::new();
        for saved in saved {
            if let Some(stored) = StoredPresence::read(&saved.state) {
                rooms.reopen_village(stored, clock.now() - saved.saved_at < RESIDENT_TIMEOUT);
                continue;
            }
            match Room::restore(&saved.state, &saved.log, clock.now(), SYSTEM) {
                Ok(mut room) => {
                    room.note_stored_at(saved.saved_at);
                    restored.push(room);
                }
                Err(error) => tracing::warn!(%error, "a room cannot be opened again"),
            }
        }
        restored.sort_by_key(Room::put_away_at);
        for room in restored {
            let (shelved, is_open) = (ShelvedRoom::of(&room, None), room.put_away_at().is_none());
            let _ = rooms.run(room, clock, is_open.then(|| rooms.limiter.restored_room()));
            if !is_open {
                rooms.shelve(shelved);
            }
        }
        tracing::info!(rooms = rooms.limiter.totals()[0], "rooms reopened");
        tokio::spawn(rooms.clone().sweep());
        Ok(rooms)
    }

    /// Whether there is a room or a village that a guest could join.
    pub fn has_joinable(&self) -> bool {
        let is_inviting = self.villages.is_any_inviting();
        let open = lock(&self.open);
        is_inviting || open.iter().flatten().any(|(_, room)| !room.is_put_away)
    }

    /// Ends every connection, and says whether every room could be stored.
    pub async fn stop(&self) -> bool {
        let open = lock(&self.open).take().unwrap_or_default();
        let ask = |handle: RoomHandle| {
            let (done, stopped) = oneshot::channel();
            let _ = handle.commands.send(Command::Stop(done));
            stopped
        };
        futures::future::join_all(open.into_values().map(ask)).await;
        self.villages.stop().await;
        self.journal.flush().await
    }

    fn open(&self, opening: &Opening, address: ClientAddress) -> Result<Code, Reason> {
        loop {
            let permit = self.limiter.room(address)?;
            let code = self.unused_code()?;
            let clock = MonotonicClock::start();
            let room = Room::open(code, opening, clock.now(), SYSTEM)?;
            let game = room.game();
            if self.run(room, clock, Some(permit))? {
                tracing::info!(game, "room opened");
                return Ok(code);
            }
        }
    }

    fn unused_code(&self) -> Result<Code, Reason> {
        loop {
            let code = Code::from_random(getrandom::u64().map_err(|_| Reason::Unavailable)?);
            if self.handle(code).is_err() && !self.villages.has(code) {
                return Ok(code);
            }
        }
    }

    /// Starts a room's task, or gives false if its code is taken. A put-away room has no permit.
    fn run(
        &self,
        room: Room,
        clock: MonotonicClock,
        permit: Option<Permit>,
    ) -> Result<bool, Reason> {
        let mut open = lock(&self.open);
        let open = open.as_mut().ok_or(Reason::Unavailable)?;
        if open.contains_key(&room.code()) {
            return Ok(false);
        }
        let (commands, inbox) = mpsc::unbounded_channel();
        let handle = RoomHandle {
            game: room.game(),
            is_put_away: permit.is_none(),
            commands,
        };
        open.insert(room.code(), handle);
        tokio::spawn(task::run(room, clock, inbox, self.clone(), permit));
        Ok(true)
    }

    fn handle(&self, code: Code) -> Result<RoomHandle, Reason> {
        let open = lock(&self.open);
        let handle = open.as_ref().ok_or(Reason::Unavailable)?.get(&code);
        handle.cloned().ok_or(Reason::NoSuchRoom)
    }

    /// Finds a room by a code that may be a guess. Once an address has tried too many codes, right
    /// and wrong ones get the same answer.
    fn find(&self, code: Code, address: ClientAddress) -> Result<RoomHandle, Reason> {
        if self.limiter.is_suspect(address) {
            return Err(Reason::TooManyGuesses);
        }
        self.handle(code)
            .inspect_err(|_| self.limiter.note_wrong_code(address))
    }

    /// Like [`find`](Self::find), for a code that may be a village's.
    fn check_code(&self, code: Code, address: ClientAddress) -> Result<(), Reason> {
        if self.villages.has(code) && !self.limiter.is_suspect(address) {
            return Ok(());
        }
        self.find(code, address).map(drop)
    }

    /// The room's game or, if there is no such room, one that cannot be told from it.
    fn game_or_decoy(&self, code: Code) -> &'static str {
        if self.villages.has(code) {
            return judge::village::ID;
        }
        let games = judge::rulebooks().iter().map(|rulebook| rulebook.game);
        let games = games.chain([judge::village::ID]);
        let decoy = games.min_by_key(|game| self.decoys.hash_one((code, game)));
        self.handle(code)
            .map_or(decoy.unwrap_or_default(), |room| room.game)
    }

    /// Notes what is known of a room outside its task.
    fn describe(&self, room: &Room) {
        let mut open = lock(&self.open);
        if let Some(handle) = open.as_mut().and_then(|open| open.get_mut(&room.code())) {
            (handle.game, handle.is_put_away) = (room.game(), room.put_away_at().is_some());
        }
    }

    fn shelve(&self, room: ShelvedRoom) {
        let surplus = lock(&self.shelf).add(room);
        if let Some(surplus) = surplus.and_then(|code| self.handle(code).ok()) {
            let _ = surplus.commands.send(Command::Discard);
        }
    }

    fn unshelve(&self, code: Code) {
        lock(&self.shelf).remove(code);
    }

    fn forget(&self, code: Code) {
        self.unshelve(code);
        if let Some(open) = &mut *lock(&self.open) {
            open.remove(&code);
        }
    }

    async fn sweep(self) {
        for sweeps in 1_u64.. {
            tokio::time::sleep(SWEEP_EVERY).await;
            self.polls.sweep();
            self.limiter.sweep();
            let _ = tokio::time::timeout(SWEEP_EVERY, self.admission.measure_again()).await;
            let [rooms, connections] = self.limiter.totals();
            if rooms > 0 && sweeps % SWEEPS_PER_COUNT == 0 {
                tracing::info!(rooms, connections, "in use");
            }
        }
    }
}
