//! What this device keeps for rooms.

use judge::record::RecordId;
use kit::device;
use kit::saved::{Saved, Versioned};
use room::Code;
use room::limits::{BREAK_TIMEOUT, IDLE_TIMEOUT, PUT_AWAY_TIMEOUT};
use serde::{Deserialize, Serialize};

const KEY: &str = "room";
const MOST_KEPT: usize = 3;

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Keys {
    /// Restores this device's seat in any room that it has been in.
    pub token: String,
    /// The chosen mascot. `None` takes one that is free.
    pub mascot: Option<u8>,
    pub colour: Option<u8>,
    /// The room that the device's nickname was last given to. Only there is a change a correction.
    pub named_in: Option<Code>,
    /// The room that the device is in, or dropped out of, and when it was last seen.
    pub last: Option<(Code, i64)>,
    /// The same for rooms that were put away, or left with a game unfinished. Latest first.
    #[serde(default)]
    pub kept: Vec<(Code, i64)>,
    /// The names of the people to seat at this device in the next room that it enters.
    #[serde(default)]
    pub companions: Vec<String>,
    /// The one room to which this device shows its people's photos.
    pub shows_photos_in: Option<Code>,
}

impl Versioned for Keys {
    const FORMAT: u32 = 1;
}

impl Keys {
    pub fn load() -> Self {
        Saved::at(KEY).get().unwrap_or_else(|| {
            let keys = Self {
                token: RecordId(device::random_bytes()).to_string(),
                ..Self::default()
            };
            Saved::at(KEY).write(&keys);
            keys
        })
    }

    pub fn recent_room() -> Option<Code> {
        let (code, since) = Saved::<Self>::at(KEY).get()?.last?;
        (device::wall_time() - since < BREAK_TIMEOUT).then_some(code)
    }

    /// The rooms that may be waiting to be taken out again.
    pub fn kept_rooms() -> Vec<Code> {
        let mut kept = Saved::<Self>::at(KEY).get().unwrap_or_default().kept;
        kept.retain(|(_, since)| device::wall_time() - since < IDLE_TIMEOUT + PUT_AWAY_TIMEOUT);
        kept.into_iter().map(|(code, _)| code).collect()
    }

    pub(super) fn keep_room(code: Code, is_kept: bool) {
        let seen = (code, device::wall_time());
        Self::change(|keys| {
            keys.last = Some(seen);
            keys.kept.retain(|(other, _)| *other != code);
            if is_kept {
                keys.kept.truncate(MOST_KEPT - 1);
                keys.kept.insert(0, seen);
            }
        });
    }

    /// So that the menu no longer offers the way back to this room.
    pub fn forget_room(code: Code) {
        Self::change(|keys| {
            keys.last.take_if(|(last, _)| *last == code);
            keys.kept.retain(|(other, _)| *other != code);
            keys.shows_photos_in.take_if(|other| *other == code);
        });
    }

    pub fn change(edit: impl FnOnce(&mut Self)) {
        let mut keys = Self::load();
        edit(&mut keys);
        Saved::at(KEY).write(&keys);
    }
}
