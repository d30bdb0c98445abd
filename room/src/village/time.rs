//! The village's clock. A resident who is alone keeps it, and in company the server does.

use judge::village::{Clock, STEP_MS, Steps};

use super::Presence;
use super::protocol::Message;
use crate::Moment;

/// Whoever comes back after a cut is a little ahead or behind. Only more than this is more play.
const LEAD: Steps = 40;

impl Presence {
    fn is_kept_by_device(&self) -> bool {
        let mut inside = self.inside();
        inside.next().is_some_and(|peer| peer.member.is_resident) && inside.next().is_none()
    }

    /// Brings the clock up to now. Call it before anything that may start or stop it.
    pub(super) fn wind_clock(&mut self, now: Moment) {
        let is_running = if self.is_kept_by_device() {
            self.is_running
        } else {
            self.inside().next().is_some()
        };
        let steps = Steps::try_from((now - self.clock_at) / Moment::from(STEP_MS)).unwrap_or(0);
        self.clock_at += Moment::from(steps) * Moment::from(STEP_MS);
        if let Some(village) = self.village.as_mut().filter(|_| is_running) {
            village.clock = village.clock.at(village.clock.steps.saturating_add(steps));
        }
    }

    /// A resident is coming in with this clock.
    pub(super) fn offer_clock(&mut self, now: Moment, clock: Clock) {
        self.wind_clock(now);
        let is_empty = self.inside().next().is_none();
        if let Some(village) = &mut self.village {
            let lead = LEAD * Steps::from(clock.key == village.clock.key);
            let to_beat = village.clock.at(village.clock.steps.saturating_add(lead));
            if is_empty || clock.has_more_play_than(to_beat) {
                village.clock = clock.at(clock.steps);
            }
        }
        self.is_running |= is_empty;
    }

    pub(super) fn answer_beat(&mut self, now: Moment, place: usize, report: (Clock, bool)) {
        self.wind_clock(now);
        let is_inside = self.peers[place].is_inside;
        let is_keeper = is_inside && self.is_kept_by_device();
        if let Some(village) = self.village.as_mut().filter(|_| is_keeper) {
            (village.clock, self.is_running) = (report.0.at(report.0.steps), report.1);
        }
        let clock = self.clock().filter(|_| is_inside && !is_keeper);
        self.peers[place].tell(&Message::Beat(clock));
    }

    pub(super) fn set_calm(&mut self, now: Moment, is_calm: bool) {
        self.wind_clock(now);
        if let Some(village) = &mut self.village {
            village.clock.is_calm = is_calm;
        }
        self.tell_time();
    }

    /// The clock must have been wound.
    pub(super) fn tell_time(&mut self) {
        if !self.is_kept_by_device() {
            self.tell_those(&Message::Beat(self.clock()), |_| true);
        }
    }

    fn clock(&self) -> Option<Clock> {
        self.village.as_ref().map(|village| village.clock)
    }
}
