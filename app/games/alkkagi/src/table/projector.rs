//! Runs a shot's film, from the moment that the finger lifts or the judge tells of it.

use judge::alkkagi::numbers::LONGEST_SLIDE;
use judge::alkkagi::{Point, Shot, Stage, View};
use kit::device::page_time;
use leptos::prelude::*;
use play::hosting::GameTime;

use super::film::Film;
use super::slow_motion::SlowMotion;
use crate::sounds;

/// Further than this from the game's clock, as after a seek, the film jumps to it.
const DRIFT: f64 = 120.0;
/// After a longer gap between frames, as in a hidden tab, what was missed stays silent.
const STALE: f64 = 2_000.0;

/// A shot, and the step of the view that has it, or will have.
type Reel = (u32, Shot);

#[derive(Clone, Copy)]
pub struct Projector {
    /// A shot that was made here, and that the judge may not have heard of yet.
    foreseen: RwSignal<Option<Reel>>,
    reel: Memo<Option<Reel>>,
    film: Memo<Option<Film>>,
    time: RwSignal<Option<(Reel, f64)>>,
    pub slow_motion: SlowMotion,
}

impl Projector {
    pub fn new(view: Memo<View>, clock: GameTime) -> Self {
        let foreseen = RwSignal::new(None::<Reel>);
        // The judge's word changes nothing here, so the film runs on without a break.
        let reel = Memo::new(move |_| match (view.read().stage, view.read().step) {
            (Stage::Sliding(shot), step) => Some((step, shot)),
            (Stage::Aiming, step) => foreseen.get().filter(|&(due, _)| due == step + 1),
            _ => None,
        });
        let film = Memo::new(move |_| Some(Film::of(&view.read_untracked().board, reel.get()?.1)));
        let projector = Self {
            foreseen,
            reel,
            film,
            slow_motion: SlowMotion::new(film, view),
            time: RwSignal::new(None),
        };
        Effect::new(move || {
            if let Some(reel) = reel.get() {
                untrack(|| projector.roll(reel, view, clock));
            }
        });
        // A room that stands still refuses it, without a word from the game.
        Effect::new(move |_| clock.is_paused.get().then(|| projector.withdraw()));
        projector
    }

    pub fn foresee(self, step: u32, shot: Shot) {
        self.foreseen.set(Some((step + 1, shot)));
    }

    pub fn withdraw(self) {
        self.foreseen.set(None);
    }

    pub fn shot(self) -> Option<Shot> {
        self.reel.get().map(|(_, shot)| shot)
    }

    pub fn is_running(self) -> bool {
        self.shot().is_some()
    }

    /// Reads the film at the present moment, in every frame, if one is running.
    pub fn now<T>(self, read: impl FnOnce(&Film, f64) -> T) -> Option<T> {
        if self.reel.read().is_none() {
            return self.slow_motion.now(read);
        }
        let time = match self.time.get() {
            Some((reel, time)) if Some(reel) == self.reel.get() => time,
            _ => 0.0,
        };
        Some(read(self.film.read().as_ref()?, time))
    }

    fn roll(self, reel: Reel, view: Memo<View>, clock: GameTime) {
        let is_foreseen = self.foreseen.get() == Some(reel);
        let by_the_game = move || f64::from(clock.now().saturating_sub(view.read().since));
        let mut time = if is_foreseen { 0.0 } else { by_the_game() };
        if time < DRIFT && clock.pace() > 0.0 {
            sounds::flick(Point::from(reel.1.velocity).length());
        }
        let mut last_frame = page_time();
        self.time.set(Some((reel, time)));
        each_frame(Box::new(move || {
            if self.reel.try_get() != Some(Some(reel)) {
                return false;
            }
            let (before, now, pace) = (time, page_time(), clock.pace());
            time += (now - std::mem::replace(&mut last_frame, now)) * pace;
            if !is_foreseen && (pace == 0.0 || (time - by_the_game()).abs() > DRIFT) {
                time = by_the_game();
            } else if let Some(film) = self.film.read().as_ref().filter(|_| time - before < STALE) {
                film.heard(before, time)
                    .into_iter()
                    .for_each(sounds::follow);
            }
            if time > f64::from(LONGEST_SLIDE) {
                self.withdraw();
            }
            self.time.set(Some((reel, time)));
            true
        }));
    }
}

/// Calls `draw` in every frame until it returns false.
pub fn each_frame(mut draw: Box<dyn FnMut() -> bool>) {
    request_animation_frame(move || {
        if untrack(&mut draw) {
            each_frame(draw);
        }
    });
}
