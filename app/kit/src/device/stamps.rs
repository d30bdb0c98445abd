//! When a touch really happened.

use std::cell::Cell;

use super::{is_apple_touch, page_time};

/// Beyond this, a broken clock made the stamp, as some browsers' are after sleep.
const MAX_SKEW_MS: f64 = 2_000.0;
/// The touches of one scan of the screen arrive within this time, however busy the page was.
const SCAN_MS: f64 = 50.0;

/// The latest stamp that any touch has had, and when it first arrived.
#[derive(Clone, Copy)]
struct Newest {
    stamp: f64,
    arrival: f64,
}

thread_local! {
    static NEWEST: Cell<Option<Newest>> = const { Cell::new(None) };
    static BORROWS_STAMPS: bool = is_apple_touch();
}

/// Takes the stamp of every pointer event, as it arrives.
pub(crate) fn note(stamp: f64) {
    if BORROWS_STAMPS.with(|&borrows| borrows) {
        let arrival = page_time();
        let is_newer = NEWEST.get().is_none_or(|newest| stamp > newest.stamp);
        if is_newer && is_plausible(stamp, arrival, None) {
            NEWEST.set(Some(Newest { stamp, arrival }));
        }
    }
}

/// An event's `timeStamp`, unless that cannot be trusted. Its arrival, at `page_time`, is then the
/// better guess.
pub fn plausible_stamp(stamp: f64, page_time: f64) -> f64 {
    if is_plausible(stamp, page_time, NEWEST.get()) {
        stamp
    } else {
        page_time
    }
}

/// An iPad may give a touch the time of a finger that is resting. Such a stamp is no later than
/// one that arrived well before. A busy page delivers old stamps too, but those come in order.
fn is_plausible(stamp: f64, arrival: f64, newest: Option<Newest>) -> bool {
    let is_borrowed = |newest: Newest| stamp <= newest.stamp && arrival - newest.arrival > SCAN_MS;
    (stamp - arrival).abs() <= MAX_SKEW_MS && !newest.is_some_and(is_borrowed)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_resting_fingers_time_is_not_believed_but_a_busy_pages_late_touches_are() {
        let after = |stamp, arrival| Some(Newest { stamp, arrival });
        assert!(!is_plausible(1_000.0, 1_600.0, after(1_000.0, 1_008.0)));
        assert!(!is_plausible(900.0, 1_600.0, after(1_000.0, 1_008.0)));
        assert!(is_plausible(1_200.0, 1_600.0, after(1_000.0, 1_008.0)));
        assert!(is_plausible(1_200.0, 1_602.0, after(1_200.0, 1_600.0)));
    }
}
