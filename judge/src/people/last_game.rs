use serde::{Deserialize, Serialize};

const DAY: u16 = 24 * 60;
/// The minute of the day at which any night is over.
const MORNING: u16 = 5 * 60;

/// The time of day after which the game being played is the last.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct LastGame {
    /// Minutes after midnight, by each device's own clock. `None` if there is no such time.
    pub minute: Option<u16>,
    /// A grown-up has put it off until then, in milliseconds since 1970.
    pub off_until: i64,
}

impl LastGame {
    /// `minute` is the minute of the day at `now`.
    pub fn has_come(self, now: i64, minute: u16) -> bool {
        let is_night = |from| until_morning(minute) <= until_morning(from);
        now >= self.off_until && self.minute.is_some_and(is_night)
    }

    /// The same, but not for the rest of this night.
    #[must_use]
    pub fn off_for_tonight(self, now: i64, minute: u16) -> Self {
        let off_until = now + i64::from(until_morning(minute)) * 60_000;
        Self { off_until, ..self }
    }
}

fn until_morning(minute: u16) -> u16 {
    DAY - (minute % DAY + DAY - MORNING) % DAY
}
