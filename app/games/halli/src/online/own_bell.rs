//! A touch of the bell in a room.

use judge::halli::{Action, Config, Event, Halli, Phase, Refusal, View};
use judge::{Millis, Seat};
use kit::device::{page_time, plausible_stamp};
use kit::ui::Flash;
use leptos::prelude::*;
use play::Hosting;
use play::hosting::{Feed, Notice};
use play::online::Remote;

use super::sight::Sight;

/// Longer than the server can take to answer a touch, and shorter than a verdict.
const ECHO_MS: u64 = 900;
/// A hidden tab paints nothing, which is not this screen being slow.
const LONGEST_PAINT_MS: f64 = 100.0;

/// A touch on this device, which is heard and seen before the server has had it.
#[derive(Clone, Copy)]
pub struct OwnBell {
    remote: Remote<Halli>,
    config: Config,
    sight: StoredValue<Sight>,
    /// The seat, and the reveal that it rang for.
    touched: Flash<(Seat, Millis)>,
    /// The server's notices, with this device's rings in place of their echoes.
    notices: Feed<Notice<Event, Refusal>>,
}

impl OwnBell {
    pub fn new(remote: &Remote<Halli>) -> Self {
        let is_paused = remote.hosting.time.is_paused;
        let bell = Self {
            remote: *remote,
            config: remote.config(),
            sight: StoredValue::default(),
            touched: Flash::default(),
            notices: Feed::default(),
        };
        bell.look();
        // Page time runs on through a pause, and game time does not.
        let was_paused = StoredValue::new(is_paused.get_untracked());
        remote.arrivals.listen(move |is_resync| {
            if is_resync || was_paused.get_value() {
                bell.sight.set_value(Sight::default());
            }
            was_paused.set_value(is_paused.get_untracked());
            bell.look();
        });
        remote.hosting.notices.listen(move |notice| {
            if let Notice::Refused(
                _,
                Refusal::CardsChanged | Refusal::BellNotLive | Refusal::Forgiven,
            ) = notice
            {
                bell.touched.clear();
            }
            let is_ring = matches!(notice, Notice::Happened(Event::Rang(_) | Event::RangToo(_)));
            if !(is_ring && untrack(|| bell.touched.get()).is_some()) {
                bell.notices.send(&notice);
            }
        });
        bell
    }

    /// The room's hosting, with this device's touches shown in it at once.
    pub fn hosting(self) -> Hosting<Halli> {
        let hosting = self.remote.hosting;
        Hosting {
            view: Memo::new(move |_| self.foresee(hosting.view.get())).into(),
            notices: self.notices,
            ..hosting
        }
    }

    fn look(self) {
        let (view, arrival) = (self.remote.hosting.view.read_untracked(), page_time());
        let is_turning = view.seats.iter().any(|seat| seat.turning.is_some());
        let (now, mut sight) = (self.remote.time_of_view(), self.sight.write_value());
        if sight.see(view.reveal, is_turning, now, arrival) && is_turning {
            request_animation_frame(move || {
                let delay = LONGEST_PAINT_MS.min(page_time() - arrival);
                self.sight.try_update_value(|sight| sight.delay(delay));
            });
        }
    }

    pub fn ring(self, seat: Seat, stamp: f64) {
        let stamp = plausible_stamp(stamp, page_time());
        let Some((reveal, after)) = self.sight.read_value().at(stamp) else {
            return;
        };
        let view = self.remote.hosting.view.read_untracked();
        let is_waiting = view
            .seat(seat)
            .is_some_and(|own| !own.has_touched && !own.is_out);
        // A palm is several touches.
        let is_repeat = untrack(|| self.touched.get()) == Some((seat, reveal));
        if is_live(&view) && is_waiting && !is_repeat {
            self.notices.send(&Notice::Happened(Event::Rang(seat)));
            self.touched.show((seat, reveal), ECHO_MS);
            self.remote
                .hosting
                .act(seat, Action::RingSeen { reveal, after });
        }
    }

    fn foresee(self, mut view: View) -> View {
        if let Some((seat, _)) = self.touched.get().filter(|_| is_live(&view)) {
            for own in view.seats.iter_mut().filter(|own| own.seat == seat) {
                own.has_touched = true;
            }
            // A slowed seat's light waits for its rank.
            let is_slowed = self.config.delays.get(seat.index()) != Some(&0);
            view.lit = view.lit.or((!is_slowed).then_some(seat));
        }
        view
    }
}

fn is_live(view: &View) -> bool {
    matches!(view.phase, Phase::Play | Phase::Bell { .. })
}
