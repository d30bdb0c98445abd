use judge::Seat;
use judge::turns::{Kind, Rules, View};

/// One seat, about to move.
#[derive(Clone, PartialEq)]
pub struct Stance<R: Rules> {
    pub seat: Seat,
    /// The game as this seat sees it.
    pub view: View<R>,
    pub picked: Vec<R::Card>,
    /// How many cards are picked, which shows even under a cover.
    pub picked_count: usize,
    /// Whether others can see the screen, and must learn nothing of the hand.
    pub is_covered: bool,
}

impl<R: Rules> Stance<R> {
    /// What the table is drawn from. A covered hand keeps only its size, so that nothing drawn can
    /// depend on what it holds.
    #[must_use]
    pub fn as_shown(mut self) -> Self {
        if self.is_covered {
            self.view.hand.fill(R::Card::ALL[0]);
            self.picked.clear();
        }
        self
    }

    /// The stance itself or, under a cover, some that it might be: with cards all of one kind, and
    /// where several are picked, with one of another kind, as in a sum.
    pub(crate) fn guesses(self) -> Vec<Self> {
        if !self.is_covered {
            return vec![self];
        }
        let mut guesses = Vec::new();
        for &most in R::Card::ALL {
            for &first in R::Card::ALL {
                if first != most && self.picked_count < 3 {
                    continue;
                }
                let cards = || std::iter::once(first).chain(std::iter::repeat(most));
                let mut guess = self.clone();
                guess.view.hand = cards().take(self.view.hand.len()).collect();
                guess.picked = cards().take(self.picked_count).collect();
                guesses.push(guess);
            }
        }
        guesses
    }
}
