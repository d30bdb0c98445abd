//! What this device keeps for rooms.

use judge::record::RecordId;
use kit::device::{self, storage};
use room::Code;
use serde::{Deserialize, Serialize};

const KEY: &str = "room";
const RECENT_MS: i64 = 2 * 60 * 60 * 1_000;

#[derive(Clone, Serialize, Deserialize)]
pub struct Keys {
    format: u32,
    /// Restores this device's seat in any room that it has been in.
    pub token: String,
    /// The chosen mascot. `None` takes one that is free.
    pub mascot: Option<u8>,
    /// The room that the device is in, or dropped out of, and when it went in.
    pub last: Option<(Code, i64)>,
}

impl Keys {
    pub fn load() -> Self {
        storage::read_json(KEY).unwrap_or_else(|| {
            let keys = Self {
                format: 1,
                token: RecordId(device::random_bytes()).to_string(),
                mascot: None,
                last: None,
            };
            storage::write_json(KEY, &keys);
            keys
        })
    }

    pub fn recent_room() -> Option<Code> {
        let (code, since) = storage::read_json::<Self>(KEY)?.last?;
        (device::wall_time() - since < RECENT_MS).then_some(code)
    }

    pub fn change(edit: impl FnOnce(&mut Self)) {
        let mut keys = Self::load();
        edit(&mut keys);
        storage::write_json(KEY, &keys);
    }
}
