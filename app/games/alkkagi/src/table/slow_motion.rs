//! The last stone's fall, shown again slowly before the result. The game is over by then.

use judge::alkkagi::numbers::SETTLING_TIME;
use judge::alkkagi::{Point, Reason, View};
use kit::device::page_time;
use kit::settings::use_settings;
use leptos::prelude::*;

use super::film::Film;
use super::projector::each_frame;

/// How much of the shot is shown before the fall, in the shot's own milliseconds.
const RUN_UP: f64 = 450.0;
/// From the last shot to the ending: the stones come to rest, and the game ends.
const STEPS_TO_END: u32 = 2;
const PACE: f64 = 0.35;

#[derive(Clone, Copy)]
pub struct SlowMotion {
    /// The latest shot's.
    film: StoredValue<Option<Film>>,
    time: RwSignal<Option<f64>>,
}

impl SlowMotion {
    pub fn new(film: Memo<Option<Film>>, view: Memo<View>) -> Self {
        let (preferences, time) = (use_settings().preferences, RwSignal::new(None));
        let replay = Self {
            film: StoredValue::new(None),
            time,
        };
        let step = Memo::new(move |_| view.read().step);
        // Only straight after the shot: a replay or a reconnection may jump here from an earlier one.
        Effect::new(move |filmed_at: Option<Option<u32>>| {
            let (film, step) = (film.get(), step.get());
            replay.stop();
            if film.is_some() {
                replay.film.set_value(film);
                return Some(step);
            }
            let reason = view.read_untracked().ending().map(|ending| ending.reason);
            let follows_shot = filmed_at
                .flatten()
                .is_some_and(|shot| step <= shot + STEPS_TO_END);
            let is_wanted = preferences.read_untracked().wants_motion();
            if follows_shot && reason == Some(Reason::NoStones) && is_wanted {
                replay.play();
            }
            None
        });
        replay
    }

    fn play(self) -> Option<()> {
        let (fall, _) = self.film.read_value().as_ref()?.last_fall(f64::INFINITY)?;
        let (first, began) = ((fall - RUN_UP).max(0.0), page_time());
        self.time.set(Some(first));
        each_frame(Box::new(move || {
            let time = first + (page_time() - began) * PACE;
            let goes_on =
                self.time.try_get().flatten().is_some() && time < fall + f64::from(SETTLING_TIME);
            self.time.try_set(goes_on.then_some(time));
            goes_on
        }));
        Some(())
    }

    pub fn stop(self) {
        self.time.set(None);
    }

    pub fn now<T>(self, read: impl FnOnce(&Film, f64) -> T) -> Option<T> {
        let time = self.time.get()?;
        Some(read(self.film.read_value().as_ref()?, time))
    }

    /// Where to look, while it is showing.
    pub fn focus(self) -> Option<Point> {
        Some(self.now(|film, _| film.last_fall(f64::INFINITY))??.1.at)
    }
}
