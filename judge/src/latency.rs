//! How much lateness a room forgives a seat, from the round trips of its connection.

use std::collections::VecDeque;

use crate::Millis;

/// Beyond this, waiting for one seat would spoil the game for the others.
pub const MAX_ALLOWANCE: Millis = 500;
/// Time allowed for the device's own delays in painting a card and delivering a touch.
const MARGIN: Millis = 100;
const SAMPLES: usize = 20;

/// A connection's latest round trips.
#[derive(Clone, Debug, Default)]
pub struct RoundTrips(VecDeque<Millis>);

impl RoundTrips {
    pub fn add(&mut self, round_trip: Millis) {
        if self.0.len() == SAMPLES {
            self.0.pop_front();
        }
        self.0.push_back(round_trip);
    }

    /// The 95th percentile, once there is a sample.
    pub fn slow(&self) -> Option<Millis> {
        let mut sorted = Vec::from(self.0.clone());
        sorted.sort_unstable();
        let rank = (sorted.len() * 95).div_ceil(100);
        sorted.get(rank.checked_sub(1)?).copied()
    }

    pub fn allowance(&self) -> Millis {
        self.needed().min(MAX_ALLOWANCE)
    }

    /// Whether the seat needs more than it can be allowed, and so is at a disadvantage.
    pub fn is_over_cap(&self) -> bool {
        self.needed() > MAX_ALLOWANCE
    }

    fn needed(&self) -> Millis {
        self.slow().unwrap_or(0).saturating_add(MARGIN)
    }
}

#[cfg(test)]
mod tests {
    use super::RoundTrips;

    #[test]
    fn the_allowance_passes_over_one_slow_trip_in_twenty_and_is_capped() {
        let mut trips = RoundTrips::default();
        assert_eq!(trips.allowance(), 100);
        trips.add(900);
        assert_eq!((trips.allowance(), trips.is_over_cap()), (500, true));
        (1..20).for_each(|trip| trips.add(trip));
        assert_eq!((trips.allowance(), trips.is_over_cap()), (119, false));
        trips.add(400);
        trips.add(400);
        assert_eq!((trips.allowance(), trips.is_over_cap()), (500, false));
    }
}
