//! Each game's unfinished match, kept on the device as its record. One tab at a time plays it.

use judge::record::RecordId;
use judge::{Game, Record};
use kit::device;
use kit::saved::{Reserved, Saved, Versioned};
use serde::{Deserialize, Serialize};

pub fn unfinished<G: Game + 'static>() -> Saved<Record<G>> {
    Saved::at(format!("{}.game", G::ID))
}

/// Says which table last took the saved game. Each scan of the QR code opens a new tab.
#[derive(PartialEq, Eq, Serialize, Deserialize)]
struct Holder {
    table: RecordId,
}

impl Versioned for Holder {
    const FORMAT: u32 = 1;
}

fn holder<G: Game>() -> Saved<Holder> {
    Saved::at(format!("{}.holder", G::ID))
}

/// One table's right to the saved game, which lasts until another table takes it.
pub struct Claim<G: Game + 'static> {
    place: Option<Reserved<Record<G>>>,
    /// As it was read back, so that storage which refuses it does not count as another tab.
    holder: Option<Holder>,
}

impl<G: Game + 'static> Claim<G> {
    pub fn take() -> Self {
        let table = RecordId(device::random_bytes());
        holder::<G>().write(&Holder { table });
        Self {
            place: unfinished::<G>().reserve(),
            holder: holder::<G>().get(),
        }
    }

    pub fn is_lost(&self) -> bool {
        let current = holder::<G>().get();
        current.is_some() && current != self.holder
    }

    /// Says whether there was room.
    pub fn keep(&self, record: &Record<G>) -> bool {
        self.place.as_ref().is_some_and(|place| place.write(record))
    }

    pub fn forget(&self) {
        self.place.as_ref().inspect(|place| place.remove());
    }
}
