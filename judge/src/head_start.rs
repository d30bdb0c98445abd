//! Head starts in steps. Each game says what a step is worth, and this says who gets how many.

use serde::{Deserialize, Serialize};

use crate::turns::MOST_SEATS;
use crate::{Level, Seat};

/// How large a seat's head start is. 0 is none.
pub type Step = u32;

/// The step of each seat from 1 to 5.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Steps([Step; MOST_SEATS]);

impl Steps {
    pub const NONE: Self = Self([0; MOST_SEATS]);

    pub fn of(self, seat: Seat) -> Step {
        self.0.get(seat.index()).copied().unwrap_or(0)
    }

    pub fn of_mut(&mut self, seat: Seat) -> Option<&mut Step> {
        self.0.get_mut(seat.index())
    }

    #[must_use]
    pub fn with(mut self, seat: Seat, step: Step) -> Self {
        if let Some(own) = self.of_mut(seat) {
            *own = step;
        }
        self
    }

    pub fn highest(self) -> Step {
        self.0.into_iter().max().unwrap_or(0)
    }

    pub fn are_none(&self) -> bool {
        *self == Self::NONE
    }
}

/// The steps that one game has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct StepRange {
    pub most: Step,
    /// Where a child begins. With it, `easy` wins about half of its games against `hard`.
    pub suggested: Step,
}

impl StepRange {
    pub const NONE: Self = Self {
        most: 0,
        suggested: 0,
    };

    /// A seat's step for the next game: one less if it won, and one more if one of `rivals` did.
    pub fn after(self, step: Step, seat: Seat, rivals: &[Seat], winners: &[Seat]) -> Step {
        moved(step, -outcome(seat, rivals, winners), self.most)
    }
}

/// 1 for the seat's win, −1 for a rival's, and 0 if they shared it or someone else won.
fn outcome(seat: Seat, rivals: &[Seat], winners: &[Seat]) -> i32 {
    let has_rival_won = rivals.iter().any(|rival| winners.contains(rival));
    i32::from(winners.contains(&seat)) - i32::from(has_rival_won)
}

fn moved(from: u32, by: i32, most: u32) -> u32 {
    from.saturating_add_signed(by).min(most)
}

/// How hard a game someone is given when they play alone. Each level of bot has three grades, over
/// which a child's head start shrinks to nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Difficulty(pub u32);

impl Difficulty {
    pub const FIRST: Self = Self(1);
    const GRADES: u32 = 3;
    const HARDEST: u32 = 4 * Self::GRADES - 1;

    pub fn level(self) -> Level {
        Level::ALL[(self.0.min(Self::HARDEST) / Self::GRADES) as usize]
    }

    pub fn step_for_a_child(self) -> Step {
        Self::GRADES - 1 - self.0 % Self::GRADES
    }

    /// Harder after a win, and easier after a loss. Without head starts, it moves twice as far.
    #[must_use]
    pub fn after(self, is_child: bool, seat: Seat, bots: &[Seat], winners: &[Seat]) -> Self {
        let stride = if is_child { 1 } else { 2 };
        let by = stride * outcome(seat, bots, winners);
        Self(moved(self.0, by, Self::HARDEST))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const RANGE: StepRange = StepRange {
        most: 4,
        suggested: 3,
    };

    #[test]
    fn a_step_follows_how_the_child_did_against_the_grown_ups_alone() {
        let after = |step, winners: &[Seat]| RANGE.after(step, Seat(1), &[Seat(2)], winners);
        assert_eq!([after(3, &[Seat(1)]), after(3, &[Seat(2)])], [2, 4]);
        assert_eq!(after(3, &[Seat(1), Seat(2)]), 3);
        assert_eq!(after(3, &[Seat(3)]), 3);
        assert_eq!([after(0, &[Seat(1)]), after(4, &[Seat(2)])], [0, 4]);
    }

    #[test]
    fn wins_alone_take_away_a_child_s_head_start_before_they_bring_better_bots() {
        let play = |from: Difficulty, is_child, winner| {
            from.after(is_child, Seat(1), &[Seat(2)], &[Seat(winner)])
        };
        let child = std::iter::successors(Some(Difficulty::FIRST), |&before| {
            Some(play(before, true, 1))
        });
        let games = child
            .take(3)
            .map(|own| (own.level(), own.step_for_a_child()));
        assert!(games.eq([(Level::Easy, 1), (Level::Easy, 0), (Level::Normal, 2)]));
        let grown_up = play(Difficulty::FIRST, false, 1);
        assert_eq!(grown_up.level(), Level::Normal);
        assert_eq!(play(grown_up, false, 2).level(), Level::Easy);
        let stored_wrongly = Difficulty(u32::MAX);
        assert_eq!(play(stored_wrongly, false, 1).level(), Level::Expert);
    }
}
