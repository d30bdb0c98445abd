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

    /// The stance itself or, under a cover, one with a hand of each kind of card.
    pub(crate) fn guesses(self) -> Vec<Self> {
        if !self.is_covered {
            return vec![self];
        }
        let guess = |&card: &R::Card| {
            let mut guess = self.clone();
            guess.view.hand.fill(card);
            guess.picked = vec![card; self.picked_count];
            guess
        };
        R::Card::ALL.iter().map(guess).collect()
    }
}
