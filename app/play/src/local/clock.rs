use judge::Millis;
use kit::device::plausible_stamp;

/// Turns the page's time into game time, which stands still during a pause.
pub struct PausableClock {
    /// Game time when the clock last started or stopped.
    base: Millis,
    running_since: Option<f64>,
}

impl PausableClock {
    pub fn stopped_at(base: Millis) -> Self {
        Self {
            base,
            running_since: None,
        }
    }

    pub fn run(&mut self, page_time: f64) {
        self.running_since.get_or_insert(page_time);
    }

    pub fn skip(&mut self, by: Millis) {
        self.base = self.base.saturating_add(by);
    }

    pub fn stop(&mut self, page_time: f64) {
        *self = Self::stopped_at(self.now(page_time));
    }

    #[expect(
        clippy::cast_possible_truncation,
        clippy::cast_sign_loss,
        reason = "it saturates"
    )]
    pub fn now(&self, page_time: f64) -> Millis {
        let elapsed = self.running_since.map_or(0.0, |since| page_time - since);
        self.base.saturating_add(elapsed as Millis)
    }

    /// The game time of an event, unless it happened while the clock stood still.
    pub fn time_of(&self, stamp: f64, page_time: f64) -> Option<Millis> {
        let stamp = plausible_stamp(stamp, page_time);
        (stamp >= self.running_since?).then(|| self.now(stamp))
    }

    /// How long until game time `due`, if the clock is running.
    pub fn until(&self, due: Millis, page_time: f64) -> Option<Millis> {
        self.running_since?;
        Some(due.saturating_sub(self.now(page_time)))
    }
}

#[cfg(test)]
mod tests {
    use super::PausableClock;

    #[test]
    fn a_pause_takes_no_game_time_and_swallows_its_touches() {
        let mut clock = PausableClock::stopped_at(500);
        clock.run(1_000.0);
        assert_eq!(clock.until(900, 1_250.9), Some(150));
        clock.stop(1_300.0);
        assert_eq!((clock.now(5_000.0), clock.until(900, 5_000.0)), (800, None));
        assert_eq!(clock.time_of(5_000.0, 5_001.0), None);
        clock.run(9_000.0);
        assert_eq!(clock.time_of(8_999.0, 9_010.0), None);
        assert_eq!(clock.time_of(9_004.0, 9_010.0), Some(804));
    }

    #[test]
    fn a_stamp_from_a_broken_clock_counts_on_arrival() {
        let mut clock = PausableClock::stopped_at(0);
        clock.run(0.0);
        for stamp in [1.7e12, 3.0, f64::NAN] {
            assert_eq!(clock.time_of(stamp, 60_000.0), Some(60_000));
        }
    }
}
