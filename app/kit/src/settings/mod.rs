//! The choices that hold across the whole site, kept on the device.

mod overlay;
mod text;

use leptos::prelude::*;
use serde::{Deserialize, Serialize};

use crate::device::{self, audio, awake, fullscreen, storage, vibration};
use crate::ui;

pub use overlay::{SettingsButton, SettingsOverlay, Volume};

const KEY: &str = "settings";
/// Short enough to fit under a pile, and well within what a record allows.
pub const MAX_NAME_LENGTH: usize = 16;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Preferences {
    format: u32,
    pub nickname: String,
    /// From 0 to 100.
    pub volume: u8,
    pub vibration: bool,
    /// `None` follows the system's reduced-motion setting.
    motion: Option<bool>,
    /// `None` follows the device.
    fullscreen: Option<bool>,
    pub tap_to_flip: bool,
}

impl Default for Preferences {
    fn default() -> Self {
        Self {
            format: 1,
            nickname: String::new(),
            volume: 90,
            vibration: true,
            motion: None,
            fullscreen: None,
            tap_to_flip: false,
        }
    }
}

impl Preferences {
    pub fn stored() -> Self {
        storage::read_json(KEY).unwrap_or_default()
    }

    fn wants_motion(&self) -> bool {
        self.motion
            .unwrap_or_else(|| !device::prefers_reduced_motion())
    }

    /// On an iPad a downward swipe leaves fullscreen, and that is how the top seat flips.
    fn wants_fullscreen(&self) -> bool {
        self.fullscreen.unwrap_or_else(|| !device::is_apple_touch())
    }

    fn apply(&self) {
        audio::set_volume(self.volume);
        vibration::set_enabled(self.vibration);
        let motion = self.motion.map(|on| if on { "full" } else { "reduced" });
        ui::set_root_attribute("data-motion", motion);
    }
}

#[derive(Clone, Copy)]
pub struct Settings {
    pub preferences: RwSignal<Preferences>,
}

impl Settings {
    pub fn load(self) {
        let stored = Preferences::stored();
        stored.apply();
        self.preferences.set(stored);
    }

    /// Readies the device for a game. Call it from the tap that starts or resumes one.
    pub fn enter_play(self) {
        audio::unlock();
        awake::keep();
        if self.preferences.read_untracked().wants_fullscreen() {
            fullscreen::enter();
        }
    }

    pub fn set_nickname(self, nickname: String) {
        self.change(|preferences| preferences.nickname = nickname);
    }

    fn change(self, edit: impl FnOnce(&mut Preferences)) {
        self.preferences.update(edit);
        let preferences = self.preferences.read_untracked();
        preferences.apply();
        storage::write_json(KEY, &*preferences);
    }
}

pub fn provide() {
    provide_context(Settings {
        preferences: RwSignal::default(),
    });
}

pub fn use_settings() -> Settings {
    expect_context()
}
