//! Reading a swipe from the face-down pile.

use super::geometry::Point;
use super::layout::Place;

const FORWARD: Point = Point { x: 0.0, y: -1.0 };
/// A swipe toward the bell must still go this much forward, so that a brush sideways is not one.
const LEAST_FORWARD_SHARE: f64 = 0.3;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Pull {
    /// The card follows the finger by this much, in the seat's frame.
    Held(Point),
    Committed,
}

/// What a finger has done, now that it is `moved` (on the screen) from where it came down.
/// Straight ahead counts, and so does straight at the bell, which may lie to one side.
pub fn read(moved: Point, place: &Place, threshold: f64) -> Pull {
    let moved = place.side.to_seat(moved);
    let to_bell = Point::default().minus(place.pile.centre());
    let (forward, bellward) = (moved.dot(FORWARD), moved.dot(to_bell) / to_bell.length());
    if forward >= threshold || (bellward >= threshold && forward >= bellward * LEAST_FORWARD_SHARE)
    {
        return Pull::Committed;
    }
    // The card stays near its pile, where it covers nothing.
    Pull::Held(Point {
        // Not `clamp`, whose panic message would add the code for printing floats to the wasm.
        x: (moved.x / 2.0).max(-threshold / 4.0).min(threshold / 4.0),
        y: moved.y.min(threshold / 8.0),
    })
}

#[cfg(test)]
mod tests {
    use judge::Seat;
    use judge::halli::SEATS;

    use super::super::layout::Layout;
    use super::*;

    fn commits(seat: u8, x: f64, y: f64) -> bool {
        let layout = Layout::fit(1180.0, 820.0, &SEATS, Seat(1));
        read(
            Point { x, y },
            &layout.place(Seat(seat)).unwrap(),
            layout.swipe,
        ) == Pull::Committed
    }

    #[test]
    fn each_seat_commits_at_50_px_away_from_its_player() {
        for (seat, x, y) in [(1, 0.0, -1.0), (2, 1.0, 0.0), (3, 0.0, 1.0), (4, -1.0, 0.0)] {
            assert!(commits(seat, x * 50.0, y * 50.0));
            assert!(!commits(seat, x * 49.0, y * 49.0));
            assert!(!commits(seat, x * -200.0, y * -200.0));
            assert!(!commits(seat, y * 200.0, x * 200.0));
            assert!(!commits(seat, y * -200.0, x * -200.0));
        }
    }

    #[test]
    fn a_slanting_swipe_at_the_bell_commits_too() {
        assert!(commits(1, 34.0, -40.0));
        assert!(!commits(1, -34.0, -40.0));
    }
}
