//! Where a replay stands, and how it moves.

use judge::Millis;
use judge::stickers::Moment;
use kit::device::audio;
use leptos::prelude::*;

const SLOW_RUN_UP_MS: Millis = 600;
/// Speeds are in percent of this one.
pub const REAL_SPEED: u16 = 100;

/// The state behind a replay's controls. It is the same for every game.
#[derive(Clone, Copy)]
pub struct Transport {
    pub end: Millis,
    pub time: RwSignal<Millis>,
    pub is_playing: RwSignal<bool>,
    pub speed: RwSignal<u16>,
    pub seek: Callback<Millis>,
    /// Where playing pauses by itself.
    pub stop_at: StoredValue<Millis>,
}

impl Transport {
    /// Animations and sounds keep their own time, so they suit only play at the real speed.
    pub fn is_lifelike(self) -> bool {
        self.is_playing.get() && self.speed.get() == REAL_SPEED
    }

    /// How fast game time runs: 1 at the real speed, and 0 when paused.
    pub fn pace(self) -> f64 {
        let speed = self.is_playing.get().then(|| self.speed.get());
        f64::from(speed.unwrap_or(0)) / f64::from(REAL_SPEED)
    }

    /// Plays on to the end. Call it from a tap, so that there can be sound.
    pub fn play(self) {
        audio::unlock();
        self.stop_at.set_value(self.end);
        if self.time.get_untracked() >= self.end {
            self.seek.run(0);
        }
        self.is_playing.set(true);
    }

    /// Plays one moment, and pauses at its end.
    pub fn watch(self, moment: Moment) {
        audio::unlock();
        self.open_at(moment);
    }

    /// Like [`watch`](Self::watch), but with no tap, and so with no sound.
    pub fn open_at(self, moment @ (_, until): Moment) {
        self.seek.run(start_of(moment, self.speed.get_untracked()));
        self.stop_at.set_value(until.min(self.end));
        self.is_playing.set(true);
    }
}

/// The last moment that has ended by `now`.
pub fn previous_moment(moments: &[Moment], now: Millis) -> Option<&Moment> {
    moments.iter().rfind(|&&(_, until)| until <= now)
}

/// The first moment that has not ended by `now`.
pub fn next_moment(moments: &[Moment], now: Millis) -> Option<&Moment> {
    moments.iter().find(|&&(_, until)| until > now)
}

/// Where to start playing a moment. In slow motion, its whole run-up would be a long wait.
pub fn start_of((from, until): Moment, speed: u16) -> Millis {
    if speed >= REAL_SPEED {
        return from;
    }
    from.max(until.saturating_sub(SLOW_RUN_UP_MS + 20 * Millis::from(speed)))
}
