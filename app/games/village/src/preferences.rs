//! How the village's screen is set on this device.

use kit::saved::{Saved, Versioned};
use leptos::prelude::*;
use serde::{Deserialize, Serialize};

use crate::panels::Panel;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Preferences {
    /// The one that is unfolded.
    pub panel: Option<Panel>,
    pub is_running: bool,
}

impl Versioned for Preferences {
    const FORMAT: u32 = 1;
}

impl Preferences {
    /// Loads them, and stores each change. It follows no other tab, whose panels are its own.
    pub fn follow(is_throwaway: bool) -> RwSignal<Self> {
        let saved = || Saved::<Self>::at("village.settings");
        let mut stored = saved().get().unwrap_or_default();
        stored.panel.take_if(|_| is_throwaway);
        let preferences = RwSignal::new(stored);
        Effect::new(move |has_run: Option<()>| {
            let preferences = preferences.read();
            if has_run.is_some() && !is_throwaway {
                saved().write(&preferences);
            }
        });
        preferences
    }
}
