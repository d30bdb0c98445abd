//! When this screen painted each card, which is what a touch is timed from.

use judge::Millis;

/// A touch can be for the card before the one that is still turning, but for none older.
const KEPT: usize = 3;

/// Each reveal's game time, with the page time at which it was, or will be, painted. Oldest first.
#[derive(Default)]
pub struct Sight(Vec<(Millis, f64)>);

impl Sight {
    /// Takes a view of game time `now` that arrived at `page_time`. Says whether its reveal is new.
    ///
    /// A turning card is painted by its animation, however late the messages after it are.
    pub fn see(
        &mut self,
        reveal: Option<Millis>,
        is_turning: bool,
        now: Millis,
        page_time: f64,
    ) -> bool {
        // Later ones have been collected, or paid away.
        self.0.retain(|&(known, _)| Some(known) <= reveal);
        let Some(reveal) = reveal else { return false };
        match self.0.last_mut() {
            Some((known, painted)) if *known == reveal => {
                if !is_turning {
                    *painted = painted.min(page_time);
                }
                false
            }
            _ => {
                self.0.drain(..self.0.len().saturating_sub(KEPT - 1));
                self.0
                    .push((reveal, page_time + f64::from(reveal) - f64::from(now)));
                true
            }
        }
    }

    /// The screen took this long to begin drawing the latest reveal.
    pub fn delay(&mut self, by: f64) {
        if let Some((_, painted)) = self.0.last_mut() {
            *painted += by;
        }
    }

    /// The reveal that was on the screen at `stamp`, and for how long it had been.
    #[expect(
        clippy::cast_possible_truncation,
        clippy::cast_sign_loss,
        reason = "it saturates"
    )]
    pub fn at(&self, stamp: f64) -> Option<(Millis, Millis)> {
        let &(reveal, painted) = self.0.iter().rfind(|&&(_, painted)| painted <= stamp)?;
        Some((reveal, (stamp - painted) as Millis))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_touch_is_timed_from_when_the_turning_card_showed_here() {
        let mut sight = Sight::default();
        assert!(sight.see(Some(1_200), true, 1_000, 50_000.0));
        sight.delay(10.0);
        // The word that it has shown comes late.
        assert!(!sight.see(Some(1_200), true, 1_200, 50_290.0));
        assert_eq!(sight.at(50_209.0), None);
        assert_eq!(sight.at(50_510.0), Some((1_200, 300)));

        sight.see(Some(3_200), true, 3_000, 52_000.0);
        assert_eq!(sight.at(52_199.0), Some((1_200, 1_989)));
        assert_eq!(sight.at(52_200.0), Some((3_200, 0)));
        sight.see(Some(1_200), false, 3_050, 52_050.0);
        assert_eq!(sight.at(52_210.0), Some((1_200, 2_000)));
        sight.see(None, false, 3_400, 52_400.0);
        assert_eq!(sight.at(52_500.0), None);
    }

    #[test]
    fn a_card_that_was_already_lying_there_gives_no_advantage() {
        let mut sight = Sight::default();
        sight.see(Some(1_200), false, 9_200, 100.0);
        assert_eq!(sight.at(400.0), Some((1_200, 8_300)));
    }

    #[test]
    fn a_flip_that_arrives_with_its_landing_shows_at_once() {
        let mut sight = Sight::default();
        sight.see(Some(1_200), true, 1_000, 700.0);
        sight.see(Some(1_200), false, 1_400, 701.0);
        assert_eq!(sight.at(801.0), Some((1_200, 100)));
    }
}
