//! The deck in the editor, kept so that a reload or a trip to the camera loses nothing.

use judge::halli::design::{Design, FORMAT};
use kit::device::storage;
use kit::saved::{Saved, Versioned};
use kit::ui;
use leptos::prelude::*;
use serde::{Deserialize, Serialize};

/// Unlike a saved deck, it may be unfinished.
#[derive(Serialize, Deserialize)]
#[serde(transparent)]
struct Unfinished(Design);

impl Versioned for Unfinished {
    const FORMAT: u32 = FORMAT;
}

fn saved() -> Saved<Unfinished> {
    Saved::at("halli.draft")
}

fn read() -> Option<Design> {
    Some(saved().get()?.0)
}

/// Holds what was stored when this page last looked.
#[derive(Clone, Copy)]
pub struct Draft(StoredValue<Option<Design>>);

impl Draft {
    /// Gives `open` the draft that an earlier visit left, and any that another tab makes or closes.
    pub fn follow(open: impl Fn(Option<Design>) + Copy + 'static) -> Self {
        let known = StoredValue::new(None);
        let look = move || {
            let stored = read();
            if *known.read_value() != stored {
                known.set_value(stored.clone());
                open(stored);
            }
        };
        ui::on_mount(move || {
            look();
            storage::watch(look)
        });
        Self(known)
    }

    pub fn write(self, design: &Design) {
        if saved().write(&Unfinished(design.clone())) {
            self.0.set_value(Some(design.clone()));
        }
    }

    pub fn remove(self) {
        saved().remove();
        self.0.set_value(None);
    }
}
