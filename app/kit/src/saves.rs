//! People's unfinished games and runs. The device writes first, and [`sync`](crate::sync) keeps a
//! copy in the book, from which their other devices get it.

use judge::Json;
use judge::people::Save;
use judge::record::{Occupant, RecordId};
use serde::{Deserialize, Serialize};

use crate::device::{self, storage};
use crate::saved::{self, Loaded, Saved, Versioned};
use crate::sync;

const KEY: &str = "save.";
/// Begins the keys of what only this device keeps beside a save.
const EXTRA_KEY: &str = "save-extra.";

/// Where a save is on this device. It stays the same even if the save is given another id.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SaveKey(pub RecordId);

/// Says which table last took a game. Any other must stop playing it.
///
/// It is stored apart from the game. Tabs see each other's writes late, so a table that is saving a
/// move would otherwise write its own id back.
#[derive(PartialEq, Eq, Serialize, Deserialize)]
pub struct Holder {
    table: RecordId,
}

impl Holder {
    pub fn new_table() -> Self {
        Self { table: random_id() }
    }
}

impl Versioned for Holder {
    const FORMAT: u32 = 1;
}

#[derive(Serialize, Deserialize)]
pub(crate) struct StoredSave {
    pub key: RecordId,
    /// The last revision that the book is known to have, or 0.
    pub base: u32,
    pub save: Save,
}

impl Versioned for StoredSave {
    const FORMAT: u32 = 1;
}

impl StoredSave {
    pub fn all() -> Vec<Self> {
        Saved::all_under(KEY)
            .iter()
            .filter_map(Saved::get)
            .collect()
    }

    pub fn is_unsent(&self) -> bool {
        self.save.revision != self.base
    }

    pub fn write(&self) -> bool {
        SaveKey(self.key).saved().write(self)
    }

    pub fn remove(&self) {
        SaveKey(self.key).remove_extras();
        SaveKey(self.key).saved().remove();
    }
}

/// The unfinished saves, latest first.
pub fn all() -> Vec<(SaveKey, Save)> {
    let mut saves: Vec<(SaveKey, Save)> = Vec::new();
    for StoredSave { key, save, .. } in StoredSave::all() {
        if save.value.is_some() {
            let place = saves.partition_point(|(_, other)| other.saved_at > save.saved_at);
            saves.insert(place, (SaveKey(key), save));
        }
    }
    saves
}

pub fn random_id() -> RecordId {
    RecordId(device::random_bytes())
}

/// What tells this browser's revisions from another's.
fn this_device() -> RecordId {
    #[derive(Serialize, Deserialize)]
    struct Device {
        id: RecordId,
    }
    impl Versioned for Device {
        const FORMAT: u32 = 1;
    }

    let saved = Saved::<Device>::at("device");
    let device = saved.get().unwrap_or_else(|| {
        let device = Device { id: random_id() };
        saved.write(&device);
        device
    });
    device.id
}

impl SaveKey {
    /// The place for a save that has not been written yet.
    pub fn random() -> Self {
        Self(random_id())
    }

    pub fn load<T: Versioned>(self) -> Loaded<T> {
        let value = self.saved().load()?.and_then(|stored| stored.save.value);
        value.map(|json| saved::from_json(json.text())).transpose()
    }

    /// Whether it is stored, and has not ended.
    pub fn is_unfinished(self) -> bool {
        let stored = self.stored();
        stored.is_some_and(|stored| stored.save.value.is_some())
    }

    /// Whether another device made its latest revision.
    pub fn is_from_elsewhere(self) -> bool {
        let stored = self.stored();
        stored.is_some_and(|stored| stored.save.writer != this_device())
    }

    /// It changes when another tab or device goes on with the save, and goes when the save ends.
    pub fn holder(self) -> Saved<Holder> {
        Saved::at(self.extra_key("holder"))
    }

    /// Says whether there was room. The game, the owner and the players count only the first time.
    pub fn write<T: Versioned>(self, about: (&str, &str, &[Occupant]), value: &T) -> bool {
        self.write_within(sync::SOON_MS, about, value)
    }

    /// Like [`write`](Self::write), but the book may wait so many milliseconds for it.
    pub fn write_within<T: Versioned>(
        self,
        millis: u32,
        (game, owner, players): (&str, &str, &[Occupant]),
        value: &T,
    ) -> bool {
        let text = saved::to_json(value).unwrap_or_default();
        let Ok(json) = serde_json::from_str::<Json>(&text) else {
            return false;
        };
        let mut stored = self.stored().unwrap_or_else(|| StoredSave {
            key: self.0,
            base: 0,
            save: Save {
                id: random_id(),
                game: game.to_owned(),
                owner: owner.to_owned(),
                players: players.to_vec(),
                saved_at: 0,
                revision: 0,
                writer: self.0,
                value: None,
            },
        });
        let save = &mut stored.save;
        if save.value.as_ref() == Some(&json) {
            return true;
        }
        (save.value, save.saved_at) = (Some(json), device::wall_time());
        (save.revision, save.writer) = (save.revision.saturating_add(1), this_device());
        sync::after(millis);
        stored.write()
    }

    /// Ends the save, here and then on every device.
    pub fn end(self) {
        // The holder goes first, so that a table in another tab stops writing.
        self.remove_extras();
        if let Some(mut stored) = self.stored().filter(|stored| stored.save.value.is_some()) {
            stored.save.end(this_device());
            stored.write();
        }
        sync::now();
    }

    /// The storage key for something that stays on this device, and goes when the save does.
    pub fn extra_key(self, name: &str) -> String {
        format!("{EXTRA_KEY}{}.{name}", self.0)
    }

    fn remove_extras(self) {
        for name in storage::keys_after(&self.extra_key("")) {
            storage::remove(&self.extra_key(&name));
        }
    }

    pub(crate) fn stored(self) -> Option<StoredSave> {
        self.saved().get()
    }

    fn saved(self) -> Saved<StoredSave> {
        Saved::at(format!("{KEY}{}", self.0))
    }
}
