//! The villages that people are playing in. They share the rooms' connections, codes and limits.

mod task;

use std::collections::{BTreeMap, HashMap};
use std::sync::{Arc, Mutex};

use judge::village::{MOST_ACCOUNTS, PlayerId, Village};
use room::village::protocol::{self, Hello, Request};
use room::village::{Arrival, Presence, StoredPresence};
use room::{Code, LineId, Outlet, Reason};
use sha2::{Digest, Sha256};
use store::Store;
use tokio::sync::{mpsc, oneshot};

use super::connection::{Caller, Destination, SHORTEST_TOKEN, parse, read_hello};
use super::{MonotonicClock, Permit, Rooms};
use crate::limits::UploadQuota;
use crate::sync::lock;
use task::Command;

/// What a gift's two lines count for, of an address's uploads.
const GIFT_BYTES: usize = 1_000;

/// Unbounded, since each connection's rate is limited before it gets here.
type Commands = mpsc::UnboundedSender<Command>;

#[derive(Clone)]
pub struct Villages {
    directory: Arc<Mutex<Directory>>,
    store: Store,
}

#[derive(Default)]
struct Directory {
    by_home: HashMap<String, Commands>,
    /// The home of each village that has a code.
    homes: HashMap<Code, String>,
    /// Where each connection leads, by its player's key and its line.
    by_player: BTreeMap<(String, u64), Commands>,
    is_stopping: bool,
}

pub struct VillageLine {
    id: LineId,
    key: String,
    village: Commands,
    villages: Villages,
    upload_quota: UploadQuota,
}

/// What the server knows an account by.
fn key_of(secret: &str) -> String {
    hex::encode(&Sha256::digest(format!("account {secret}"))[..16])
}

/// Never 0, which is nobody.
fn id_of(secret: &str) -> PlayerId {
    let hash = Sha256::digest(format!("player {secret}"));
    PlayerId::from_le_bytes([hash[0], hash[1], hash[2], hash[3]]).max(1)
}

impl Villages {
    pub fn new(store: Store) -> Self {
        let directory = Arc::default();
        Self { directory, store }
    }

    pub fn has(&self, code: Code) -> bool {
        lock(&self.directory).homes.contains_key(&code)
    }

    pub fn is_any_inviting(&self) -> bool {
        !lock(&self.directory).homes.is_empty()
    }

    /// Ends every connection, once each village's code is with the journal.
    pub async fn stop(&self) {
        let open = {
            let mut directory = lock(&self.directory);
            directory.is_stopping = true;
            std::mem::take(&mut directory.by_home)
        };
        let ask = |village: Commands| {
            let (done, stopped) = oneshot::channel();
            let _ = village.send(Command::Stop(done));
            stopped
        };
        futures::future::join_all(open.into_values().map(ask)).await;
    }
}

impl Rooms {
    /// The village that this player is in.
    pub async fn village_of(&self, secret: &str) -> Option<Village> {
        let ((reply, answer), key) = (oneshot::channel(), key_of(secret));
        let village = {
            let directory = lock(&self.villages.directory);
            let mut lines = directory
                .by_player
                .range((key.clone(), 0)..=(key.clone(), u64::MAX));
            lines.next_back()?.1.clone()
        };
        village.send(Command::Describe(key, reply)).ok()?;
        answer.await.ok()?
    }

    /// A code that is not `is_fresh` is ended.
    pub(super) fn reopen_village(&self, stored: StoredPresence, is_fresh: bool) {
        let presence = stored.open(MonotonicClock::start().now());
        let mut directory = lock(&self.villages.directory);
        let Some(code) = presence.code() else {
            return;
        };
        if is_fresh && !directory.by_home.contains_key(presence.home()) {
            directory.homes.insert(code, presence.home().to_owned());
            self.run_village(&mut directory, presence, self.limiter.restored_room());
        } else {
            self.journal.close(code);
        }
    }

    fn run_village(
        &self,
        directory: &mut Directory,
        presence: Presence,
        permit: Permit,
    ) -> Commands {
        let (commands, inbox) = mpsc::unbounded_channel();
        (directory.by_home).insert(presence.home().to_owned(), commands.clone());
        tokio::spawn(task::run(
            presence,
            (commands.clone(), inbox),
            self.clone(),
            permit,
        ));
        commands
    }

    pub(super) fn enter_village(
        &self,
        caller: Caller,
        destination: Destination,
        (line, outlet): (LineId, Outlet),
        hello: &str,
    ) -> Result<VillageLine, Reason> {
        let hello: Hello = read_hello(hello, protocol::VERSION)?;
        let secrets = hello.accounts.iter().map(|account| account.secret.as_str());
        let is_sound = hello.accounts.len() <= MOST_ACCOUNTS
            && secrets.clone().all(|secret| secret.len() >= SHORTEST_TOKEN);
        let secret = secrets.clone().next().filter(|_| is_sound);
        let secret = secret.ok_or(Reason::Malformed)?;
        let (id, key, keys) = (id_of(secret), key_of(secret), secrets.map(key_of).collect());
        let own_home = match destination {
            Destination::OwnVillage(book) => Some(book.unwrap_or_else(|| key.clone())),
            _ => None,
        };
        let is_suspect = self.limiter.is_suspect(caller.address);

        // Until the village has been sent the arrival, so that its task cannot end in between.
        let mut directory = lock(&self.villages.directory);
        if directory.is_stopping {
            return Err(Reason::Unavailable);
        }
        let home = match hello.code.map(|code| directory.homes.get(&code)) {
            None => own_home.clone().ok_or(Reason::Guest)?,
            Some(Some(home)) => home.clone(),
            Some(None) if is_suspect => return Err(Reason::TooManyGuesses),
            Some(None) => {
                self.limiter.note_wrong_code(caller.address);
                return Err(Reason::NoSuchRoom);
            }
        };
        let is_resident = own_home.as_ref() == Some(&home);
        let village = if let Some(village) = directory.by_home.get(&home) {
            village.clone()
        } else {
            let permit = self.limiter.room(caller.address)?;
            let presence = Presence::new(home, MonotonicClock::start().now());
            self.run_village(&mut directory, presence, permit)
        };
        let arrival = Arrival {
            line,
            hello,
            id,
            keys,
            is_resident,
            is_suspect,
        };
        let connect = Command::Connect(Box::new(arrival), outlet);
        village.send(connect).map_err(|_| Reason::Unavailable)?;
        (directory.by_player).insert((key.clone(), line.0), village.clone());
        Ok(VillageLine {
            id: line,
            key,
            village,
            villages: self.villages.clone(),
            upload_quota: caller.upload_quota,
        })
    }
}

impl VillageLine {
    pub fn receive(&self, text: &str) -> Result<(), Reason> {
        let command = match parse(text)? {
            // With nobody to give it to, it goes back to its giver.
            Request::Give(mut gift) if self.upload_quota.take(GIFT_BYTES).is_err() => {
                gift.friend = 0;
                Command::Request(self.id, Request::Give(gift))
            }
            request => Command::Request(self.id, request),
        };
        // If the village has gone, the outbound channel is about to end.
        let _ = self.village.send(command);
        Ok(())
    }
}

impl Drop for VillageLine {
    fn drop(&mut self) {
        let _ = self.village.send(Command::Disconnect(self.id));
        let own = (std::mem::take(&mut self.key), self.id.0);
        lock(&self.villages.directory).by_player.remove(&own);
    }
}
