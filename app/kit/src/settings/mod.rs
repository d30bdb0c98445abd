//! The choices that hold across the whole site, kept on the device.

mod overlay;
mod text;

use leptos::prelude::*;
use serde::{Deserialize, Serialize};

use crate::device::{self, audio, awake, fullscreen, storage, vibration};
use crate::saved::{Saved, Versioned};
use crate::ui;

pub use overlay::{MusicSwitch, OpenHandsSwitch, SettingsButton, SettingsOverlay, Volume};

const KEY: &str = "settings";
/// Runs before the page is first drawn, so that the wrong skin or an unwanted wipe never shows.
pub const EARLY_SCRIPT: &str = "try{const{night,motion}=JSON.parse(localStorage['tablegame.settings']),\
    root=document.documentElement.dataset;\
    if(night!=null)root.theme=night?'night':'day';\
    if(motion!=null)root.motion=motion?'full':'reduced'}catch{}";
/// Short enough to fit under a pile, and well within what a record allows.
pub const MAX_NAME_LENGTH: usize = 16;

#[expect(clippy::struct_excessive_bools, reason = "each is a switch of its own")]
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Preferences {
    pub nickname: String,
    /// From 0 to 100.
    pub volume: u8,
    pub music: bool,
    pub vibration: bool,
    /// `None` follows the system's reduced-motion setting.
    motion: Option<bool>,
    /// `None` follows the system's dark mode.
    night: Option<bool>,
    /// `None` follows the device.
    fullscreen: Option<bool>,
    pub tap_to_flip: bool,
    /// Whether hands lie face up on a screen that several people share.
    pub open_hands: bool,
    /// `None` reads aloud when a child is playing.
    pub(crate) read_aloud: Option<bool>,
}

impl Versioned for Preferences {
    const FORMAT: u32 = 1;
}

impl Default for Preferences {
    fn default() -> Self {
        Self {
            nickname: String::new(),
            volume: 90,
            music: true,
            vibration: true,
            motion: None,
            night: None,
            fullscreen: None,
            tap_to_flip: false,
            open_hands: false,
            read_aloud: None,
        }
    }
}

impl Preferences {
    pub fn stored() -> Self {
        Saved::at(KEY).get().unwrap_or_default()
    }

    pub fn wants_motion(&self) -> bool {
        self.motion
            .unwrap_or_else(|| !device::prefers_reduced_motion())
    }

    fn wants_night(&self) -> bool {
        self.night.unwrap_or_else(device::prefers_dark)
    }

    /// Choosing what the system has means following it again.
    fn set_night(&mut self, is_on: bool) {
        self.night = (is_on != device::prefers_dark()).then_some(is_on);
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
        let theme = self.night.map(|on| if on { "night" } else { "day" });
        ui::set_root_attribute("data-theme", theme);
    }
}

#[derive(Clone, Copy)]
pub struct Settings {
    pub preferences: RwSignal<Preferences>,
    /// Whether the game on this page flips by a tap, whatever the preference.
    game_taps: RwSignal<bool>,
    /// True once storage has refused a change, which then lives only on this page.
    is_unsaved: StoredValue<bool>,
}

impl Settings {
    /// Loads the preferences, now and whenever another tab may have changed them.
    pub(crate) fn follow_storage(self) {
        self.refresh();
        StoredValue::new_local(storage::watch(move || self.refresh()));
    }

    fn refresh(self) {
        let stored = Preferences::stored();
        if !self.is_unsaved.get_value() {
            stored.apply();
            if *self.preferences.read_untracked() != stored {
                self.preferences.set(stored);
            }
        }
    }

    /// Shows tap-to-flip as on while `is_on` holds, for as long as the calling component lives.
    pub fn show_game_taps(self, is_on: Signal<bool>) {
        Effect::new(move || self.game_taps.set(is_on.get()));
        on_cleanup(move || _ = self.game_taps.try_set(false));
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
        self.refresh();
        self.preferences.update(edit);
        let preferences = self.preferences.read_untracked();
        preferences.apply();
        let is_kept = Saved::at(KEY).write(&*preferences);
        self.is_unsaved.set_value(!is_kept);
    }
}

pub fn provide() {
    provide_context(Settings {
        preferences: RwSignal::default(),
        game_taps: RwSignal::default(),
        is_unsaved: StoredValue::default(),
    });
}

pub fn use_settings() -> Settings {
    expect_context()
}
