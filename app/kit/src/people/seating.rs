//! Who last sat where at this device, which carries to the next game.

use judge::people::Person;
use judge::turns::MOST_SEATS;
use serde::{Deserialize, Serialize};

use crate::saved::{Saved, Versioned};

const KEY: &str = "seating";

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct LastSeating {
    /// By the seat's index. A guest's name is empty, and an empty or a bot's seat has none.
    pub names: [Option<String>; MOST_SEATS],
}

impl Versioned for LastSeating {
    const FORMAT: u32 = 1;
}

impl LastSeating {
    pub fn load() -> Option<Self> {
        Saved::at(KEY).get()
    }

    pub fn save(&self) {
        Saved::at(KEY).write(self);
    }

    /// Leaves a guest in their seat.
    pub(super) fn forget(person: &Person) {
        if let Some(mut last) = Self::load() {
            let names = last.names.iter_mut().flatten();
            names
                .filter(|name| person.is_called(name))
                .for_each(String::clear);
            last.save();
        }
    }
}

/// The names of the last seating, bottom seat first.
pub fn last_seated() -> Vec<String> {
    let names = LastSeating::load().unwrap_or_default().names.into_iter();
    names.flatten().filter(|name| !name.is_empty()).collect()
}
