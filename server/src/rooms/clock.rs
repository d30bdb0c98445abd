//! The time, as rooms see it.

use std::time::Duration;

use room::Moment;
use tokio::time::Instant;

/// The time of day as it was at the start, kept since by a clock that nobody can set.
#[derive(Clone, Copy)]
pub struct MonotonicClock {
    began: Instant,
    began_at: Moment,
}

impl MonotonicClock {
    pub fn start() -> Self {
        Self {
            began: Instant::now(),
            began_at: jiff::Timestamp::now().as_millisecond(),
        }
    }

    pub fn now(self) -> Moment {
        self.began_at + Moment::try_from(self.began.elapsed().as_millis()).unwrap_or(0)
    }

    pub fn instant_of(self, moment: Moment) -> Instant {
        self.began + Duration::from_millis((moment - self.began_at).try_into().unwrap_or(0))
    }
}
