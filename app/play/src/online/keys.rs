//! What this device keeps for rooms.

use judge::record::RecordId;
use kit::device;
use kit::saved::{Saved, Versioned};
use room::Code;
use serde::{Deserialize, Serialize};

const KEY: &str = "room";
const RECENT_MS: i64 = 2 * 60 * 60 * 1_000;

#[derive(Clone, Serialize, Deserialize)]
pub struct Keys {
    /// Restores this device's seat in any room that it has been in.
    pub token: String,
    /// The chosen mascot. `None` takes one that is free.
    pub mascot: Option<u8>,
    /// The room that the device is in, or dropped out of, and when it went in.
    pub last: Option<(Code, i64)>,
}

impl Versioned for Keys {
    const FORMAT: u32 = 1;
}

impl Keys {
    pub fn load() -> Self {
        Saved::at(KEY).get().unwrap_or_else(|| {
            let keys = Self {
                token: RecordId(device::random_bytes()).to_string(),
                mascot: None,
                last: None,
            };
            Saved::at(KEY).write(&keys);
            keys
        })
    }

    pub fn recent_room() -> Option<Code> {
        let (code, since) = Saved::<Self>::at(KEY).get()?.last?;
        (device::wall_time() - since < RECENT_MS).then_some(code)
    }

    /// So that the menu no longer offers the way back to this room.
    pub(super) fn forget_room(code: Code) {
        Self::change(|keys| _ = keys.last.take_if(|(last, _)| *last == code));
    }

    pub fn change(edit: impl FnOnce(&mut Self)) {
        let mut keys = Self::load();
        edit(&mut keys);
        Saved::at(KEY).write(&keys);
    }
}
